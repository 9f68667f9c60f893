"""A game on a table, seen from straight above, in a style that no maker has."""

import string
from dataclasses import dataclass
from itertools import product
from random import Random

import cv2
import numpy as np

from scripts.learn_glyphs.cells import CENTRE_MARKS, LABELS
from scripts.learn_glyphs.fonts import FONTS, SYMBOL_FONT
from scripts.learn_photos.paint import any_colour, blend, ink_for, lettering, noise, one_of, rounded
from scripts.learn_photos.tiles import SIDE, STEP, WOODS, Tiles
from solver.scrabble.rules import CENTRE, PLAIN, RULESETS, SIZE, Ruleset
from solver.screenshots.photos.signs import EMPTY

MARGIN = 5  # In squares, round the board's.
SPAN = SIZE + 2 * MARGIN
PIXELS = SPAN * STEP
GROUNDS = "287848 206050 308878 d8d0b8 c8c0a8 b8ac98 f0ece0 e8e0c8 e0a020 203858 202020 c09868 a8c0b0 803030"
LINES = "ffffff ffffff f0e8d0 101010 d0b060 808080"
PREMIUM_COLOURS = {
    "d": "90c8e8 78a8c8 a8c0d0 40b0d0",
    "t": "2058a8 1878b8 304888 309060",
    "D": "f0a8a8 e890b8 e8a030 f0d060 f08870",
    "T": "d02028 a02030 e85030 e07020",
}
SMALL_PRINT = [
    "DOUBLE LETTER SCORE",
    "LETTRE COMPTE DOUBLE",
    "TRIPLE WORD SCORE",
    "3x WOORD WAARDE",
    "DUBBEL ORD",
]
PRINT = [
    *SMALL_PRINT,
    "WORDS",
    "CROSSWORD",
    "A-9 B-2",
    "E-12",
    "Letter values",
    *string.ascii_uppercase,
    "7",
    "12",
]


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray
    signs: np.ndarray  # By row and column, with the margin.
    premiums: np.ndarray  # Likewise: whether each is a premium square with no tile on it.
    rack: list[tuple[float, float]]  # The middles of its tiles, in pixels.
    rack_signs: list[int]


def middle_of(row: float, column: float) -> tuple[float, float]:
    return (column + 0.5) * STEP, (row + 0.5) * STEP


def draw_scene(rng: Random, fullness: float) -> Scene:
    """`fullness` is about the share of the squares that have a tile."""
    canvas, tiles = _table(rng), Tiles(rng)
    ground = one_of(rng, GROUNDS)
    while np.abs(ground - tiles.colour).max() < 14:
        ground = one_of(rng, GROUNDS)
    _border(canvas, rng, ground)
    premiums = Ruleset.named(rng.choice([*["scrabble"] * 6, *RULESETS])).premiums
    _squares(canvas, rng, ground, premiums)
    covered = _words(rng, fullness)
    signs = np.full((SPAN, SPAN), EMPTY)
    for square, sign in zip(covered, tiles.lay(canvas, [middle_of(*each) for each in covered]), strict=True):
        signs[square] = sign
    is_premium = np.pad(np.array(list(premiums)).reshape(SIZE, SIZE) != PLAIN, MARGIN)
    rack = _rack(canvas, rng)
    rack_signs = tiles.lay(canvas, rack)
    return Scene(canvas.clip(0, 255).astype(np.uint8), signs, is_premium & (signs == EMPTY), rack, rack_signs)


def _table(rng: Random) -> np.ndarray:
    side = PIXELS // 2
    match rng.randrange(5):
        case 0 | 1:
            colour, grain = (
                one_of(rng, WOODS + " 604028 805030"),
                noise(rng, side, 2, 90) + noise(rng, side, 25, 200),
            )
        case 2:
            colour, grain = any_colour(rng), 2 * noise(rng, side, 1.5, 1.5)
        case 3:  # A checked cloth, which has a grid of its own.
            stripes = np.sign(np.sin(np.arange(side, dtype=np.float32) / rng.uniform(2, 14)))
            colour, grain = any_colour(rng), 1.5 * (stripes + stripes[:, None])
        case _:
            colour, grain = any_colour(rng), noise(rng, side, 40, 40)
    canvas = (1 + rng.uniform(0.02, 0.12) * (grain.T.copy() if rng.random() < 0.5 else grain))[
        ..., None
    ] * colour
    for _thing in range(rng.randint(0, 5)):
        corner = rng.randrange(side), rng.randrange(side)
        cv2.circle(canvas, corner, rng.randint(5, 60), any_colour(rng).tolist(), rng.choice([2, cv2.FILLED]))
    return cv2.resize(canvas, (PIXELS, PIXELS))


def _border(canvas: np.ndarray, rng: Random, ground: np.ndarray) -> None:
    """With print and coloured boxes, which must not be taken for squares."""
    colour = ground if rng.random() < 0.5 else one_of(rng, "c02028 c02028 206040 202020 f0f0f0", 0.3)
    left, top, right, bottom = (
        round(rng.choice([0.3, 0.6, 1.2, 1.6, 3]) * rng.uniform(0.7, 1.2) * STEP) for _ in "ltrb"
    )
    first, last = MARGIN * STEP, (MARGIN + SIZE) * STEP
    corners = (first - left, first - top), (last + right, last + bottom)
    cv2.rectangle(canvas, *corners, colour.tolist(), cv2.FILLED)
    cv2.rectangle(canvas, *corners, one_of(rng, "101010 f0f0f0").tolist(), rng.randint(1, 12))
    ink, font = ink_for(rng, colour, 50), rng.choice(FONTS)
    for side, width in enumerate((top, right, bottom, left)):
        if width < STEP / 2 or rng.random() < 0.25:
            continue
        edge, gap = np.rot90(canvas, side), rng.choice([1, 1, 2, 3.5]) * STEP
        high, is_boxed = rng.uniform(0.12, 0.5) * min(width, 2 * STEP), rng.random() < 0.3
        for x in np.arange(first + gap / 2, last, gap):
            if is_boxed:
                box = rounded(4 * STEP, gap * 0.8, width * 0.6, 3)
                blend(edge, one_of(rng, " ".join(PREMIUM_COLOURS.values())), box, x, first - width / 2)
            blend(edge, ink, lettering(rng.choice(PRINT), font, high, 0.9 * gap), x, first - width / 2)


def _squares(canvas: np.ndarray, rng: Random, ground: np.ndarray, premiums: str) -> None:
    first, last = MARGIN * STEP, (MARGIN + SIZE) * STEP
    line = one_of(rng, LINES) if rng.random() < 0.7 else ground * rng.choice([0.6, 0.8, 1.2])
    width = rng.choice([1, 1, 1.5, 2, 3, 5])
    plain = np.empty((STEP, STEP, 3), np.float32)
    plain[:] = line
    inside = rounded(STEP, STEP - width, STEP - width, rng.choice([0.5, 0.5, 3]))
    blend(plain, ground, inside, STEP / 2, STEP / 2)
    if rng.random() < 0.25:  # Raised ridges, which hold the tiles.
        slope = np.gradient(cv2.GaussianBlur(inside, (0, 0), 1.2))
        plain *= (1 + rng.gauss(0, 0.7) * slope[0] + rng.gauss(0, 0.7) * slope[1])[..., None]
    canvas[first - 2 : last + 2, first - 2 : last + 2] = line
    canvas[first:last, first:last] = np.tile(plain, (SIZE, SIZE, 1))
    font, labels = rng.choice(FONTS), rng.choice([None, None, *[SMALL_PRINT] * 3, rng.choice(LABELS)])
    shape = _premium_shape(rng, STEP - width)
    colours = {kind: one_of(rng, usual) for kind, usual in PREMIUM_COLOURS.items()}
    stamps = {
        kind: _stamp(rng, colour, labels[number] if labels else "", font)
        for number, (kind, colour) in enumerate(colours.items())
    }
    star = _stamp(rng, colours["D"], "", font)
    mark = lettering(rng.choice(CENTRE_MARKS), SYMBOL_FONT, rng.uniform(0.4, 0.8) * STEP, STEP)
    blend(star, ink_for(rng, colours["D"], 40), mark, SIDE / 2, SIDE / 2)
    for square, kind in enumerate(premiums):
        if kind != PLAIN or square == CENTRE:
            place = middle_of(square // SIZE + MARGIN, square % SIZE + MARGIN)
            blend(canvas, star if square == CENTRE else stamps[kind], shape, *place)
    board = canvas[first:last, first:last]
    board *= 1 + rng.uniform(0, 0.04) * noise(rng, SIZE * STEP, rng.choice([2, 30]), 30)[..., None]
    if rng.random() < 0.5:  # The fold.
        np.rot90(canvas, rng.randrange(2))[PIXELS // 2, first:last] *= rng.uniform(0.4, 1.4)


def _premium_shape(rng: Random, size: float) -> np.ndarray:
    size *= rng.choice([1, 1, 1, 0.9, 0.8])
    shape = rounded(SIDE, size, size, rng.choice([0.5, 0.5, 0.5, 4, size / 2]))
    if rng.random() < 0.5:  # Points that show round a tile.
        teeth, length, is_round = rng.choice([1, 2, 3]), rng.uniform(2, 6), rng.random() < 0.3
        edge = np.zeros_like(shape)
        for tooth in range(teeth):
            x, y = SIDE / 2 + (tooth - (teeth - 1) / 2) * 8, (SIDE - size) / 2
            if is_round:
                cv2.circle(edge, (round(x), round(y - 3)), 2, 1, cv2.FILLED)
            else:
                cv2.fillConvexPoly(
                    edge, np.array([(x - 4, y + 1), (x + 4, y + 1), (x, y - length)], np.int32), 1
                )
        shape = np.max([shape, *(np.rot90(edge, turn) for turn in range(4))], 0)
    return shape


def _stamp(rng: Random, colour: np.ndarray, label: str, font: str) -> np.ndarray:
    stamp = np.empty((SIDE, SIDE, 3), np.float32)
    stamp[:] = colour
    lines, ink = label.split(), ink_for(rng, colour, 45)
    high = rng.uniform(0.26, 0.42) * STEP / max(len(lines), 1) ** 0.8
    for number, line in enumerate(lines):
        y = SIDE / 2 + (number - (len(lines) - 1) / 2) * 1.5 * high
        blend(stamp, ink, lettering(line, font, high, 0.8 * STEP), SIDE / 2, y)
    return stamp


def _words(rng: Random, fullness: float) -> list[tuple[int, int]]:
    covered: set[tuple[int, int]] = set()
    while len(covered) < fullness * SIZE**2:
        length, line = rng.randint(1, 8), rng.randrange(SIZE) + MARGIN
        start = min(max(rng.randint(-3, SIZE), 0), SIZE - length) + MARGIN
        along = range(start, start + length)
        covered.update(product([line], along) if rng.random() < 0.5 else product(along, [line]))
    return sorted(covered)


def _rack(canvas: np.ndarray, rng: Random) -> list[tuple[float, float]]:
    count, y = rng.choice([7, 7, 7, 6, 4, 2]), (MARGIN + SIZE + rng.uniform(2, 4)) * STEP
    x, gap = rng.uniform(MARGIN, MARGIN + SIZE - 7) * STEP, rng.uniform(0.97, 1.12) * STEP
    if rng.random() < 0.8:
        colour = one_of(rng, WOODS + " 206040 202020 801820")
        for depth, shade in ((0.9, 0.6), (0.75, 1), (0.5, 0.85)):
            corners = (round(x - STEP), round(y - 0.6 * STEP)), (round(x + 8 * STEP), round(y + depth * STEP))
            cv2.rectangle(canvas, *corners, (colour * shade).tolist(), cv2.FILLED)
    return [(x + place * gap, y) for place in range(count)]
