"""Work on millions of words at once, as runs of codes and never as strings."""

from collections.abc import Iterator

import numpy as np

from solver.arrayfile import frozen
from solver.lexicon import walks
from solver.lexicon.alphabet import END, UNKNOWN, Alphabet
from solver.lexicon.graph import WORDS_AT_A_TIME, Lexicon


def indexes_of(lexicon: Lexicon, codes: np.ndarray) -> np.ndarray:
    """Each word's place in the lexicon, or -1."""
    indexes = np.empty(np.count_nonzero(codes == END), np.int64)
    walks.find_indexes(lexicon.cells, frozen(codes), indexes)
    return indexes


def spelled(lexicon: Lexicon, indexes: np.ndarray, alphabet: Alphabet) -> Iterator[np.ndarray]:
    """The lexicon's words at those places, some at a time, in the codes of another alphabet."""
    recode = np.full(END + 1, UNKNOWN, np.uint8)
    recode[: len(lexicon.alphabet)] = list(alphabet.encode(lexicon.alphabet.letters))
    recode[END] = END
    for start in range(0, len(indexes), WORDS_AT_A_TIME):
        some = indexes[start : start + WORDS_AT_A_TIME].astype(np.int64)
        yield recode[walks.spell(lexicon.cells, some, lexicon.longest)]


def places(words: Lexicon, within: Lexicon) -> np.ndarray:
    """For each word of one lexicon, its place in the other, or -1."""
    runs = spelled(words, np.arange(len(words)), within.alphabet)
    return np.concatenate([np.empty(0, np.int64), *(indexes_of(within, codes) for codes in runs)])
