"""A deep review: each turn's chance of winning, and how much of it the play gave up."""

from dataclasses import replace

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.game import Game
from solver.scrabble.game.gcg import FIELD
from solver.scrabble.game.review import CHOICES_SHOWN, Move, Review, ReviewedGame, ReviewedTurn
from solver.scrabble.lookahead.chances import outcome_of
from solver.scrabble.lookahead.choice import ponder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.plays import Play, Suggestion
from solver.search import Json

# A budget of work gives the same review on any machine that gets through it in the time.
SETTINGS = Settings(candidates=10, rollouts=10_000, nodes=200_000)
ENDGAME_NODES = 200_000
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
        outcomes, proven = self._outcomes(outlook, stood)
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

    def _outcomes(self, outlook: Outlook, stood: Play) -> tuple[list[Outcome], bool]:
        settings = self.settings
        if outlook.is_endgame:
            settings = replace(settings, candidates=1, nodes=ENDGAME_NODES)
        elif outlook.has_few_in_bag:
            settings = replace(settings, candidates=min(settings.candidates, CHOICES_SHOWN))
        found = ponder(outlook, MOST_SECONDS, settings, [stood])
        is_proven = all(play["proven"] for play in found["plays"])
        if found["method"] != "endgame":
            return [_outcome(play, play["win_chance"], play["spread"]) for play in found["plays"]], is_proven
        # A play that is as good as the best needs no other beside it.
        [made] = (play for play in found["plays"] if play["notation"] == stood.notation)
        better = [play for play in found["plays"] if play["value"] > made["value"]]
        leads = [(play, outlook.lead + play["value"]) for play in (*better, made)]
        return [_outcome(play, float(outcome_of(lead)), lead) for play, lead in leads], is_proven

    def result(self, so_far: Json) -> ReviewedGame:
        game: Json = super().result(so_far)
        for seat, player in enumerate(game["players"]):
            lost = (turn["win_chance_lost"] for turn in game["turns"] if turn["seat"] == seat)
            player["win_chance_lost"] = round(sum(lost), 4)
        return game


def _outcome(play: Json, win_chance: float, spread: float) -> Outcome:
    suggested: Json = {name: play[name] for name in Suggestion.__annotations__}
    return suggested | {"win_chance": win_chance, "spread": spread}
