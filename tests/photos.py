"""Photos of a board that does not exist, in a font that the reader did not learn from."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from solver.scrabble import Position, Ruleset
from tests.pictures import saved

STEP, MARGIN = 56, 4
SIDE = (15 + 2 * MARGIN) * STEP
SIZE = 1200, 1000
COLOURS = {".": "#c9c2a6", "d": "#9cc6e0", "t": "#2f6db0", "D": "#eba5a5", "T": "#c8332c"}
# Where the corners of the squares fall in the photo.
AT_A_SLANT = [(290, 110), (950, 150), (1020, 720), (170, 690)]
FROM_ABOVE = [(260, 60), (940, 60), (940, 740), (260, 740)]


def _tile(draw, x, y, face, value):
    draw.rounded_rectangle((x + 4, y + 5, x + STEP + 1, y + STEP + 2), 4, "#5a4a30")
    draw.rounded_rectangle((x + 2, y + 2, x + STEP - 3, y + STEP - 3), 4, "#f2e4bd")
    if face.isupper():
        font = ImageFont.load_default
        draw.text((x + 26, y + 27), face, "#201810", font(38), "mm", stroke_width=0.6)
        draw.text((x + STEP - 7, y + STEP - 7), str(value), "#201810", font(13), "rs")


def from_above(cgp, premiums):
    """A blank shows no letter, as on a real board."""
    rules, position = Ruleset.named(), Position.from_cgp(cgp)
    image = Image.new("RGB", (SIDE, SIDE), "#70502f")
    draw, first, last = ImageDraw.Draw(image), MARGIN * STEP, (MARGIN + 15) * STEP
    draw.rectangle((first - 30, first - 30, last + 30, last + 30), "#28503c")
    places = [(first + square % 15 * STEP, first + square // 15 * STEP) for square in range(225)]
    for (x, y), premium in zip(places, rules.premiums, strict=True):
        draw.rectangle((x, y, x + STEP, y + STEP), COLOURS[premium if premiums else "."], "#f4f0e4", 2)
    places += [(first + (4 + slot) * (STEP + 3), last + 80) for slot in range(len(position.rack))]
    for place, tile in zip(places, [*position.board, *position.rack], strict=True):
        if tile:
            _tile(draw, *place, tile, rules.tiles.values[tile])
    return image


def photo(cgp, corners=AT_A_SLANT, turns=0, blur=0.6, premiums=True):
    """As a JPEG, lit from one side."""
    squares = np.float32([(0, 0), (15, 0), (15, 15), (0, 15)]) * STEP + MARGIN * STEP
    warp = cv2.getPerspectiveTransform(squares, np.float32(corners))
    pixels = cv2.warpPerspective(
        np.asarray(from_above(cgp, premiums)), warp, SIZE, borderMode=cv2.BORDER_REPLICATE
    )
    lit = cv2.GaussianBlur(pixels, (0, 0), blur) * np.linspace(0.65, 1, SIZE[0])[:, None]
    noisy = lit + np.random.default_rng(0).normal(0, 3, (*SIZE[::-1], 1))
    return saved(Image.fromarray(np.rot90(noisy.clip(0, 255).astype(np.uint8), turns)), "JPEG", quality=85)


def shares(corners):
    return [(x / SIZE[0], y / SIZE[1]) for x, y in corners]


def after(*plays, rack=""):
    """The CGP of a board with these plays, each as its first square, its word and whether it runs down."""
    board = [""] * 225
    for first, word, down in plays:
        for place, tile in enumerate(word):
            board[first + place * (15 if down else 1)] = tile
    return Position(tuple(board), (tuple(rack), ())).to_cgp()


QUIET, TRAIN, NIGHT = (108, "QUIET", False), (112, "TRAIN", True), (172, "NIGHT", False)
