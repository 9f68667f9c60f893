"""The worth of every leave of a rack. `solver.scrabble.equity` explains the model."""

import numpy as np

from solver.kernel import kernel, lowest_bit, popcount
from solver.scrabble.tiles import CODES, RACK_SIZE

# With the bag empty, a play that does not go out gives the opponent the chance to.
NOT_OUT_PENALTY = 10


@kernel
def leave_worths(
    rack: np.ndarray, unseen: np.ndarray, bag: int, weights: np.ndarray, values: np.ndarray
) -> np.ndarray:
    """What equity adds to a play's score, for each set of the rack's slots that a play could use."""
    full = (1 << len(rack)) - 1
    worths = np.zeros(full + 1)
    pool, points, all_pairs = 0, 0, 0.0
    with_draw = np.zeros(CODES)  # Each tile's weights with all the unseen ones.
    for tile in range(CODES):
        if unseen[tile]:
            pool, points = pool + unseen[tile], points + unseen[tile] * values[tile]
            for other in range(CODES):
                with_draw[other] += unseen[tile] * weights[tile, other]
    if not bag:
        for used in range(full - 1, -1, -1):
            slot = lowest_bit(~used)
            worths[used] = worths[used | 1 << slot] - 2 * values[rack[slot]]
        for used in range(full):
            worths[used] -= NOT_OUT_PENALTY
        worths[full] = 2 * points * RACK_SIZE / max(pool, RACK_SIZE)
        return worths
    for tile in range(CODES):
        all_pairs += unseen[tile] * (with_draw[tile] - weights[tile, tile])
    mean_pair = all_pairs / max(pool * (pool - 1), 1)
    for used in range(full + 1):
        drawn = RACK_SIZE - popcount(full & ~used)
        worth = (drawn * (drawn - 1) - RACK_SIZE * (RACK_SIZE - 1)) / 2 * mean_pair
        for slot in range(len(rack)):
            if not used >> slot & 1:
                worth += drawn * with_draw[rack[slot]] / max(pool, 1)
                for earlier in range(slot):
                    worth += 0.0 if used >> earlier & 1 else weights[rack[slot], rack[earlier]]
        worths[used] = worth
    return worths
