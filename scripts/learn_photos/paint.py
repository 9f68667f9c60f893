"""Colours, textures and small pictures, and laying one picture on another."""

import colorsys
from random import Random

import cv2
import numpy as np

from scripts.learn_glyphs.fonts import CAPITAL, ink_of

Colour = np.ndarray  # Red, green and blue, from 0 to 255.


def any_colour(rng: Random) -> Colour:
    return 255 * np.array(
        colorsys.hsv_to_rgb(rng.random(), rng.random() ** 1.3, rng.uniform(0.1, 1)), np.float32
    )


def one_of(rng: Random, colours: str, others: float = 0.15) -> Colour:
    """Near one of these colours, which are in hexadecimal. `others` is the chance of any colour instead."""
    if rng.random() < others:
        return any_colour(rng)
    exact = np.array(list(bytes.fromhex(rng.choice(colours.split()))), np.float32)
    return (exact * rng.uniform(0.88, 1.08) + np.array([rng.gauss(0, 9) for _ in range(3)], np.float32)).clip(
        0, 255
    )


def ink_for(rng: Random, ground: Colour, least: float = 80) -> Colour:
    """A colour that can be read on that ground."""
    while True:
        ink = one_of(rng, "101010 101010 202020 301808 102050 ffffff ffffff e0c060 105030 801010", 0.05)
        if abs(ink.mean() - ground.mean()) > least:
            return ink


def noise(rng: Random, side: int, across: float, down: float) -> np.ndarray:
    """Smooth noise, with grains of so many pixels."""
    shape = int(side / down) + 2, int(side / across) + 2
    grains = np.random.default_rng(rng.getrandbits(32)).standard_normal(shape, np.float32)
    return cv2.resize(grains, (side, side), interpolation=cv2.INTER_LINEAR)


def blend(canvas: np.ndarray, paint: np.ndarray, cover: np.ndarray, x: float, y: float) -> None:
    """Lays a colour or a picture, as far as `cover` says, with its middle at that point."""
    height, width = cover.shape
    left, top = round(x - width / 2), round(y - height / 2)
    under = canvas[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    part = np.s_[max(-top, 0) :, max(-left, 0) :]
    cover = cover[part][: under.shape[0], : under.shape[1], None]
    paint = paint if paint.ndim == 1 else paint[part][: under.shape[0], : under.shape[1]]
    if under.size and cover.size:
        under += cover * (paint - under)


def lettering(text: str, font: str, high: float, widest: float, stretch: float = 1) -> np.ndarray:
    """The cover of a text whose capitals are so many pixels high."""
    ink, scale = ink_of(text, font), high / CAPITAL
    size = max(round(min(ink.shape[1] * scale * stretch, widest)), 1), max(round(2 * high), 1)
    return cv2.resize(ink, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def rounded(side: int, width: float, height: float, radius: float) -> np.ndarray:
    """The cover of a box with round corners, in the middle of a square."""
    away = np.abs(np.arange(side, dtype=np.float32) - (side - 1) / 2)
    x, y = away - width / 2 + radius, (away - height / 2 + radius)[:, None]
    outside = np.hypot(x.clip(0), y.clip(0)) + np.minimum(np.maximum(x, y), 0) - radius
    return (0.5 - outside).clip(0, 1)
