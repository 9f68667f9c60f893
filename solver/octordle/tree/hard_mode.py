"""The tree search's kernels for hard mode. `letters` has a row for each guess."""

import numpy as np

from solver.kernel import inline, kernel
from solver.octordle.colouring import COLOURINGS, WORD_LENGTH
from solver.octordle.tree.kernels import split

GREY, YELLOW = 0, 1


@kernel
def keeping_hints(letters: np.ndarray, allowed: np.ndarray, guess: int, colouring: int) -> np.ndarray:
    """Those of the allowed guesses that keep this colouring's greens in place, and use its yellows."""
    kept, count = allowed.copy(), len(allowed)
    for place in range(WORD_LENGTH):
        letter, colour, marked = letters[guess, place], colouring // 3**place % 3, 0
        if colour == GREY:
            continue
        for other in range(WORD_LENGTH):
            marked += letters[guess, other] == letter and colouring // 3**other % 3 != GREY
        before, count = count, 0
        for word in kept[:before]:
            copies = 0
            for other in range(WORD_LENGTH):
                copies += letters[word, other] == letter
            kept[count] = word
            count += (copies >= marked) & ((colour == YELLOW) | (letters[word, place] == letter))
    return kept[:count].copy()


@kernel
def narrowed(table: np.ndarray, group: np.ndarray, guesses: np.ndarray) -> np.ndarray:
    part = np.empty((len(group), len(guesses)), np.uint8)
    for row in range(len(group)):
        for column in range(len(guesses)):
            part[row, column] = table[group[row], guesses[column]]
    return part


@kernel
def safe_in_three(
    table: np.ndarray,
    own: np.ndarray,
    weights: np.ndarray,
    letters: np.ndarray,
    group: np.ndarray,
    allowed: np.ndarray,
    guesses: np.ndarray,
) -> np.ndarray:
    """Those of the guesses after which, whatever the colours, one more guess tells the answer."""
    safe = np.ones(len(guesses), np.bool_)
    for at, guess in enumerate(guesses):
        _, parted, parts = split(table, own, weights, group, guess, np.int64(3))
        for colouring, start, stop, _floor in parts:
            if not _any_tells_apart(
                table, parted[start:stop], keeping_hints(letters, allowed, guess, colouring)
            ):
                safe[at] = False
                break
    return guesses[safe]


@inline
def _any_tells_apart(table: np.ndarray, group: np.ndarray, guesses: np.ndarray) -> bool:
    shown_by = np.full(COLOURINGS, -1)
    for guess in guesses:
        for member in group:
            if shown_by[table[member, guess]] == guess:
                break
            shown_by[table[member, guess]] = guess
        else:
            return True
    return False
