"""The facts that the board's network is told. Each has a number, and is stated with a strength.

A change to these tables needs the network to be learned again.
"""

import math

import numpy as np

from solver.kernel import hot
from solver.scrabble._kernels.engine import Record
from solver.scrabble.rules import RULESETS
from solver.scrabble.tiles import RACK_SIZE

LETTERS = 26  # The network knows only English tiles. A blank comes after them.
TILES = LETTERS + 1
COUNTS = RACK_SIZE + 1

# The kinds of opening: one tile to play through, by its value; a run of tiles; or a square to hook on.
CHEAP_TILE, MIDDLING_TILE, DEAR_TILE, SHORT_RUN, LONG_RUN, HOOK, CORNER_HOOK, OWN_HOOK = range(8)
KINDS = 8
SIDES, PREMIUM_SIZES, MULTIPLIERS = 2, 2, 3
NEAR = 4  # A letter premium counts within so many squares.
ROOM_CLASSES = 3
# A hook's square is told by its premium, by its room, and by whether the next square is a hook too.
HOOK_SQUARES = 5 * 4 * 2
VALUE_CLASSES, POINT_CLASSES = 4, 6
BAG_CLASSES, LEAD_MARKS = 26, 9

_SHAPES = [
    (KINDS, COUNTS, COUNTS),
    (KINDS, SIDES, RACK_SIZE, PREMIUM_SIZES, MULTIPLIERS),
    (KINDS, SIDES, NEAR, PREMIUM_SIZES, 2),
    (KINDS, 3),
    (LETTERS, ROOM_CLASSES, ROOM_CLASSES),
    (HOOK_SQUARES, VALUE_CLASSES),
    (HOOK_SQUARES, POINT_CLASSES),
    (HOOK_SQUARES, VALUE_CLASSES, 2),
    (len(RULESETS),),
    (TILES,),
    (BAG_CLASSES,),
    (LEAD_MARKS,),
    (2, COUNTS),
    (TILES, 2),
    (COUNTS, 2),
    (1,),
]
# Where each table starts.
(
    ROOM,  # An opening's free squares on each side.
    WORD_PREMIUM,  # The nearest on a side: how far, how large, and the letter premium on the way.
    LETTER_PREMIUM,  # The same, with whether a word premium is in reach too.
    TWO_WORD_PREMIUMS,
    THROUGH_LETTER,
    HOOK_THREAT,  # The chance that the other player has a tile of some value for a hook.
    HOOK_POINTS,  # What the word there would score again.
    HOOK_KEPT,  # The dearest tile kept that fits, and whether the other player is likely to have one too.
    GAME,
    UNSEEN,
    BAG,
    LEAD,
    TURNOVER,  # The tiles exchanged or laid.
    KEPT,  # A tile, and a second of it.
    LEAVE,  # By its size: its worth and its points.
    NO_PLAY_YET,
    FACTS,
) = (sum(map(math.prod, _SHAPES[:place])) for place in range(len(_SHAPES) + 1))

MOST_STATED = 512  # A line of hooks has fewer than 300.
STATED = np.dtype(
    [("count", np.int64), ("facts", np.uint16, MOST_STATED), ("strengths", np.float32, MOST_STATED)]
)


@hot
def state(stated: Record, fact: int, strength: float) -> None:
    place = np.uint64(stated.count)
    stated.facts[place], stated.strengths[place] = fact, strength
    stated.count += 1
