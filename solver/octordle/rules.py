"""The rules of a game: how many boards and turns, which mode, and how it is scored."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from solver.errors import PuzzleError, require_range
from solver.messages.octordle import Say

MAX_BOARDS = 32
MAX_TURNS = 60
MODES = ("classic", "sequence", "rescue", "extreme")
PRESETS = {"wordle": 1, "dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
GOALS = ("guesses", "score")


@dataclass(frozen=True)
class Limits:
    turns: int
    first_day: date | None = None  # Of puzzle 0, for the games whose share texts are read.
    given_guesses: int = 0


# By the number of boards, and then by mode.
LIMITS = {
    1: {"classic": Limits(6, date(2021, 6, 19))},
    4: {
        "classic": Limits(9, date(2022, 1, 24)),
        "sequence": Limits(10, date(2022, 1, 24)),
        "rescue": Limits(9, date(2025, 11, 10), given_guesses=2),
        "extreme": Limits(8, date(2024, 7, 29)),
    },
    8: {
        "classic": Limits(13, date(2022, 1, 24)),
        "sequence": Limits(15, date(2022, 1, 24)),
        "rescue": Limits(13, date(2022, 1, 24), given_guesses=4),
        "extreme": Limits(12, date(2022, 1, 24)),
    },
}


def limits_of(boards: int, mode: str) -> Limits:
    """A game that is not in the table has as many turns to spare as Octordle."""
    if mode in LIMITS.get(boards, {}):
        return LIMITS[boards][mode]
    octordle = LIMITS[PRESETS["octordle"]][mode]
    spare_turns = octordle.turns - PRESETS["octordle"]
    return Limits(boards + spare_turns, given_guesses=octordle.given_guesses)


@dataclass(frozen=True)
class Rules:
    """`max_guesses` of None stands for the game's own limit; `turn_limit` is the one in force."""

    boards: int = 8
    mode: str = "classic"
    max_guesses: int | None = None
    hard: bool = False
    goal: str = "guesses"

    def __post_init__(self) -> None:
        require_range("boards", Say.boards_range, self.boards, 1, MAX_BOARDS)
        if self.mode not in MODES:
            raise PuzzleError("mode", Say.unknown_mode(choices=MODES))
        if self.goal not in GOALS:
            raise PuzzleError("goal", Say.unknown_goal(choices=GOALS))
        require_range("max_guesses", Say.turn_limit_range, self.turn_limit, 1, MAX_TURNS)

    @property
    def turn_limit(self) -> int:
        return limits_of(self.boards, self.mode).turns if self.max_guesses is None else self.max_guesses

    @property
    def in_sequence(self) -> bool:
        """Whether a board stays unseen until the one before it is solved."""
        return self.mode == "sequence"

    @property
    def given_guesses(self) -> int:
        """How many of the first guesses the game makes for the player."""
        return limits_of(self.boards, self.mode).given_guesses

    @property
    def scores_boards(self) -> bool:
        """Whether the score counts boards solved, so that higher is better."""
        return self.mode == "rescue"

    def score(self, solved_at: Iterable[int | None]) -> int:
        """The turns at which the boards were solved, with one past the limit for each that was not.

        Rescue gives a point for each board solved and, on a win, for each turn unused.
        """
        late = self.turn_limit + 1
        turns = [min(turn or late, late) for turn in solved_at]
        if self.scores_boards:
            return sum(turn < late for turn in turns) + max(self.turn_limit - max(turns), 0)
        return sum(turns)

    def won(self, solved_at: Iterable[int | None]) -> bool:
        return all(turn is not None and turn <= self.turn_limit for turn in solved_at)
