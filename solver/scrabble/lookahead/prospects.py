"""What a simulation is asked, and what it says of each play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from solver.errors import PuzzleError, require_range
from solver.messages.scrabble import Say
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.plays import PASS, Play
from solver.scrabble.tiles import quoted

MAX_CANDIDATES = 50
MAX_NAMED = 20
MAX_ROLLOUTS = 1_000_000
MAX_PLIES = 6
MAX_SEED = (1 << 53) - 1  # JSON keeps no more in a browser.


@dataclass(frozen=True)
class Settings:
    # How many plays to list: the leaders by equity or, when every draw is tried, the best of all plays.
    candidates: int = 12
    rollouts: int = 6000  # Over all the plays.
    plies: int = 2  # The turns that follow each.
    seed: int = 0
    nodes: int = 1_000_000  # The positions searched in all the endgames, when every draw is tried.
    leaves: int = 2000  # The most that are tried against the other player's last move.

    def __post_init__(self) -> None:
        require_range("candidates", Say.candidates_range, self.candidates, 0, MAX_CANDIDATES)
        require_range("rollouts", Say.rollouts_range, self.rollouts, 1, MAX_ROLLOUTS)
        require_range("plies", Say.plies_range, self.plies, 1, MAX_PLIES)
        require_range("seed", Say.seed_range, self.seed, 0, MAX_SEED)


class Draws(TypedDict):
    """How a play ends with each set of tiles that it can draw. For a pass, they are the tiles in the bag."""

    win: list[str]
    tie: list[str]
    lose: list[str]
    mixed: dict[str, float]  # Where it turns on the rest of the bag: the chance of winning.
    shares: dict[str, float]  # For each of those four groups, the chance of a draw in it.
    proven: int  # How many of all those are.
    untried: int  # How many more there are.


@dataclass(frozen=True)
class Prospect:
    play: Play
    win_chance: float
    margin: float  # Of the chance, at 95%, for the luck of the draws alone.
    spread: float  # The mover's mean lead where the look-ahead stops, with what both have kept.
    reply_score: float
    reply_bingo_rate: float
    reply_triple_rate: float  # How often the reply takes a triple word square.
    rollouts: int
    proven: bool = False  # Every draw was tried, and its winner proven.
    worth_kept: float = 0  # Of its leave.
    draws: Draws | None = field(default=None, hash=False)  # With up to four tiles in the bag.


def ranked(prospects: Sequence[Prospect]) -> list[Prospect]:
    """A certain win goes before one that only seems so. A pass must be better than a play to go before it."""

    def order(prospect: Prospect) -> tuple[float, bool, float, bool]:
        is_certain = prospect.proven and prospect.win_chance == 1
        return -prospect.win_chance, not is_certain, -prospect.spread, prospect.play.notation == PASS

    return sorted(prospects, key=order)


def contenders(outlook: Outlook, candidates: int, named: Sequence[Play]) -> list[Play]:
    """The leaders by equity and the plays named, each once. Failing any, a pass."""
    plays = {play.notation: play for play in (*outlook.leaders(candidates), *named)}
    return list(plays.values()) or [outlook.turn.exchanging(0)]


def read_plays(outlook: Outlook, notations: Sequence[str]) -> list[Play]:
    if len(notations) > MAX_NAMED:
        raise PuzzleError("plays", Say.too_many_added(count=len(notations), most=MAX_NAMED))
    plays = []
    for notation in notations:
        try:
            plays.append(outlook.finder.read_play(outlook.position, notation))
        except PuzzleError as error:
            raise PuzzleError(
                "plays", Say.cannot_be_played(play=quoted(notation), problem=error.message)
            ) from None
    return plays
