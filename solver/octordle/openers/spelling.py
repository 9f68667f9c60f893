"""The words that a set of letters can spell, laid out for the kernels that use each letter once."""

from typing import NamedTuple

import numpy as np


class Spellings(NamedTuple):
    """Words of five different letters of a set, as `indexes` and with their `letters` as bits.

    The rarest letters have the lowest bits, so that searches branch least where it counts. The words
    whose lowest bit is b lie from `starts[b]` to `starts[b + 1]`, with anagrams side by side.
    """

    indexes: np.ndarray
    letters: np.ndarray
    starts: np.ndarray

    @classmethod
    def of(cls, words: np.ndarray, letters: np.ndarray) -> "Spellings":
        """From a row of letter codes for each word, and the codes of the set."""
        numbers = np.full(max(words.max(initial=0), letters.max()) + np.int64(1), -1)
        numbers[letters] = np.arange(len(letters))
        tiles = np.sort(numbers[words], axis=1)
        indexes = np.flatnonzero((tiles[:, 0] >= 0) & (np.diff(tiles, axis=1) > 0).all(axis=1))
        uses = np.bincount(tiles[indexes].ravel(), minlength=len(letters))
        bits = 1 << np.argsort(np.argsort(uses, kind="stable"))
        sets = bits[tiles[indexes]].sum(axis=1)
        order = np.lexsort((sets, sets & -sets))
        starts = np.searchsorted((sets & -sets)[order], 1 << np.arange(len(letters) + 1))
        return cls(indexes[order], sets[order], starts)
