"""The word graph's layout, and the steps that every kernel takes through it.

The graph is one uint32 array. A state is the offset of its record:

    letters 0-31 | letters 32-63 | words from here << 1, + 1 if a word ends here | a state for each letter

A step is one popcount and one load, nearly always within a cache line. Cell 0 holds the root,
so 0 is free to mean "no state".
"""

import numpy as np

from solver.kernel import inline, popcount

NO_STATE = 0
HEAD = 3
MAX_WORD_LENGTH = 255


@inline
def root(cells: np.ndarray) -> int:
    return _load(cells, 0)


@inline
def letters_from(cells: np.ndarray, state: int) -> int:
    """The letters with an arc out of `state`, a bit each."""
    return _load(cells, state) | _load(cells, state + 1) << 32


@inline
def ends_word(cells: np.ndarray, state: int) -> bool:
    return _load(cells, state + 2) & 1 != 0


@inline
def words_from(cells: np.ndarray, state: int) -> int:
    return _load(cells, state + 2) >> 1


@inline
def nth_child(cells: np.ndarray, state: int, arc: int) -> int:
    return _load(cells, state + HEAD + arc)


@inline
def arc_of(letters: int, letter: int) -> int:
    """Which of a state's arcs carries `letter`, given `letters_from` that state."""
    return popcount(letters & ~(-1 << letter))


@inline
def step(cells: np.ndarray, state: int, letter: int) -> int:
    """The state after `letter`, a code below 64, or NO_STATE."""
    letters = letters_from(cells, state)
    return nth_child(cells, state, arc_of(letters, letter)) if letters >> letter & 1 else NO_STATE


@inline
def _load(cells: np.ndarray, offset: int) -> int:
    # An unsigned index spares Numba's test for a negative one.
    return np.int64(cells[np.uint64(offset)])  # type: ignore[return-value]
