"""`Bags`: every set of tiles that a small bag could hold, and how likely each is."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from solver.scrabble.lookahead.inference import Inference
from solver.scrabble.lookahead.outlook import Outlook

MOST_ORDERS = 6  # Of drawing two tiles from four.


@dataclass(frozen=True)
class Bags:
    """They come in a random order, so that the first few are a fair sample."""

    codes: np.ndarray  # A row for each, shuffled too.
    ways: np.ndarray  # Of choosing its tiles from the unseen ones.
    chances: np.ndarray

    @classmethod
    def of(cls, outlook: Outlook, inference: Inference | None, seed: int) -> "Bags":
        hidden, size, random = outlook.hidden_codes, outlook.turn.bag, np.random.default_rng(seed)
        chosen = np.array(list(combinations(range(len(hidden)), size)), int, ndmin=2)
        codes, same_as, ways = np.unique(hidden[chosen], axis=0, return_inverse=True, return_counts=True)
        chances: np.ndarray = ways / len(chosen)
        if inference:
            is_in_bag = (chosen[:, :, None] == np.arange(len(hidden))).any(axis=1)
            chances = np.bincount(same_as, inference.chances_of_bags(is_in_bag))
        order = random.permutation(len(codes))
        return cls(random.permuted(codes[order], axis=1), ways[order], chances[order])

    def __len__(self) -> int:
        return len(self.codes)

    def orders(self, bag: int | slice, drawn: int) -> np.ndarray:
        """One bag, with each choice of so many of its tiles at the end. The first order is its own."""
        return self.codes[bag][..., _orders(self.codes.shape[1], drawn)]


@cache
def _orders(size: int, drawn: int) -> np.ndarray:
    left = combinations(range(size), max(size - drawn, 0))
    return np.array([[*rest, *sorted(set(range(size)) - set(rest))] for rest in left], int, ndmin=2)
