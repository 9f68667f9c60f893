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

# Scratch rows of `anagrams`: each depth's state, letters to try and tile taken, then the rack's counts.
STATE, UNTRIED, TAKEN, HELD = 0, 256, 512, 768
SCRATCH_SIZE = HELD + BLANK_CODE + 2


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
def anagrams(cells: np.ndarray, rack: bytes, scratch: np.ndarray, out: np.ndarray) -> int:
    """Write each word that the rack can make; return the bytes used, or -1 if `out` is too small.

    A blank is spent only when the letter itself has run out, so each word is reached once.
    """
    word = out[len(out) - MAX_WORD_LENGTH - 1 :]
    room = len(out) - 2 * (MAX_WORD_LENGTH + 1)
    scratch[HELD:] = 0
    in_hand = 0
    for tile in rack:
        scratch[HELD + tile] += 1
        if tile < MAX_LETTERS:
            in_hand |= 1 << tile
    blanks = scratch[HELD + BLANK_CODE]
    used, depth, state = 0, 0, root(cells)
    untried = letters_from(cells, state) & (-1 if blanks else in_hand)
    while True:
        while not untried:
            if not depth:
                return used
            depth -= 1
            state, untried, tile = scratch[STATE + depth], scratch[UNTRIED + depth], scratch[TAKEN + depth]
            if tile == BLANK_CODE:
                blanks += 1
            else:
                scratch[HELD + tile] += 1
                in_hand |= 1 << tile
        letter = lowest_bit(untried)
        untried &= untried - 1
        child = nth_child(cells, state, arc_of(letters_from(cells, state), letter))
        word[depth] = letter
        if ends_word(cells, child):
            if used > room:
                return -1
            for i in range(depth + 1):
                out[used + i] = word[i]
            out[used + depth + 1] = END
            used += depth + 2
        held = scratch[HELD + letter]
        left = in_hand & ~(1 << letter) if held == 1 else in_hand
        onward = letters_from(cells, child) & (-1 if blanks > (held == 0) else left)
        if onward:
            scratch[STATE + depth], scratch[UNTRIED + depth] = state, untried
            scratch[TAKEN + depth] = letter if held else BLANK_CODE
            scratch[HELD + letter] -= held > 0
            blanks -= held == 0
            state, untried, in_hand, depth = child, onward, left, depth + 1
