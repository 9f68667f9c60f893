"""Naming cells, with the small network that `scripts.learn_glyphs` makes."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from solver.screenshots.networks import chances_of, run_network
from solver.screenshots.signs import EMPTY, FIRST_PREMIUM, NO_VALUE, NOUGHT, OUTPUTS, SIGNS

BATCH = 64  # Bounds the memory that the network's layers take.
LEAST_CONTRAST = 8  # Keeps the noise of a plain square from being blown up into a shape.


@dataclass(frozen=True)
class Glyphs:
    """What some cells show, as chances."""

    signs: np.ndarray  # A row for each cell.
    corners: np.ndarray  # The same, of what a tile has for a value.

    def __getitem__(self, which: Any) -> "Glyphs":
        return Glyphs(self.signs[which], self.corners[which])

    @property
    def faces(self) -> np.ndarray:
        return self.signs[..., :FIRST_PREMIUM]

    @property
    def lettered(self) -> np.ndarray:
        return self.faces.sum(-1)

    @property
    def no_value(self) -> np.ndarray:
        return self.corners[..., NO_VALUE]

    @property
    def nought(self) -> np.ndarray:
        return self.corners[..., NOUGHT]

    @property
    def premiums(self) -> np.ndarray:
        return self.signs[..., FIRST_PREMIUM:EMPTY]


def levelled(cells: np.ndarray) -> np.ndarray:
    shades = cells[:, None].astype(np.float32)
    shades -= shades.mean((2, 3), keepdims=True)
    return shades / (shades.std((2, 3), keepdims=True) + LEAST_CONTRAST)


def name_cells(cells: np.ndarray) -> Glyphs:
    said = np.empty((len(cells), OUTPUTS))
    for start in range(0, len(cells), BATCH):
        batch = levelled(cells[start : start + BATCH])
        said[start : start + BATCH] = run_network("glyphs", batch).reshape(-1, OUTPUTS)
    return Glyphs(chances_of(said[:, :SIGNS]), chances_of(said[:, SIGNS:]))
