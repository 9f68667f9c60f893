"""Each answer's rivals: the earlier answers that an opener is likeliest to leave looking like it.

An opener's cost adds up, over the answers, a step that grows with the earlier answers that look the same.
Counting only rivals can therefore only lower it, which makes a floor under words left and entropy alike.
"""

from typing import NamedTuple

import numpy as np

from solver.kernel import kernel
from solver.octordle.openers.grouping import Grouping

RIVALS = 64
# Neighbours in a group have like letters, so in a very long list only the nearest are compared.
MAX_COMPARISONS = 8_000_000
NO_RIVAL = -1
FAR = 1 << 30


class Rivals(NamedTuple):
    """A row for each of the `answers`: its `rivals`, nearest first, and their `distances`."""

    answers: np.ndarray
    rivals: np.ndarray
    distances: np.ndarray

    @classmethod
    def of(cls, grouping: Grouping, traits: np.ndarray, weights: np.ndarray) -> "Rivals":
        """The distance between two answers is the weight of the traits that only one of them has."""
        answers = grouping.members.astype(np.int64)
        starts = np.repeat(np.cumsum(grouping.sizes) - grouping.sizes, grouping.sizes)
        firsts = np.maximum(starts, np.arange(len(answers)) - MAX_COMPARISONS // (len(answers) + 1))
        rivals, distances = (np.full((len(answers), RIVALS), none) for none in (NO_RIVAL, FAR))
        own = traits[answers]
        _find_nearest(answers, firsts, own, weights, weights[own].sum(axis=1), rivals, distances)
        return cls(answers, rivals, distances)

    def left_by(self, row: np.ndarray, count: int) -> "Rivals":
        """The nearest that a word's row of colourings leaves alike. The hardest answers come first."""
        rivals, distances = (np.full((len(self.answers), count), none) for none in (NO_RIVAL, FAR))
        _keep_alike(*self, row, rivals, distances)
        hard = np.flatnonzero(rivals[:, 0] != NO_RIVAL)
        order = hard[np.argsort(distances[hard, 0], kind="stable")]
        return Rivals(self.answers[order], rivals[order], distances[order])


@kernel
def _find_nearest(
    answers: np.ndarray,
    firsts: np.ndarray,
    traits: np.ndarray,
    weights: np.ndarray,
    totals: np.ndarray,
    rivals: np.ndarray,
    distances: np.ndarray,
) -> None:
    shared = np.zeros(len(weights), np.int64)
    for one in range(len(answers)):
        for trait in traits[one]:
            shared[trait] = weights[trait]
        for other in range(one - 1, firsts[one] - 1, -1):
            distance = totals[one] + totals[other]
            for at in range(traits.shape[1]):
                distance -= 2 * shared[traits[other, at]]
            place = rivals.shape[1] - 1
            if distance < distances[one, place]:
                while place and distance < distances[one, place - 1]:
                    rivals[one, place] = rivals[one, place - 1]
                    distances[one, place] = distances[one, place - 1]
                    place -= 1
                rivals[one, place], distances[one, place] = answers[other], distance
        for trait in traits[one]:
            shared[trait] = 0


@kernel
def _keep_alike(
    answers: np.ndarray,
    rivals: np.ndarray,
    distances: np.ndarray,
    row: np.ndarray,
    kept: np.ndarray,
    kept_distances: np.ndarray,
) -> None:
    for one in range(len(answers)):
        count = 0
        for at in range(rivals.shape[1]):
            if rivals[one, at] == NO_RIVAL or count == kept.shape[1]:
                break
            if row[rivals[one, at]] == row[answers[one]]:
                kept[one, count], kept_distances[one, count] = rivals[one, at], distances[one, at]
                count += 1
