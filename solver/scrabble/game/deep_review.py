"""A deep review: each turn's chance of winning, and how much of it the play gave up."""

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.game import Game
from solver.scrabble.game.gcg import FIELD
from solver.scrabble.game.review import CHOICES_SHOWN, Move, Review, ReviewedGame, ReviewedTurn
from solver.scrabble.lookahead.chances import outcome_of
from solver.scrabble.lookahead.endgame import Endgame, Ending
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import search_for
from solver.scrabble.lookahead.solving import Limit
from solver.scrabble.plays import Play, Suggestion, suggestion
from solver.search import Json

SETTINGS = Settings(candidates=10, rollouts=8000, nodes=10_000)
ENDGAME = Limit(nodes=200_000)
# With one tile in the bag, racks with blanks have so many plays that screening them all can take a minute.
MOST_SECONDS = 10


class Outcome(Suggestion):
    win_chance: float
    spread: float


class DeepTurn(ReviewedTurn):
    win_chance: float  # The mover's, after the play.
    win_chance_lost: float
    spread_lost: float
    endgame: bool
    proven: bool
    prospects: list[Outcome]  # The likeliest to win first.


class DeepReview(Review):
    turns_in_part = 1

    def __init__(self, finder: PlayFinder, game: Game, settings: Settings = SETTINGS) -> None:
        super().__init__(finder, game)
        self.settings = settings
        for move in self.moves:
            self._outlook(move)

    def _outlook(self, move: Move) -> Outlook:
        try:
            if not move.position.knows_scores:
                raise PuzzleError(FIELD, Say.its_scores_unknown())
            return Outlook(self.finder, move.position)
        except PuzzleError as error:
            field = FIELD if error.field == "cgp" else error.field
            raise PuzzleError(field, Say.no_deep_review(problem=error.message)) from None

    def review(self, move: Move) -> DeepTurn:
        outlook = self._outlook(move)
        stood = outlook.turn.exchanging(0) if move.turn.withdrawn else self.played(move)
        outcomes, proven = _solve(outlook, stood) if outlook.is_endgame else self._simulate(outlook, stood)
        best, made = outcomes[0], next(each for each in outcomes if each["notation"] == stood.notation)
        return {
            **super().review(move),
            "win_chance": made["win_chance"],
            "win_chance_lost": round(best["win_chance"] - made["win_chance"], 4),
            "spread_lost": round(best["spread"] - made["spread"], 1),
            "endgame": outlook.is_endgame,
            "proven": proven,
            "prospects": outcomes[:CHOICES_SHOWN],
        }

    def _simulate(self, outlook: Outlook, stood: Play) -> tuple[list[Outcome], bool]:
        prospects = search_for(outlook, self.settings, [stood]).run_for(MOST_SECONDS)
        outcomes = [_outcome(each.play, each.win_chance, each.spread) for each in prospects]
        return outcomes, all(each.proven for each in prospects)

    def result(self, so_far: Json) -> ReviewedGame:
        game: Json = super().result(so_far)
        for seat, player in enumerate(game["players"]):
            lost = (turn["win_chance_lost"] for turn in game["turns"] if turn["seat"] == seat)
            player["win_chance_lost"] = round(sum(lost), 4)
        return game


def _solve(outlook: Outlook, stood: Play) -> tuple[list[Outcome], bool]:
    endgame = Endgame(outlook)
    best, made = endgame.best(ENDGAME)[0], endgame.after(stood, ENDGAME)
    # A play that is as good as the best needs no other beside it. One with a false word may be better.
    endings: list[Ending] = [best, made] if best.value > made.value and best.line[0] != stood else [made]
    leads = [(ending.line[0], outlook.lead + ending.value) for ending in endings]
    return [
        _outcome(play, float(outcome_of(lead)), lead) for play, lead in leads
    ], best.proven and made.proven


def _outcome(play: Play, win_chance: float, spread: float) -> Outcome:
    return {**suggestion(play), "win_chance": win_chance, "spread": spread}
