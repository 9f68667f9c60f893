"""The rules of a game: how many boards and turns, which mode, and how it is scored."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.errors import PuzzleError, require_range

MAX_BOARDS = 32
MAX_TURNS = 60
SPARE_TURNS = 5
RESCUE_GUESSES = 4
# Turns allowed beyond one for each board.
MODES = {"classic": SPARE_TURNS, "sequence": 7, "rescue": SPARE_TURNS, "extreme": 4}
PRESETS = {"wordle": 1, "dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
GOALS = ("guesses", "score")


@dataclass(frozen=True)
class Rules:
    """`max_guesses` of None stands for the usual limit of the mode; `turn_limit` is the one in force."""

    boards: int = 8
    mode: str = "classic"
    max_guesses: int | None = None
    hard: bool = False
    goal: str = "guesses"

    def __post_init__(self) -> None:
        require_range("boards", "The number of boards", self.boards, 1, MAX_BOARDS)
        if self.mode not in MODES:
            raise PuzzleError("mode", f"The mode must be one of {', '.join(MODES)}.")
        if self.goal not in GOALS:
            raise PuzzleError("goal", f"The goal must be one of {', '.join(GOALS)}.")
        require_range("max_guesses", "The turn limit", self.turn_limit, 1, MAX_TURNS)

    @property
    def turn_limit(self) -> int:
        return self.boards + MODES[self.mode] if self.max_guesses is None else self.max_guesses

    @property
    def in_sequence(self) -> bool:
        """Whether a board stays unseen until the one before it is solved."""
        return self.mode == "sequence"

    @property
    def given_guesses(self) -> int:
        """How many of the first guesses the game makes for the player."""
        return RESCUE_GUESSES if self.mode == "rescue" else 0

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
