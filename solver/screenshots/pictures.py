"""A picture, and the parts that are cut from it."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import cv2
import numpy as np
from PIL import Image

from solver.screenshots.files import decode
from solver.screenshots.signs import CELL

# A pool of threads would not survive the server's fork, and its time would be charged to nobody.
cv2.setNumThreads(0)


class Box(NamedTuple):
    x: float  # Of its middle.
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, boxes: Iterable[Self]) -> Self:
        x, y, width, height = np.array(list(boxes)).T
        left, right = (x - width / 2).min(), (x + width / 2).max()
        top, bottom = (y - height / 2).min(), (y + height / 2).max()
        return cls((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) < self.width / 2 and abs(y - self.y) < self.height / 2

    def times(self, scale: float) -> "Box":
        return Box(self.x, self.y, self.width * scale, self.height * scale)


@dataclass(frozen=True)
class Picture:
    colour: np.ndarray
    grey: np.ndarray

    @classmethod
    def of(cls, colour: np.ndarray) -> Self:
        return cls(colour, cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY))

    def holds(self, box: Box) -> bool:
        height, width = self.grey.shape
        return abs(box.x - width / 2) <= (width - box.width) / 2 and (
            abs(box.y - height / 2) <= (height - box.height) / 2
        )

    def cells(self, boxes: Iterable[Box]) -> np.ndarray:
        """Each box in grey, at the size that the network takes."""
        return np.array([_fitted(self.grey, box, CELL) for box in boxes], np.uint8).reshape(-1, CELL, CELL)

    def patches(self, boxes: Iterable[Box], side: int) -> np.ndarray:
        """Each box in colour, so many pixels square."""
        return np.array([_fitted(self.colour, box, side) for box in boxes], np.float32)

    def excerpt(self, box: Box) -> bytes:
        """That part as a JPEG."""
        height, width = self.grey.shape
        left, right = np.clip([box.x - box.width / 2, box.x + box.width / 2], 0, width).astype(int)
        top, bottom = np.clip([box.y - box.height / 2, box.y + box.height / 2], 0, height).astype(int)
        return jpeg_of(self.colour[top:bottom, left:right])


def jpeg_of(colour: np.ndarray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(colour).save(file, "JPEG", quality=75)
    return file.getvalue()


def _fitted(pixels: np.ndarray, box: Box, side: int) -> np.ndarray:
    size = max(round(box.width), 1), max(round(box.height), 1)
    # OpenCV counts from the middle of the first pixel, and a box from its corner.
    cut = cv2.getRectSubPix(pixels, size, (float(box.x) - 0.5, float(box.y) - 0.5))
    return cv2.resize(cut, (side, side), interpolation=cv2.INTER_AREA if size[0] > side else cv2.INTER_LINEAR)


def open_picture(data: bytes, name: str) -> Picture:
    return Picture.of(decode(data, name))
