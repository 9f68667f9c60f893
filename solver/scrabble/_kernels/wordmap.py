"""Words looked up by their letters, in any order.

A set of letters is known by its *key*, the sum of a random number for each. So the key of some tiles from
the rack and some on the board is one addition. Most keys spell nothing, and a sieve that fits in the
processor's cache says so without a visit to the words. A second sieve has a key's *completions*: the letters
of which one more would make a word. That spares trying a blank as every letter.
"""

import hashlib
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from solver.arrayfile import frozen
from solver.kernel import hot, kernel, lowest_bit, prefetch
from solver.lexicon.cells import ends_word, letters_from, root, step
from solver.scrabble.rules import SIZE
from solver.scrabble.tiles import BLANK_BIT, RACK_SIZE

ENTRY = np.dtype([("key", np.int64), ("faces", np.int8, SIZE + 1)])
# Blanks take their letters in the alphabet's order, so only some faces may follow a set.
STAND_IN = np.dtype([("key", np.int64), ("followers", np.int64)])
WORDS_TO_A_SIEVE_CELL = 4
COMPLETION_CELLS_TO_A_WORD, MOST_COMPLETION_CELLS = 4, 1 << 21
CELLS_IN_A_CACHE_LINE = 16
# Completions have a bit for each face. In a larger alphabet than this, faces share bits.
FACE_BITS = 30


def random_keys(name: str, count: int) -> np.ndarray:
    """The same on every machine, since compiled kernels hold them. A word's worth of them cannot overflow."""
    return np.frombuffer(hashlib.shake_128(name.encode()).digest(8 * count), "<i8").astype(np.int64) >> 4


KEYS = random_keys("faces", BLANK_BIT + 1)


class WordMap(NamedTuple):
    sieve: np.ndarray
    completions: np.ndarray
    shelves: np.ndarray  # Where each shelf's entries start.
    entries: np.ndarray
    stand_ins: np.ndarray  # Each set of letters that all the blanks but the last can be.
    first_stand_in: np.ndarray  # By the size of the set.

    @classmethod
    def of(cls, cells: np.ndarray, words: int, faces: int, blanks: int) -> "WordMap":
        """For a graph of up to so many words, and racks of up to so many blanks."""
        shelf_count = max(1 << words.bit_length(), WORDS_TO_A_SIEVE_CELL)
        sieve = np.zeros(shelf_count // WORDS_TO_A_SIEVE_CELL, np.int64)
        shelves, entries = np.zeros(shelf_count + 1, np.int32), np.zeros(words, ENTRY)
        completions = np.zeros(min(shelf_count * COMPLETION_CELLS_TO_A_WORD, MOST_COMPLETION_CELLS), np.int32)
        _file_words(cells, sieve, completions, shelves, entries)
        stand_ins = [_stand_ins(faces, count) for count in range(min(blanks, RACK_SIZE))]
        starts = np.cumsum([0, *map(len, stand_ins)])
        arrays: list[np.ndarray] = [sieve, completions, shelves, entries, np.concatenate(stand_ins), starts]
        return cls(*map(frozen, arrays))

    @property
    def most_blanks(self) -> int:
        return len(self.first_stand_in) - 1


def _stand_ins(faces: int, blanks: int) -> np.ndarray:
    letters = np.array(list(combinations_with_replacement(range(faces), blanks)), np.int64, ndmin=2)
    stand_ins = np.zeros(len(letters), STAND_IN)
    stand_ins["key"] = KEYS[letters].sum(axis=1)
    stand_ins["followers"] = (-1 << letters.max(axis=1, initial=0)) & ~(np.int64(-1) << faces)
    return stand_ins


@hot
def _sieve_cell(sieve: np.ndarray, key: int) -> np.uint64:
    return np.uint64(key >> 12 & len(sieve) - 1)


@hot
def _sieve_bits(key: int) -> int:
    return 1 << (key & 63) | 1 << (key >> 6 & 63)


@hot
def may_spell(sieve: np.ndarray, key: int) -> bool:
    """False only if the letters make no word."""
    return _sieve_bits(key) & ~sieve[_sieve_cell(sieve, key)] == 0


@hot
def _completion_cells(completions: np.ndarray, key: int) -> tuple[np.uint64, np.uint64]:
    """Two cells, both of which have the key's bits. They lie together, so they cost one visit to memory."""
    cell = key >> 12 & len(completions) - 1
    return np.uint64(cell), np.uint64(cell ^ (key & CELLS_IN_A_CACHE_LINE - 1 | 1))


@hot
def face_bit(face: int) -> int:
    return 1 << face % FACE_BITS


@hot
def completions_of(completions: np.ndarray, key: int) -> int:
    """The `face_bit` of each letter that makes a word with these, and perhaps of a few others."""
    first, second = _completion_cells(completions, key)
    return completions[first] & completions[second]


@hot
def send_for(words: WordMap, key: int, has_blank: bool) -> None:
    """Have the processor fetch what is first asked about a key, while it gets on with other work."""
    if has_blank:
        prefetch(words.completions, _completion_cells(words.completions, key)[0])
    else:
        prefetch(words.sieve, _sieve_cell(words.sieve, key))


@hot
def faces_with(bits: int) -> int:
    return bits | bits << FACE_BITS | bits << 2 * FACE_BITS


@hot
def shelf_of(shelves: np.ndarray, key: int) -> int:
    return key >> 32 & len(shelves) - 2


@kernel
def _file_words(
    cells: np.ndarray, sieve: np.ndarray, completions: np.ndarray, shelves: np.ndarray, entries: np.ndarray
) -> None:
    """Walk the graph twice: to count each shelf's words, then to fill each shelf from its end."""
    states, untried, keys = (
        np.empty(SIZE + 1, np.int64),
        np.empty(SIZE + 1, np.int64),
        np.zeros(SIZE + 1, np.int64),
    )
    faces = np.empty(SIZE + 1, np.int64)
    for filling in range(2):
        states[0], untried[0], length = root(cells), letters_from(cells, root(cells)), 0
        while length >= 0:
            if length == SIZE or not untried[length]:
                length -= 1
                continue
            faces[length] = lowest_bit(untried[length])
            untried[length] &= untried[length] - 1
            state, key = step(cells, states[length], faces[length]), keys[length] + KEYS[faces[length]]
            length += 1
            states[length], untried[length], keys[length] = state, letters_from(cells, state), key
            if not ends_word(cells, state):
                continue
            shelf = shelf_of(shelves, key)
            shelves[shelf] += -1 if filling else 1
            if filling:
                sieve[_sieve_cell(sieve, key)] |= _sieve_bits(key)
                entries[shelves[shelf]].key = key
                for i in range(length):
                    entries[shelves[shelf]].faces[i] = faces[i]
                    for cell in _completion_cells(completions, key - KEYS[faces[i]]):
                        completions[cell] |= face_bit(faces[i])
        for shelf in range(1, 0 if filling else len(shelves)):
            shelves[shelf] += shelves[shelf - 1]
