"""Measuring a tile's ink, for what the network misjudges: whether there is a letter, and a 10."""

import cv2
import numpy as np

from solver.screenshots.pictures import Box, Picture
from solver.screenshots.signs import CELL

TEN = 10  # The only value of two digits that has a nought in it.
SIDE = 2 * CELL  # Of a patch in which to measure a value.
OFF_COLOUR = 0.22  # Of the contrast between a tile and its ink.
LEAST_CONTRAST = 25
# Digits run together when faint ink is counted and break up when it is not, so several strengths are tried.
STRENGTHS = (0.35, 0.45, 0.55, 0.65, 0.75)
LEAST_AGREEING = 2
DIGIT_HEIGHTS = 0.11, 0.36  # Of a tile.
DIGIT_WIDTH = 0.85  # The most, of its height.
TWO_DIGITS = 1.05  # The least width of two, likewise.


def ink_of(patch: np.ndarray) -> np.ndarray:
    """From 0 to 1. Without what has another colour, such as the score that an app pins on the last tile."""
    from_face, ink = _colours(patch)
    contrast = max(float(np.linalg.norm(ink)), 1)
    inked = (from_face @ ink / contrast**2).clip(0, 1)
    is_other = np.linalg.norm(from_face - inked[..., None] * ink, axis=2) > OFF_COLOUR * contrast
    return np.where(cv2.dilate(is_other.astype(np.uint8), np.ones((2, 2), np.uint8)), 0, inked)


def is_bare(patch: np.ndarray) -> bool:
    """Whether nothing is printed where a letter would be."""
    _, ink = _colours(patch)
    return bool(np.linalg.norm(ink) < LEAST_CONTRAST)


def _colours(patch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How each pixel differs from the tile's face, and how the letter's ink does."""
    side = len(patch)
    rim, quarter = side // 10, side // 4
    from_face = patch - np.median(patch[rim:-rim, rim:-rim], (0, 1))
    middle = from_face[quarter:-quarter, quarter:-quarter].reshape(-1, 3)
    strongest = np.argsort(np.linalg.norm(middle, axis=1))[-len(middle) // 10 :]
    return from_face, np.median(middle[strongest], 0)


def find_tens(picture: Picture, boxes: list[Box], asked: np.ndarray) -> set[int]:
    """Which of the tiles that are `asked` about show a 10. The network often overlooks its 1."""
    places = np.flatnonzero(asked).tolist()
    patches = picture.patches((boxes[at] for at in places), SIDE)
    return {at for at, patch in zip(places, patches, strict=True) if _has_two_digits(ink_of(patch))}


def _has_two_digits(ink: np.ndarray) -> bool:
    return sum(_has_neighbour(ink > strength) for strength in STRENGTHS) >= LEAST_AGREEING


def _has_neighbour(ink: np.ndarray) -> bool:
    """Whether a stroke stands beside the digit in the tile's corner. That stroke may touch the letter."""
    _, _, shapes, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    left, top, width, height, _ = shapes[1:].T
    right, bottom = left + width, top + height
    is_inside = (np.minimum(left, top) > 0) & (np.maximum(right, bottom) < SIDE)
    is_digit = is_inside & (height > DIGIT_HEIGHTS[0] * SIDE) & (height < DIGIT_HEIGHTS[1] * SIDE)
    off_centre = is_digit * np.minimum(np.abs(left + right - SIDE), np.abs(top + bottom - SIDE))
    if off_centre.max(initial=0) < SIDE / 4:
        return False
    at = off_centre.argmax()
    if width[at] > TWO_DIGITS * height[at]:  # They have run together.
        return True
    rows = ink[top[at] + 1 : bottom[at] - 1]
    inwards = rows[:, right[at] - 1 :: -1] if left[at] > SIDE / 2 else rows[:, left[at] :]
    # A faint nought falls into two strokes, so the search starts a whole digit's width in.
    start = max(width[at], round(DIGIT_WIDTH * height[at]))
    return bool(inwards[:, start : width[at] + round(0.6 * height[at])].any(1).all())
