"""The scores that an app prints round its board, and the number of tiles left."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import cv2
import numpy as np

from solver.screenshots.digits import read_numbers, strip_of
from solver.screenshots.pictures import Box, Picture

HEIGHTS = 0.25, 1.3  # Of print, in squares of the board.
GROUNDS = 1.2, 0.6  # In squares. The smaller finds print on a badge.
LEAST_CONTRAST = 28
LETTER_GAP = 0.42  # In heights. A wider gap is a space.
ALONE = 1.2  # In heights. A number with print nearer than this is part of a sentence.
WIDEST = 3.2
STATUS_BAR = 0.035  # Of the picture's height.
MOST_LETTERS = 300  # More than these are a texture, and not an app's few lines.
MOST_SCORED = 1500
LEAST_CHANCE = 0.5


@dataclass(frozen=True)
class Number:
    value: int
    chance: float
    box: Box
    is_alone: bool

    def is_as_high_as(self, other: "Number") -> bool:
        return 0.8 < self.box.height / other.box.height < 1.25


@dataclass(frozen=True)
class Figures:
    scores: tuple[Number, ...] = ()  # The player's and their opponent's, or none.
    tiles_left: Number | None = None


def see_figures(picture: Picture, board: Box, rack: list[Box], square: float, ruleset: str) -> Figures:
    top, bottom = round(board.y - board.height / 2), round(board.y + board.height / 2)
    above = _numbers(picture, round(STATUS_BAR * len(picture.grey)), top, square)
    below = _numbers(picture, bottom, len(picture.grey), square)
    below = [each for each in below if not any(slot.times(1.1).covers(*each.box[:2]) for slot in rack)]
    if pair := _side_by_side(above, board):
        left, right = (each.box for each in pair)
        # Crossplay has its bag between the scores.
        between = [
            each for each in above if left.x < each.box.x < right.x and abs(each.box.y - left.y) < square
        ]
        others = between if ruleset == "crossplay" else below
        return Figures(pair, others[0] if len(others) == 1 else None)
    column = _column(below) if ruleset == "wordfeud" else []
    return Figures(tuple(column[:2]), column[2]) if column else Figures()


def _side_by_side(numbers: list[Number], board: Box) -> tuple[Number, ...]:
    """The tallest pair that stands level, one each side of the middle. The player's is on the left."""
    pairs = [
        (left, right)
        for left, right in permutations([each for each in numbers if each.is_alone], 2)
        if left.box.x < board.x < right.box.x
        and left.is_as_high_as(right)
        and abs(left.box.y - right.box.y) < 0.6 * left.box.height
    ]
    return max(pairs, key=lambda pair: pair[0].box.height, default=())


def _column(numbers: list[Number]) -> list[Number]:
    """Wordfeud on an iPhone lists the player's score, their opponent's and the tiles left, flush right."""

    def edge(number: Number) -> float:
        return number.box.x + number.box.width / 2

    last = max(numbers, key=edge, default=None)
    flush = [each for each in numbers if last and edge(last) - edge(each) < each.box.height / 2]
    return sorted(flush, key=lambda each: each.box.y) if len(flush) == 3 else []


def _numbers(picture: Picture, top: int, bottom: int, square: float) -> list[Number]:
    """Those between two rows of pixels."""
    grey = picture.grey[max(top, 0) : max(bottom, 0)]
    if len(grey) < square / 2:
        return []
    found: list[Number] = []
    for ink in _inks(grey, square):
        words = _words(ink, square)
        short = [word for word in words if word.width < WIDEST * word.height]
        strips = [
            strip_of(grey, x - width / 2, y - height / 2, width, height) for x, y, width, height in short
        ]
        for word, (value, chance) in zip(short, read_numbers(strips), strict=True):
            if value is not None and value <= MOST_SCORED and chance > LEAST_CHANCE:
                is_alone = not any(other is not word and _is_beside(word, other, ALONE) for other in words)
                found.append(Number(value, chance, word._replace(y=word.y + top), is_alone))
    # A number may be found twice, and so may a part of it.
    found.sort(key=lambda each: -each.box.width)
    return [
        each
        for at, each in enumerate(found)
        if not any(wider.box.covers(*each.box[:2]) for wider in found[:at])
    ]


def _inks(grey: np.ndarray, square: float) -> Iterator[np.ndarray]:
    """How much darker than its ground each pixel is, and how much lighter."""
    for size in GROUNDS:
        ground = cv2.medianBlur(grey, min(round(square * size) | 1, 255))
        yield cv2.subtract(ground, grey)
        yield cv2.subtract(grey, ground)


def _words(ink: np.ndarray, square: float) -> list[Box]:
    strongest = cv2.dilate(ink, np.ones((7, 7)))
    is_ink = (ink > LEAST_CONTRAST) & (ink > strongest // 2)
    _, _, shapes, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    letters = sorted(
        Box(left + width / 2, top + height / 2, width, height)
        for left, top, width, height, _area in shapes[1:].tolist()
        if HEIGHTS[0] * square * 0.6 < height < HEIGHTS[1] * square
    )
    words: list[Box] = []
    for letter in letters if len(letters) <= MOST_LETTERS else ():
        before = next((word for word in reversed(words) if _is_beside(word, letter, LETTER_GAP)), None)
        if before:
            words[words.index(before)] = Box.around([before, letter])
        else:
            words.append(letter)
    return [word for word in words if word.height > HEIGHTS[0] * square]


def _is_beside(one: Box, other: Box, within: float) -> bool:
    height = max(one.height, other.height)
    gap = abs(one.x - other.x) - (one.width + other.width) / 2
    is_level = abs(one.y - other.y) < 0.35 * height and min(one.height, other.height) > 0.55 * height
    return is_level and gap < within * height
