"""Sorting plays."""

import numpy as np

from solver.kernel import kernel
from solver.scrabble._kernels.packing import LAID, WHERE, score_of


@kernel
def by_score(plays: np.ndarray, found: int) -> np.ndarray:
    """The first `found` plays, highest score first: a stable counting sort."""
    best = 0
    for play in range(found):
        best = max(best, score_of(plays[play].where))
    places = np.zeros(best + 1, np.uint64)
    for play in range(found):
        places[np.uint64(score_of(plays[play].where))] += np.uint64(1)
    ahead = np.uint64(0)
    for score in range(best, -1, -1):
        places[score], ahead = ahead, ahead + places[score]
    ranked = np.empty((found, 2), np.int64)
    for play in range(found):
        score_index = np.uint64(score_of(plays[play].where))
        place = places[score_index]
        places[score_index] += np.uint64(1)
        ranked[place, LAID], ranked[place, WHERE] = plays[play].laid, plays[play].where
    return ranked
