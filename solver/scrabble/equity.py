"""What the tiles kept are worth.

A full rack is worth the sum of a learned weight for each of its 21 pairs of tiles. A leave is worth
the average of that over the draws from the unseen tiles, less the average for keeping nothing.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from solver.arrayfile import frozen
from solver.kernel import kernel, lowest_bit, popcount
from solver.scrabble.tiles import BLANK_BIT, RACK_SIZE, TileSet
from solver.search import Json

CODES = BLANK_BIT + 1
# With the bag empty, a play that does not go out gives the opponent the chance to.
NOT_OUT_PENALTY = 10
NO_WEIGHTS = frozen(np.zeros((CODES, CODES)))


@dataclass(frozen=True, eq=False)
class Leaves:
    tiles: tuple[str, ...]
    pairs: tuple[float, ...]  # In the order of `combinations_with_replacement(tiles, 2)`.

    @classmethod
    def from_json(cls, data: Json) -> "Leaves":
        return cls(tuple(data["tiles"]), tuple(data["pairs"]))

    def to_json(self) -> Json:
        return {"tiles": list(self.tiles), "pairs": list(self.pairs)}

    def weights(self, tiles: TileSet) -> np.ndarray:
        """By the codes of a tile set that has these tiles."""
        codes = np.array(list(tiles.encode(self.tiles)))
        first, second = codes[np.array(np.triu_indices(len(codes)))]
        weights = np.zeros((CODES, CODES))
        weights[first, second] = weights[second, first] = self.pairs
        return frozen(weights)


@cache
def english_leaves() -> Leaves:
    return Leaves.from_json(json.loads((files(__package__) / "data" / "english-leaves.json").read_bytes()))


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
