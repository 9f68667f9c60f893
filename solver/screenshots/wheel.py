"""Letters round a centre: a hive, a word wheel, or a square of nine."""

from dataclasses import dataclass

import cv2
import numpy as np

from solver.lexicon import Wordbook
from solver.messages.screenshots import Say
from solver.screenshots.glyphs import Glyphs, name_cells
from solver.screenshots.marks import Mark, geometry
from solver.screenshots.pictures import Box, Picture
from solver.screenshots.readings import Doubt, WheelReading
from solver.screenshots.signs import CELL
from solver.screenshots.spelling import Speller
from solver.target.grid import MAX_SIZE, MIN_SIZE

# Clockwise from the top left, and the order in which those and the centre, which is first, are printed.
SQUARE = np.array([(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)], float)
BY_ROWS = [1, 2, 3, 8, 0, 4, 7, 6, 5]
MOST_MISFIT = 0.09  # Of the radius.
MOST_SQUASH = 1.7
MOST_NEAR = 3 * MAX_SIZE
ELBOW_ROOM = 1.8  # In radii. Keyboards and grids have letters all round.


@dataclass(frozen=True)
class SeenWheel:
    glyphs: Glyphs
    centre: int  # Its index.
    excerpt: bytes


@dataclass(frozen=True)
class Ring:
    marks: list[Mark]  # The centre, and then clockwise.
    axes: np.ndarray | None  # A square's steps across and down.


def see_wheel(picture: Picture, marks: list[Mark]) -> SeenWheel | None:
    layout = geometry(marks)
    rings = filter(None, (_ring_round(centre, _nearest(centre, marks, layout)) for centre in marks))
    ring = max(rings, key=lambda ring: ring.marks[0].height, default=None)
    if ring is None:
        return None
    excerpt = picture.excerpt(Box.around(mark.cell.times(1.4) for mark in ring.marks))
    if ring.axes is None:
        return SeenWheel(name_cells(picture.cells(mark.cell for mark in ring.marks)), 0, excerpt)
    cells = np.array([_straightened(picture, ring.marks[at], ring.axes) for at in BY_ROWS])
    return SeenWheel(name_cells(cells), BY_ROWS.index(0), excerpt)


def read_wheel(seen: SeenWheel, book: Wordbook | None) -> WheelReading:
    speller = Speller.for_letters(book)
    letters = [speller.letter(chances) for chances in seen.glyphs.faces]
    checked = ((place, letter.doubt(Say.letter(place=place))) for place, letter in enumerate(letters, 1))
    doubts = tuple(Doubt(doubt, place=place) for place, doubt in checked if doubt)
    spelled = [speller.spell([letter.face]) for letter in letters]
    return WheelReading("".join(spelled), spelled[seen.centre], doubts=doubts, excerpts=(seen.excerpt,))


def _nearest(centre: Mark, marks: list[Mark], layout: np.ndarray) -> list[Mark]:
    """Of about its height, nearest first. Some wheels print their centre larger."""
    xs, ys, heights = layout
    distances = np.hypot(xs - centre.x, ys - centre.y)
    alike = np.flatnonzero((distances > 0) & (np.abs(heights / centre.height - 1) < 0.5))
    return [marks[at] for at in alike[np.argsort(distances[alike])[:MOST_NEAR]]]


def _ring_round(centre: Mark, near: list[Mark]) -> Ring | None:
    if len(near) < MIN_SIZE - 1:
        return None
    usual = sorted(near[:5], key=lambda mark: mark.height)[2]
    others = [mark for mark in near if 0.66 < mark.height / usual.height < 1.5]
    offsets = np.array([(mark.x - centre.x, mark.y - centre.y) for mark in others]).reshape(-1, 2)
    radii = np.append(np.hypot(*offsets.T), np.inf)
    for count in range(MIN_SIZE - 1, min(MAX_SIZE, len(others) + 1)):
        if radii[count] < ELBOW_ROOM * radii[count - 1]:
            continue
        # From a little before the top, so that a letter which is just short of it comes first.
        order = np.argsort((np.arctan2(offsets[:count, 0], -offsets[:count, 1]) + 0.2) % (2 * np.pi))
        angles = np.arange(count) * 2 * np.pi / count
        misfit, _ = _fit(np.stack([np.sin(angles), -np.cos(angles)], 1), offsets[order])
        if count == len(SQUARE):
            turns = [np.roll(order, shift) for shift in range(count)]
            fits = [(*_fit(SQUARE, offsets[turn]), turn) for turn in turns]
            fitting = [(axes, turn) for miss, axes, turn in fits if miss < min(misfit, MOST_MISFIT)]
            if fitting:
                axes, order = max(fitting, key=lambda fit: np.trace(fit[0]))
                return Ring([centre, *(others[at] for at in order)], axes)
        if misfit < MOST_MISFIT:
            return Ring([centre, *(others[at] for at in order)], None)
    return None


def _fit(shape: np.ndarray, offsets: np.ndarray) -> tuple[float, np.ndarray]:
    """How far the letters are from this shape seen at a slant, and its steps across and down."""
    ideal, seen = np.vstack([[0, 0], shape]), np.vstack([[0, 0], offsets])
    view, _ = cv2.findHomography(ideal, seen)
    if view is None:
        return np.inf, np.eye(2)
    axes = view[:2, :2]
    if np.linalg.cond(axes) > MOST_SQUASH or np.abs(view[2, :2]).max() > 0.2:
        return np.inf, axes
    misses = cv2.perspectiveTransform(ideal[None], view)[0] - seen
    return float(np.hypot(*misses.T).max() / np.hypot(*offsets.T).mean()), axes


def _straightened(picture: Picture, mark: Mark, axes: np.ndarray) -> np.ndarray:
    """The letter's cell, without the tilt of the print."""
    wide = 2 * CELL
    around = picture.patches([mark.cell.times(2)], wide)[0]
    turn = axes / np.hypot(*axes)
    warp = np.hstack([turn, (wide / 2 - turn @ [CELL / 2, CELL / 2])[:, None]])
    cell = cv2.warpAffine(around, warp, (CELL, CELL), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return cv2.cvtColor(cell, cv2.COLOR_RGB2GRAY)
