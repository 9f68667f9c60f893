"""The three measures of an opener, and the whole-number costs by which searches compare them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

import numpy as np

from solver.arrayfile import frozen
from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.colouring import COLOURINGS, WORD_LENGTH, colouring_table
from solver.octordle.lists import MAX_WORDS

# Logarithms are counted in 2^-40ths of a bit, which keeps n log n of the longest list within 63 bits.
BIT = 1 << 40
DECIMALS = 9


class Objective(StrEnum):
    COVERAGE = "coverage"
    WORDS_LEFT = "words_left"
    ENTROPY = "entropy"
    GUESSES = "guesses"  # It takes a search, so it is not among the `Measures`.

    @classmethod
    def named(cls, name: str) -> "Objective":
        try:
            return cls(name)
        except ValueError:
            raise PuzzleError("objective", Say.unknown_objective(choices=cls)) from None


@dataclass(frozen=True)
class Measures:
    coverage: int  # Green tiles, added over all the answers.
    words_left: float  # The answers that still fit a board afterwards, on average.
    entropy: float  # What the colours tell about a board, in bits.


@dataclass(frozen=True)
class LetterCount:
    letter: str
    total: int
    places: tuple[int, ...]


class Yardstick:
    """Measures openers against one list of answers."""

    def __init__(self, answers: Sequence[str]) -> None:
        self.answers = answers

    @cached_property
    def _places(self) -> list[Counter[str]]:
        text = "".join(self.answers)
        return [Counter(text[place::WORD_LENGTH]) for place in range(WORD_LENGTH)]

    def letter_counts(self, alphabet: str) -> list[LetterCount]:
        """The answers' letters, most frequent first, with ties in the alphabet's order."""
        rows = [(letter, tuple(counts[letter] for counts in self._places)) for letter in alphabet]
        counts = [LetterCount(letter, sum(places), places) for letter, places in rows if any(places)]
        return sorted(counts, key=lambda count: -count.total)

    def greens(self, word: str) -> int:
        return sum(counts[letter] for counts, letter in zip(self._places, word, strict=True))

    def coverage(self, words: Sequence[str]) -> int:
        """A letter tried twice in one place counts once."""
        tiles = {tile for word in words for tile in enumerate(word)}
        return sum(self._places[place][letter] for place, letter in tiles)

    def measure(self, words: Sequence[str]) -> Measures:
        return self.measure_all([words])[0]

    def measure_all(self, openers: Sequence[Sequence[str]]) -> list[Measures]:
        words = list({word for opener in openers for word in opener})
        rows = dict(zip(words, colouring_table(words, self.answers), strict=True))
        return [self._measure(opener, [rows[word] for word in opener]) for opener in openers]

    def _measure(self, words: Sequence[str], rows: list[np.ndarray]) -> Measures:
        colourings = np.zeros(len(self.answers), np.int64)
        for row in rows:
            colourings = colourings * COLOURINGS + row
        sizes = np.unique(colourings, return_counts=True)[1]
        total, costs = len(self.answers), group_costs(Objective.ENTROPY)
        entropy = int(costs[total] - costs[sizes].sum()) / (total * BIT)
        words_left = int(sizes @ sizes) / total
        return Measures(self.coverage(words), round(words_left, DECIMALS), round(entropy, DECIMALS))


@cache
def group_costs(objective: Objective) -> np.ndarray:
    """What a group of n answers that look alike adds to an opener's cost: n(n − 1), or n log n."""
    sizes = np.arange(MAX_WORDS + 1)
    return frozen(sizes * (_logarithms() if objective is Objective.ENTROPY else sizes - 1))


def _logarithms() -> np.ndarray:
    """Built from those of the primes, so that splits of equal entropy have exactly equal costs."""
    logarithms = np.zeros(MAX_WORDS + 1, np.int64)
    for prime in range(2, MAX_WORDS + 1):
        if logarithms[prime] == 0:
            power = prime
            while power <= MAX_WORDS:
                logarithms[power::power] += round(math.log2(prime) * BIT)
                power *= prime
    return logarithms
