"""A keyboard whose every key shows what is known of its letter on each board."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzlesite.core.keyboards import key_rows
from puzzlesite.octordle.grids import NAMES, STYLES, Row
from solver.octordle.colouring import COLOURS


@dataclass(frozen=True)
class Key:
    letter: str
    colours: list[str]  # The best seen on each board; empty if none, or if the board is solved.

    @property
    def styles(self) -> list[str]:
        return [STYLES.get(colour, "") for colour in self.colours]

    @property
    def label(self) -> str:
        said = [self.letter.upper()]
        for colour in reversed(COLOURS):
            if boards := [str(board) for board, seen in enumerate(self.colours, 1) if seen == colour]:
                said.append(
                    _("%(colour)s on %(boards)s") % {"colour": NAMES[colour], "boards": " ".join(boards)}
                )
        return ", ".join(said)


def keyboard(letters: str, boards: Sequence[Sequence[Row] | None]) -> list[list[Key]]:
    """`boards` holds each board's rows, or None once it is solved."""

    def best(letter: str, rows: Sequence[Row] | None) -> str:
        seen = (tile.colour for row in rows or () for tile in row.tiles if tile.letter == letter)
        return max(seen, key=COLOURS.index, default="")

    return [
        [Key(letter, [best(letter, rows) for rows in boards]) for letter in row] for row in key_rows(letters)
    ]
