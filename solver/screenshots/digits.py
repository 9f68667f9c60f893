"""Reading a short piece of print as a number, with the network "digits"."""

from itertools import groupby

import cv2
import numpy as np

from solver.screenshots.networks import chances_of, run_network

HIGH, WIDE = 24, 96  # Of a strip, as the network takes it.
PRINT_HIGH = 16
# For every fourth column of a strip, it gives the chances of the ten digits and of these.
OTHER, GAP = 10, 11
OUTPUTS = GAP + 1


def strip_of(grey: np.ndarray, left: float, top: float, width: float, height: float) -> np.ndarray:
    """The print in that box, at the left of a strip."""
    margin = height * (HIGH - PRINT_HIGH) / 2 / PRINT_HIGH
    size = round(width + 2 * margin), round(height + 2 * margin)
    cut = cv2.getRectSubPix(grey, size, (left + width / 2 - 0.5, top + height / 2 - 0.5))
    wide = min(max(round(size[0] * HIGH / size[1]), 1), WIDE)
    shades = cv2.resize(cut, (wide, HIGH), interpolation=cv2.INTER_AREA).astype(np.float32)
    shades -= np.median(np.r_[shades[0], shades[-1]])
    # The ink is whatever differs from the ground, so light and dark print look alike.
    shades *= np.sign(shades.sum()) / (np.abs(shades).max() + 1)
    return np.pad(shades, ((0, 0), (0, WIDE - wide)))[None]


def read_numbers(strips: list[np.ndarray]) -> list[tuple[int | None, float]]:
    """Each strip's number, or None if it has anything but digits, with the chance that this is right."""
    if not strips:
        return []
    said = chances_of(run_network("digits", np.array(strips))[:, :, 0].transpose(0, 2, 1))
    return list(map(_number_in, said))


def _number_in(columns: np.ndarray) -> tuple[int | None, float]:
    runs = groupby(columns, lambda column: int(column.argmax()))
    marks = [(sign, max(column[sign] for column in run)) for sign, run in runs if sign != GAP]
    if not marks or any(sign == OTHER for sign, _chance in marks):
        return None, 1
    return int("".join(str(sign) for sign, _chance in marks)), float(min(chance for _sign, chance in marks))
