"""What pictures are read as."""

from dataclasses import dataclass, field
from typing import ClassVar

from solver.octordle.turns import Turn
from solver.scrabble.position import Position


@dataclass(frozen=True)
class Doubt:
    """Something for the player to check, and the tile that it is about, if any. Counts are from 1."""

    message: str
    square: str | None = None  # Of a board, such as H8.
    board: int | None = None  # Of grids. None for a letter, which is the same on every board.
    turn: int | None = None
    place: int | None = None  # In a guess, a rack, or a wheel's letters.

    @property
    def code(self) -> str:
        """Its message's, if that is one of the solver's."""
        return getattr(self.message, "code", "")


@dataclass(frozen=True, kw_only=True)
class Reading:
    kind: ClassVar[str]
    doubts: tuple[Doubt, ...] = ()
    excerpts: tuple[bytes, ...] = field(default=(), repr=False)  # JPEGs of the puzzle, without names or chat.


@dataclass(frozen=True)
class BoardReading(Reading):
    kind = "board"
    position: Position
    ruleset: str
    premiums: str  # As `Ruleset.with_premiums` takes them. Those under a random board's tiles are plain.
    scores: tuple[int, ...] | None = None  # The player's first. The position has them too.
    # Of a photographed board's squares, clockwise, as shares of the photo's width and height.
    corners: tuple[tuple[float, ...], ...] | None = None
    preview: bytes = field(default=b"", repr=False)  # A JPEG of that whole photo.

    @property
    def cgp(self) -> str:
        return self.position.to_cgp()


@dataclass(frozen=True)
class GridsReading(Reading):
    kind = "grids"
    boards: int
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class WheelReading(Reading):
    kind = "wheel"
    letters: str  # A square's by rows. A ring's from the centre, and then clockwise from the top.
    centre: str
