"""Kernels that answer questions by walking the word graph."""

import numpy as np

from solver.kernel import kernel, lowest_bit
from solver.lexicon.alphabet import BLANK_CODE, END, MAX_LETTERS
from solver.lexicon.cells import (
    MAX_WORD_LENGTH,
    NO_STATE,
    arc_of,
    ends_word,
    letters_from,
    nth_child,
    root,
    step,
    words_from,
)

# Scratch rows of `anagrams`: each depth's state, letters to try, letters in hand and tile taken;
# then the rack's counts.
STATE, UNTRIED, IN_HAND, TAKEN, HELD = range(0, 5 * 256, 256)
SCRATCH_SIZE = HELD + BLANK_CODE + 2
# An unsigned index spares Numba's test for a negative one.
at = np.uint64
SHORT = 7


@kernel
def holds(cells: np.ndarray, word: bytes) -> bool:
    state = root(cells)
    for letter in word:
        state = step(cells, state, letter) if letter < END else NO_STATE
        if state == NO_STATE:
            return False
    return ends_word(cells, state)


@kernel
def find_indexes(cells: np.ndarray, codes: np.ndarray, indexes: np.ndarray) -> None:
    """Each word's place in the graph's order, or -1."""
    word, state, before = 0, root(cells), 0
    for letter in codes:
        if letter == END:
            indexes[word] = before if state != NO_STATE and ends_word(cells, state) else -1
            word, state, before = word + 1, root(cells), 0
        elif letter > END or state == NO_STATE:
            state = NO_STATE
        else:
            before += ends_word(cells, state)
            for arc in range(arc_of(letters_from(cells, state), letter)):
                before += words_from(cells, nth_child(cells, state, arc))
            state = step(cells, state, letter)


@kernel
def spell(cells: np.ndarray, indexes: np.ndarray, longest: int) -> np.ndarray:
    """The words at those places in the graph's order."""
    out = np.empty(len(indexes) * (longest + 1), np.uint8)
    used = 0
    for index in indexes:
        state, skip = root(cells), index
        while skip or not ends_word(cells, state):
            skip -= ends_word(cells, state)
            letters, arc = letters_from(cells, state), 0
            while skip >= words_from(cells, nth_child(cells, state, arc)):
                skip -= words_from(cells, nth_child(cells, state, arc))
                letters &= letters - 1
                arc += 1
            out[used] = lowest_bit(letters)
            used += 1
            state = nth_child(cells, state, arc)
        out[used] = END
        used += 1
    return out[:used]


@kernel
def word_lengths(cells: np.ndarray) -> np.ndarray:
    """The length of every word, in the graph's order."""
    lengths = np.empty(words_from(cells, root(cells)), np.uint8)
    states = np.empty(MAX_WORD_LENGTH + 1, np.int64)
    untried = np.empty(MAX_WORD_LENGTH + 1, np.int64)
    states[0], untried[0] = root(cells), letters_from(cells, root(cells))
    word, depth = 0, 0
    while depth >= 0:
        if not untried[depth]:
            depth -= 1
            continue
        state = step(cells, states[depth], lowest_bit(untried[depth]))
        untried[depth] &= untried[depth] - 1
        depth += 1
        states[depth], untried[depth] = state, letters_from(cells, state)
        if ends_word(cells, state):
            lengths[word] = depth
            word += 1
    return lengths


@kernel
def anagrams(cells: np.ndarray, rack: bytes, spelling: bytes, scratch: np.ndarray, out: bytearray) -> int:
    """Write each word that the rack can make; return the bytes used, or -1 if `out` is too small.

    `spelling` gives the byte to write for each code.
    A blank is spent only when the letter itself has run out, so each word is reached once.
    """
    for tile in range(BLANK_CODE + 1):
        scratch[HELD + tile] = 0
    in_hand = 0
    for tile in rack:
        scratch[HELD + tile] += 1
        in_hand |= (tile < MAX_LETTERS) << (tile & MAX_LETTERS - 1)
    blanks, room = scratch[HELD + BLANK_CODE], len(out) - 2 * (MAX_WORD_LENGTH + 1)
    used, depth, state = 0, 0, root(cells)
    untried = letters_from(cells, state) & (-1 if blanks else in_hand)
    while True:
        while not untried:
            if not depth:
                return used
            depth -= 1
            state, untried = scratch[at(STATE + depth)], scratch[at(UNTRIED + depth)]
            in_hand, tile = scratch[at(IN_HAND + depth)], scratch[at(TAKEN + depth)]
            scratch[at(HELD + tile)] += 1
            blanks += tile == BLANK_CODE
        letter = lowest_bit(untried)
        untried &= untried - 1
        child = nth_child(cells, state, arc_of(letters_from(cells, state), letter))
        # The word so far always stands at the end of `out`. Keeping it starts the next one as a copy.
        out[at(used + depth)] = spelling[at(letter)]
        if ends_word(cells, child):
            start, used = used, used + depth + 2
            if used > room:
                return -1
            out[at(used - 1)] = spelling[END]
            # A copy of fixed length has no branch to mispredict.
            for i in range(SHORT):
                out[at(used + i)] = out[at(start + i)]
            for i in range(SHORT, depth + 1):
                out[at(used + i)] = out[at(start + i)]
        held = scratch[at(HELD + letter)]
        left = in_hand & ~((held == 1) << letter)
        onward = letters_from(cells, child) & (-1 if blanks > (held == 0) else left)
        if onward:
            tile = letter if held else BLANK_CODE
            scratch[at(STATE + depth)], scratch[at(UNTRIED + depth)] = state, untried
            scratch[at(IN_HAND + depth)], scratch[at(TAKEN + depth)] = in_hand, tile
            scratch[at(HELD + tile)] -= 1
            blanks -= held == 0
            state, untried, in_hand, depth = child, onward, left, depth + 1
