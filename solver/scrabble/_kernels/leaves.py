"""The worth of every leave of a rack. `solver.scrabble.equity` explains the model."""

import numpy as np

from solver.kernel import kernel, popcount
from solver.scrabble._kernels.engine import Record
from solver.scrabble.tiles import CODES, RACK_SIZE

# With the bag empty, a play that does not go out gives the opponent the chance to.
NOT_OUT_PENALTY = 10


@kernel
def leave_worths(
    rack: np.ndarray, unseen: np.ndarray, bag: int, players: int, weights: np.ndarray, rules: Record
) -> np.ndarray:
    """What equity adds to a play's score, for each set of the rack's slots that a play could use."""
    values = rules.values
    full = (1 << len(rack)) - 1
    worths = np.zeros(full + 1)
    if rules.last_turns and not bag:
        return worths
    pool, points, all_pairs = 0, 0, 0.0
    with_draw = np.zeros(CODES)  # Each tile's weights with all the unseen ones.
    for tile in range(CODES):
        if unseen[tile]:
            pool, points = pool + unseen[tile], points + unseen[tile] * values[tile]
            for other in range(CODES):
                with_draw[other] += unseen[tile] * weights[tile, other]
    # For each set of slots kept: the sum over its tiles, over its pairs, and over its pairs with one more.
    singles, pairs, with_next = np.zeros(full + 1), np.zeros(full + 1), np.zeros(full + 1)
    for slot in range(len(rack)):
        single = with_draw[rack[slot]] / max(pool, 1) if bag else -2.0 * values[rack[slot]]
        for earlier in range(slot):
            for kept in range(1 << earlier):
                with_next[kept + (1 << earlier)] = with_next[kept] + weights[rack[slot], rack[earlier]]
        for kept in range(1 << slot):
            singles[kept + (1 << slot)] = singles[kept] + single
            pairs[kept + (1 << slot)] = pairs[kept] + with_next[kept]
    if not bag:
        for kept in range(full + 1):
            worths[full - kept] = singles[kept] - NOT_OUT_PENALTY
        # Going out gains every other rack, and an opponent loses one. Doubling comes to the same lead.
        mean_rack = points * RACK_SIZE / max(pool, RACK_SIZE * (players - 1), 1)
        worths[full] = players * mean_rack
        return worths
    for tile in range(CODES):
        all_pairs += unseen[tile] * (with_draw[tile] - weights[tile, tile])
    mean_pair = all_pairs / max(pool * (pool - 1), 1)
    for kept in range(full + 1):
        drawn = RACK_SIZE - popcount(kept)
        fewer_pairs = (drawn * (drawn - 1) - RACK_SIZE * (RACK_SIZE - 1)) / 2
        worths[full - kept] = pairs[kept] + drawn * singles[kept] + fewer_pairs * mean_pair
    return worths
