"""A rack, with what is known of each *subset* of its slots.

There are at most 35 subsets of one size, so a *family* of them is the bits of one number. Their figures lie
side by side in *lanes*, a lane for each bit, so that the processor can test a whole family at once.
"""

from itertools import combinations

import numpy as np

from solver.kernel import hot, popcount, routine
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.wordmap import FACE_BITS, KEYS, WordMap, completions_of, may_spell, send_for
from solver.scrabble.tiles import BLANK_BIT, RACK_SIZE

SUBSETS = 1 << RACK_SIZE
SIZES = RACK_SIZE + 1
LANES = 48
# What a subset may make a word with: the `face_bit` of one tile on the board, or no tile, or several.
NO_TILE, SEVERAL_TILES = 1 << FACE_BITS, -2 << FACE_BITS
ANY_TILE = NO_TILE - 1


def _families() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    members, lane = np.zeros((SIZES, 64), np.int8), np.zeros(SUBSETS, np.uint8)
    within = np.zeros((SUBSETS, SIZES), np.int64)
    for size in range(SIZES):
        for place, slots in enumerate(combinations(range(RACK_SIZE), size)):
            subset = sum(1 << slot for slot in slots)
            members[size, place], lane[subset] = subset, place
            within[np.arange(SUBSETS) & subset == subset, size] |= 1 << place
    return members, lane, within


# A subset by its size and lane; a subset's lane; and for some slots and a size, the family in them.
MEMBER, LANE, WITHIN = _families()

HAND = np.dtype(
    [
        ("partners", np.int32, (SIZES, LANES)),  # What each may make a word with.
        ("any_partner", np.int64, SIZES),
        ("keys", np.int64, SUBSETS),  # Of a subset's tiles other than blanks.
        ("different", np.int64, SIZES),  # Of equal tiles, these take the first.
        ("spelling", np.int64, SIZES),  # Those of them that may be a word with no more letters.
        ("faces", np.int64, SIZES),  # Those that each slot can show. A slot with no tile has none.
        ("blanks", np.int64),
        ("held", np.int64),
    ]
)


@routine
def read_hand(hand: Record, rack: np.ndarray, words: WordMap) -> None:
    """From a sorted rack."""
    hand.keys[0], hand.blanks, hand.held = 0, 0, (1 << len(rack)) - 1
    repeats = 0
    for size in range(SIZES):
        hand.different[size] = hand.spelling[size] = hand.faces[size] = hand.any_partner[size] = 0
        for lane in range(LANES):
            hand.partners[size, lane] = 0
    for slot in range(len(rack)):
        is_blank = rack[slot] == BLANK_BIT
        hand.blanks |= is_blank << slot
        hand.faces[slot] = -1 if is_blank else 1 << np.int64(rack[slot])
        repeats |= (slot > 0 and rack[slot] == rack[slot - 1]) << slot
        key = 0 if is_blank else KEYS[rack[slot]]
        for subset in range(1 << slot):
            hand.keys[subset | 1 << slot] = hand.keys[subset] + key
    for subset in range(1, hand.held + 1):
        send_for(words, hand.keys[subset], np.bool_(True))
        send_for(words, hand.keys[subset], np.bool_(False))
    for subset in range(1, hand.held + 1):
        size, lane, is_different = popcount(subset), LANE[subset], subset & repeats & ~(subset << 1) == 0
        partners = _partners(hand.keys[subset], popcount(subset & hand.blanks), words) * is_different
        hand.partners[size, lane] = partners
        hand.any_partner[size] |= partners
        hand.different[size] |= np.int64(is_different) << lane
        hand.spelling[size] |= np.int64(partners & NO_TILE != 0) << lane


@hot
def _partners(key: int, blanks: int, words: WordMap) -> int:
    completions = completions_of(words.completions, key)
    if not blanks:
        return SEVERAL_TILES | completions | NO_TILE * may_spell(words.sieve, key)
    return SEVERAL_TILES | ANY_TILE | NO_TILE * (blanks > 1 or completions != 0)


@hot
def slots_for(hand: Record, allowed: int) -> int:
    """The slots whose tiles can show one of these faces."""
    slots = 0
    for slot in range(SIZES):
        slots |= (hand.faces[slot] & allowed != 0) << slot
    return slots
