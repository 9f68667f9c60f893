"""Coloured rows of tiles, as `octordle/_rows.html` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from solver.lexicon.language import capital

STYLES = {"B": "absent", "Y": "wrong-place", "G": "right-place"}
NAMES = {"B": _("grey"), "Y": _("yellow"), "G": _("green")}
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


@dataclass(frozen=True)
class Tile:
    letter: str
    colour: str
    unsure: bool = False  # The player has yet to say which colour it is.
    suspect: bool = False

    @property
    def style(self) -> str:
        classes = {STYLES[self.colour]: True, "unsure": self.unsure, "suspect": self.suspect}
        return " ".join(name for name, applies in classes.items() if applies)

    @property
    def label(self) -> str:
        # In capitals, the Turkish ı would be read out as i.
        return f"{self.letter if self.letter == 'ı' else capital(self.letter)} {NAMES[self.colour]}"


@dataclass(frozen=True)
class Row:
    turn: int
    tiles: Sequence[Tile]
    new: bool = False  # Its colours are not yet confirmed.
    refused: bool = False

    @classmethod
    def of(cls, turn: int, guess: str, colours: str) -> "Row":
        return cls(turn, [Tile(letter, colour) for letter, colour in zip(guess, colours, strict=True)])

    @property
    def guess(self) -> str:
        return "".join(tile.letter for tile in self.tiles)
