"""Sorting plays, and picking the best."""

import numpy as np

from solver.kernel import kernel, popcount
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE, score_of, slots_used, with_slots


@kernel
def by_score(plays: np.ndarray, found: int) -> np.ndarray:
    """The first `found` plays, highest score first: a stable counting sort."""
    best = 0
    for play in range(found):
        best = max(best, score_of(plays[play, WHERE]))
    places = np.zeros(best + 1, np.uint64)
    for play in range(found):
        places[np.uint64(score_of(plays[play, WHERE]))] += np.uint64(1)
    ahead = np.uint64(0)
    for score in range(best, -1, -1):
        places[score], ahead = ahead, ahead + places[score]
    ranked = np.empty((found, 2), np.int64)
    for play in range(found):
        score_index = np.uint64(score_of(plays[play, WHERE]))
        place = places[score_index]
        places[score_index] += np.uint64(1)
        ranked[place, LAID], ranked[place, WHERE] = plays[play, LAID], plays[play, WHERE]
    return ranked


@kernel
def best_of(plays: np.ndarray, found: int, worths: np.ndarray, most_exchanged: int) -> tuple[int, int, float]:
    """The play or exchange of highest equity, and that equity. Failing either, a pass."""
    laid, where, best = 0, NOWHERE, -np.inf
    for play in range(found):
        equity = score_of(plays[play, WHERE]) + worths[slots_used(plays[play, LAID])]
        if equity > best:
            laid, where, best = plays[play, LAID], plays[play, WHERE], equity
    for used in range(len(worths) - 1, 0, -1):
        if worths[used] > best and popcount(used) <= most_exchanged:
            laid, where, best = with_slots(0, used), NOWHERE, worths[used]
    return laid, where, best if laid else worths[0]
