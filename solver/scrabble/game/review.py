"""Game review: each move of a game beside the best that its rack allowed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import TypedDict

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble.finder import PlayFinder
from solver.scrabble.game.game import Game
from solver.scrabble.game.gcg import FIELD
from solver.scrabble.game.turn import MOVES, Kind, Turn, telling_last_move
from solver.scrabble.plays import Play, Plays, Suggestion, suggestion
from solver.scrabble.position import Position
from solver.scrabble.tiles import write
from solver.search import Json, Search

CHOICES_SHOWN = 5
BINGOS_SHOWN = 5
# One word fits in many places, so this many bingos are read to find a few different ones.
BINGOS_READ = 200


class Adjustment(TypedDict):
    """A change to a score that is no turn, such as a time penalty."""

    kind: str
    seat: int
    score: int


class ReviewedTurn(TypedDict):
    line: int
    seat: int
    player: str
    cgp: str
    rack: str
    partial_rack: bool
    played: str
    laid: list[list[int | str]]
    score: int
    recorded_score: int
    bingo: bool
    withdrawn: bool
    unknown_words: list[str]
    best: str
    equity_lost: float
    choices: list[Suggestion]
    missed_bingos: list[Suggestion]
    then: list[Adjustment]
    totals: list[int]
    note: str


class ReviewedPlayer(TypedDict):
    name: str
    final_score: int
    equity_lost: float
    bingos: int
    missed_bingos: int


class ReviewedGame(TypedDict):
    players: list[ReviewedPlayer]
    turns: list[ReviewedTurn]
    warnings: list[str]


@dataclass(frozen=True)
class Move:
    """A play, an exchange or a pass, with the challenges, penalties and count that follow it."""

    turn: Turn
    line: int  # In the game's record, or else its number among the turns.
    position: Position  # Before it, with the move before that.
    partial: bool  # Only some of the rack is known.
    followed_by: list[Turn]
    totals: list[int]  # After them all, as the record has them.


def _moves_of(game: Game) -> Iterator[Move]:
    turns = game.turns
    for place, turn in enumerate(turns):
        if turn.kind in MOVES and not game.is_lost_to_a_challenge(place):
            following = list(
                takewhile(lambda then: then.kind not in (*MOVES, Kind.POSITION), turns[place + 1 :])
            )
            partial = len(turn.held) < game.standing_before(place).holding[turn.seat]
            totals = _recorded_totals(turns[: place + 1 + len(following)])
            position = telling_last_move(game.position_before(place), turn.seat, turns[:place])
            yield Move(turn, _line_of(turn, place), position, partial, following, totals)


def _line_of(turn: Turn, place: int) -> int:
    return turn.source.line if turn.source else place + 1


def _recorded_totals(turns: list[Turn]) -> list[int]:
    drifts = {turn.seat: turn.source.drift for turn in turns if turn.source}
    return [total + drifts.get(seat, 0) for seat, total in enumerate(turns[-1].after.totals)]


class Review(Search):
    turns_in_part = 8

    def __init__(self, finder: PlayFinder, game: Game) -> None:
        self.finder, self.game, self.moves = finder, game, list(_moves_of(game))
        if not self.moves:
            raise PuzzleError(FIELD, Say.nothing_to_review())

    def plan(self) -> list[int]:
        return [math.ceil(len(self.moves) / self.turns_in_part)]

    def run_part(self, part: int, so_far: Json) -> list[ReviewedTurn]:
        return [self.review(move) for move in self.moves[part * self.turns_in_part :][: self.turns_in_part]]

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return sorted([*(so_far or []), *outcome], key=lambda turn: turn["line"])

    def result(self, so_far: list[ReviewedTurn] | None) -> ReviewedGame:
        turns = so_far or []
        return {
            "players": [self._player(seat, turns) for seat in range(len(self.game.names))],
            "turns": turns,
            "warnings": self._warnings(turns),
        }

    def _player(self, seat: int, turns: list[ReviewedTurn]) -> ReviewedPlayer:
        own = [turn for turn in turns if turn["seat"] == seat]
        return {
            "name": self.game.names[seat],
            "final_score": _recorded_totals(self.game.turns)[seat],
            "equity_lost": round(sum(turn["equity_lost"] for turn in own), 2),
            "bingos": sum(turn["bingo"] for turn in own),
            "missed_bingos": sum(bool(turn["missed_bingos"]) for turn in own),
        }

    def _warnings(self, turns: list[ReviewedTurn]) -> list[str]:
        unknown = [
            (turn["line"], Say.word_unknown(word=self.finder.rules.tiles.capital(word)))
            for turn in turns
            for word in turn["unknown_words"]
        ]
        by_line = sorted([*self._oddities(), *unknown], key=lambda warning: warning[0])
        is_record = self.moves[0].turn.source is not None
        warnings: list[str] = [
            Say.on_line(line=line, problem=problem) if is_record else Say.on_turn(turn=line, problem=problem)
            for line, problem in by_line
        ]
        if partial := [move.line for move in self.moves if move.partial]:
            say = Say.partial_racks_on_lines if is_record else Say.partial_racks_on_turns
            warnings.append(say(numbers=partial, count=len(partial)))
        if not self.game.standing.knows_scores:
            warnings.append(Say.scores_unknown())
        return warnings + self.finder.warnings(self.moves[-1].position)

    def _oddities(self) -> Iterator[tuple[int, str]]:
        play = ""
        for place, turn in enumerate(self.game.entered):
            line = _line_of(turn, place)
            if turn.placement:
                play, ours = turn.notation, turn.placement.score(self.game.rules)
                if ours != turn.score:
                    yield line, Say.other_score_recorded(play=play, score=ours, recorded=turn.score)
                if turn.placement.fault:
                    yield line, Say.illegal_play(play=play, problem=turn.placement.fault)
            if turn.kind == Kind.WITHDRAWAL:
                yield line, Say.withdrawn(play=play)
            yield from ((line, slip) for slip in (turn.source.slips if turn.source else ()))

    def review(self, move: Move) -> ReviewedTurn:
        plays, turn = self.finder.plays(move.position), move.turn
        played, passing = self.played(move), plays.turn.exchanging(0)
        unknown = self.finder.unknown_words(turn.placement) if turn.placement else []
        # With the bag empty, equity turns on the whole rack. Without it, only scores can be compared.
        by_score = move.partial and not plays.turn.bag
        choices = (plays if by_score else plays.by_equity())[:CHOICES_SHOWN] or [passing]
        stood = passing if turn.withdrawn else played
        lost = choices[0].score - stood.score if by_score else round(choices[0].equity - stood.equity, 2)
        best = played if lost == 0 and not (unknown or turn.withdrawn) else choices[0]
        return {
            "line": move.line,
            "seat": turn.seat,
            "player": self.game.names[turn.seat],
            "cgp": move.position.with_last_move("").to_cgp(),
            "rack": write(move.position.rack),
            "partial_rack": move.partial,
            "played": played.notation if turn.used else turn.action,
            "laid": [[square, tile] for square, tile in played.laid],
            "score": played.score,
            "recorded_score": turn.score,
            "bingo": stood.is_bingo,
            "withdrawn": turn.withdrawn,
            "unknown_words": unknown,
            "best": best.notation,
            "equity_lost": max(0.0, float(lost)),
            "choices": [suggestion(play) for play in choices],
            "missed_bingos": [] if stood.is_bingo else _bingos(plays),
            "then": [{"kind": e.kind.value, "seat": e.seat, "score": e.score} for e in move.followed_by],
            "totals": move.totals,
            "note": "\n".join(each.note for each in (turn, *move.followed_by) if each.note),
        }

    def played(self, move: Move) -> Play:
        turn, options = move.turn, self.finder.turn(move.position)
        if turn.placement:
            score = turn.placement.score(self.game.rules)
            return options.placing(turn.placement, score, options.slots_of(turn.used))
        if turn.kind == Kind.EXCHANGE and not turn.used:
            # Only the number of tiles is recorded, so assume the best choice of them.
            worths = options.appraisal.worths
            fitting = [used for used in range(len(worths)) if used.bit_count() == turn.exchanged]
            return options.exchanging(max(fitting, key=worths.__getitem__, default=len(worths) - 1))
        return options.exchanging(options.slots_of(turn.used))


def _bingos(plays: Plays) -> list[Suggestion]:
    """The highest-scoring place for each of a few words."""
    by_word: dict[str, Play] = {}
    for play in plays.bingos()[:BINGOS_READ]:
        by_word.setdefault(play.words[0], play)
    return [suggestion(play) for play in list(by_word.values())[:BINGOS_SHOWN]]
