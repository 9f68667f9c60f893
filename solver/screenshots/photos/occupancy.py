"""Which squares of a photo have a tile. A blank looks much like an empty square, so the game has a say."""

import cv2
import numpy as np

from solver.scrabble.rules import SIZE, SQUARES
from solver.screenshots.photos.seeing import SeenPhoto
from solver.screenshots.photos.signs import BLANK, EMPTY

CLEAR = 0.9
NEVER = 1e-4  # The network is not believed beyond this.
JOINING_ODDS = 15  # For each group of tiles that a tile joins to another.
COLOUR_ODDS, NEAREST = 30, 3
KNOWN_ODDS = 300
# How far apart two squares' colours seem for each square between them, since the light changes.
DRIFT = 0.012


def tile_chances(seen: SeenPhoto, known: np.ndarray) -> np.ndarray:
    """`known` says which squares had a tile before."""
    empty = seen.signs[:, EMPTY].clip(NEVER, 1 - NEVER)
    is_lettered = seen.signs[:, :BLANK].sum(1) > CLEAR
    odds = (1 - empty) / empty * np.where(known, KNOWN_ODDS, 1)
    odds *= np.where(is_lettered, 1, COLOUR_ODDS ** _likeness(seen.colours, is_lettered, empty > CLEAR))
    has_tile = odds > 1
    for square in np.flatnonzero(~is_lettered & (odds > 1 / JOINING_ODDS**2)):
        without, with_it = (_groups(np.where(np.arange(SQUARES) == square, it, has_tile)) for it in (0, 1))
        odds[square] *= float(JOINING_ODDS) ** np.clip(len(without) - len(with_it), -1, 1)
        has_tile[square] = odds[square] > 1
    return np.where(seen.is_cut_off, 0, odds / (1 + odds))


def _likeness(colours: np.ndarray, is_tile: np.ndarray, is_empty: np.ndarray) -> np.ndarray:
    """From -1 for a square that has the colour of the empty ones near it, to 1 for that of the tiles."""
    if min(is_tile.sum(), is_empty.sum()) <= NEAREST:
        return np.zeros(SQUARES)
    shades = np.log(colours + 10)
    brightness = shades.mean(1, keepdims=True)
    # Shadows change brightness more than hue.
    looks = np.hstack(
        [0.5 * brightness, 2 * (shades - brightness), DRIFT * np.indices((SIZE, SIZE)).reshape(2, -1).T]
    )
    apart = np.linalg.norm(looks[:, None] - looks, axis=2) + np.diag([np.inf] * SQUARES)
    to_tiles, to_empty = (np.sort(apart[:, kind])[:, :NEAREST].mean(1) for kind in (is_tile, is_empty))
    return np.log(to_empty / to_tiles).clip(-1, 1)


def _groups(has_tile: np.ndarray) -> list[np.ndarray]:
    count, numbers = cv2.connectedComponents(has_tile.reshape(SIZE, SIZE).astype(np.uint8), connectivity=4)
    return [np.flatnonzero(numbers == number) for number in range(1, count)]


def stray_groups(has_tile: np.ndarray) -> list[int]:
    """A square of each group of tiles but the largest."""
    return sorted(int(group[0]) for group in sorted(_groups(has_tile), key=len)[:-1])
