"""Finding the rack: a row of large tiles outside the board."""

from dataclasses import dataclass

import numpy as np

from solver.scrabble.tiles import RACK_SIZE
from solver.screenshots.glyphs import Glyphs, name_cells
from solver.screenshots.ink import find_tens, is_bare
from solver.screenshots.marks import Mark, find_marks, geometry, lines_of
from solver.screenshots.pictures import Box, Picture
from solver.screenshots.signs import CELL

PATCH = 16
USUAL_PITCH = 1.9  # In heights of a letter.
ALIKE = 22  # How far two tiles' colours may differ, on average.


@dataclass(frozen=True)
class Rack:
    slots: list[Box]
    glyphs: Glyphs
    blank_chances: np.ndarray
    tens: set[int]  # The slots whose tiles show a 10.


def find_rack(picture: Picture, board: Box, square: float) -> Rack | None:
    """Under the board if there is one there, or else beside it."""
    top, bottom = max(round(board.y - board.height / 2), 0), round(board.y + board.height / 2)
    has_margins = bool(picture.grey.shape[1] > board.width + 5 * square)
    for rows in [slice(bottom, None), *[slice(top, bottom)] * has_margins]:
        marks = [mark for mark in find_marks(picture, rows).marks if mark.height > 0.4 * square]
        outside = [mark for mark in marks if not board.covers(mark.x, mark.y)]
        racks = filter(None, (_rack_along(picture, board, line) for line in lines_of(outside)))
        if rack := max(racks, key=lambda rack: len(rack.slots) * rack.slots[0].width, default=None):
            return rack
    return None


def _rack_along(picture: Picture, board: Box, line: list[Mark]) -> Rack | None:
    slots = [
        slot for slot in _slots(line) if picture.holds(slot.times(0.6)) and not board.covers(slot.x, slot.y)
    ]
    glyphs = name_cells(picture.cells(slots))
    patches = picture.patches(slots, PATCH)
    is_marked = np.array(
        [any(abs(slot.x - mark.x) < slot.width / 4 for mark in line) for slot in slots], bool
    )
    marked = is_marked & (glyphs.lettered > 0.5)
    if not marked.any():
        return None
    held = marked | [_looks_like(patch, patches[marked]) for patch in patches]
    # A lone letter could be anything, unless it has a value as tiles do.
    if held.sum() == 1 and glyphs.no_value[held][0] > 0.5:
        return None
    first = np.convolve(held + 2 * marked, np.ones(RACK_SIZE))[RACK_SIZE - 1 :].argmax()
    kept = [index for index in np.flatnonzero(held) if first <= index < first + RACK_SIZE]
    return _rack_of(picture, [slots[index] for index in kept], glyphs[kept])


def _rack_of(picture: Picture, slots: list[Box], glyphs: Glyphs) -> Rack:
    # The network is apt to find a letter on a blank that has a nought in its corner.
    bare = list(map(is_bare, picture.patches(slots, CELL)))
    # No word settles a rack's letters, and a 10 that touches the tail of a Q can hide its nought.
    tens = find_tens(picture, slots, glyphs.lettered > 0.5)
    return Rack(slots, glyphs, np.where(bare, 1, 1 - glyphs.lettered), tens)


def _slots(line: list[Mark]) -> list[Box]:
    """Where tiles could be, if these letters are on some of them."""
    xs, ys, heights = geometry(line)
    height, gaps = np.median(heights), np.diff(xs)
    neighbours = gaps[(gaps > 1.2 * height) & (gaps < 3.2 * height)]
    pitch = np.median(neighbours) if len(neighbours) else USUAL_PITCH * height
    places = np.concatenate([[0], np.cumsum(np.round(gaps / pitch))])
    start = xs[0]
    if places[-1]:
        pitch, start = np.polyfit(places, xs, 1)
    side = min(pitch, 2.2 * height)
    reach = range(1 - RACK_SIZE, int(places[-1]) + RACK_SIZE)
    return [Box(start + place * pitch, float(np.median(ys)), side, side) for place in reach]


def _looks_like(patch: np.ndarray, tiles: np.ndarray) -> bool:
    """Whether it has a tile's face, and a tile's edges too: the page behind may have the same colour."""
    inner = slice(3, PATCH - 3)
    faces = np.median(tiles[:, inner, inner], (1, 2))
    if np.abs(faces - np.median(patch[inner, inner], (0, 1))).mean(1).min() > ALIKE:
        return False
    return _relief(patch) > 0.4 * min(map(_relief, tiles))


def _relief(patch: np.ndarray) -> float:
    """How far the rim departs from the face, on the two sides where it does most."""
    face = np.median(patch[3:-3, 3:-3], (0, 1))
    rims = (patch[:3], patch[-3:], patch[:, :3].swapaxes(0, 1), patch[:, -3:].swapaxes(0, 1))
    return float(sorted(np.abs(np.median(rim, 1) - face).max() for rim in rims)[-2])
