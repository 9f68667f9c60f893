"""The tiles of a set that does not exist."""

import math
import string
from random import Random

import cv2
import numpy as np

from scripts.learn_glyphs.fonts import FONTS, SYMBOL_FONT, fonts_with
from scripts.learn_photos.paint import blend, ink_for, lettering, noise, one_of, rounded
from solver.screenshots.photos.signs import BLANK
from solver.screenshots.signs import FACES

STEP = 40  # Pixels from one square to the next, as boards are drawn.
SIDE = 64  # Of a tile's picture, which has room for its shadow.
WOODS = "d8b078 c89860 e0c090 b88850 c8a888 a07850"
PLASTICS = "f0e8d0 f0e8d0 e8e0c0 ffffff e0ecf8 d8d8c8 f0d060 f0b030 202020 701820 184030 203870"
BLANK_MARKS = "★☆⊗☺✱●○◆✿❖☻♣"
SIGN_WEIGHTS = [*(6 if face in set(string.ascii_uppercase) else 1 for face in FACES), 16]


class Tiles:
    """One set, as it looks under one light and from one side."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.is_wood = rng.random() < 0.4
        self.colour = one_of(rng, WOODS, 0) if self.is_wood else one_of(rng, PLASTICS)
        self.ink = ink_for(rng, self.colour, 70)
        self.font, self.high = rng.choice(FONTS), rng.uniform(0.36, 0.64) * STEP
        self.stretch = rng.uniform(0.85, 1.15)
        self.at = SIDE / 2 + rng.uniform(-0.1, 0.02) * STEP, SIDE / 2 + rng.uniform(-0.08, 0.04) * STEP
        self.value_high = rng.uniform(0.11, 0.2) * STEP
        self.value_down = rng.choices([1, -1, 0], [85, 10, 5])[0] * rng.uniform(0.27, 0.35) * STEP
        self.blank_mark = rng.choice(BLANK_MARKS) if rng.random() < 0.3 else ""
        self.untidiness = rng.choice([0.3, 1, 1, 1.5]) * rng.random()
        size = rng.uniform(0.86, 0.99) * STEP
        self.shape = rounded(SIDE, size * rng.uniform(0.92, 1), size, rng.choice([1, 2, 2, 4, 6]))
        self.grain = noise(rng, 4 * SIDE, 1.5, 25) * (rng.uniform(0.01, 0.06) if self.is_wood else 0.004)
        self.lean = self._any_way(rng.uniform(0, 0.2) ** 1.2 * 1.4)  # Of a tile's top from its foot.
        self.shadow, self.depth = self._any_way(rng.uniform(0, 0.14)), rng.uniform(0.1, 0.7)
        self.softness, self.side_shade = rng.uniform(0.7, 2.5), rng.uniform(0.45, 1.05)
        soft = cv2.GaussianBlur(self.shape, (0, 0), rng.uniform(0.6, 1.6))
        slope = np.gradient(soft)
        self.bevel = (
            1 - rng.uniform(0, 0.5) * (1 - soft) + rng.gauss(0, 0.4) * slope[0] + rng.gauss(0, 0.4) * slope[1]
        )
        self.shade = cv2.GaussianBlur(self.shape, (0, 0), self.softness) * self.depth

    def _any_way(self, squares: float) -> np.ndarray:
        angle = self.rng.uniform(0, math.tau)
        return np.array([math.cos(angle), math.sin(angle)]) * squares * STEP

    def lay(self, canvas: np.ndarray, places: list[tuple[float, float]]) -> list[int]:
        """Lays a random tile at each place, and gives their signs."""
        rng = self.rng
        signs = rng.choices(range(BLANK + 1), SIGN_WEIGHTS, k=len(places))
        feet = [np.array(place) + [rng.gauss(0, 2 * self.untidiness) for _ in "xy"] for place in places]
        for foot in feet:
            blend(canvas, np.zeros(3, np.float32), self.shade, *(foot + self.shadow))
        for foot in feet:
            blend(canvas, self.colour * self.side_shade, self.shape, *foot)
        for foot, sign in zip(feet, signs, strict=True):
            turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.gauss(0, 4 * self.untidiness), 1)
            top, cover = (cv2.warpAffine(each, turn, (SIDE, SIDE)) for each in (self._top(sign), self.shape))
            blend(canvas, top, cover, *(foot + self.lean))
        return signs

    def _top(self, sign: int) -> np.ndarray:
        rng = self.rng
        x, y = rng.randrange(3 * SIDE), rng.randrange(3 * SIDE)
        light = (self.bevel + self.grain[y : y + SIDE, x : x + SIDE]) * rng.gauss(
            1, 0.06 if self.is_wood else 0.015
        )
        top = light[..., None] * self.colour
        if sign == BLANK:
            if self.blank_mark:
                blend(
                    top,
                    self.ink,
                    lettering(self.blank_mark, SYMBOL_FONT, self.high, STEP),
                    SIDE / 2,
                    SIDE / 2,
                )
            return top
        face, strength = FACES[sign], rng.uniform(0.75, 1)
        font = self.font if self.font in fonts_with(face) else rng.choice(fonts_with(face))
        high = self.high * (0.8 if len(face) > 1 else rng.uniform(0.82, 1) if face > "Z" else 1)
        blend(top, self.ink, strength * lettering(face, font, high, 0.7 * STEP, self.stretch), *self.at)
        if self.value_down:
            value = lettering(
                rng.choice(["1", "1", "1", "1", "2", "3", "4", "5", "6", "8", "10"]),
                font,
                self.value_high,
                0.25 * STEP,
            )
            blend(top, self.ink, strength * value, SIDE / 2 + 0.31 * STEP, SIDE / 2 + self.value_down)
        return top
