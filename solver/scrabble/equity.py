"""What equity has learned: what the tiles kept are worth, and the network of its board sense.

A full rack is worth the sum of a learned weight for each of its 21 pairs of tiles. A leave is worth
the average of that over the draws from the unseen tiles, less the average for keeping nothing.
"""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from solver.arrayfile import frozen
from solver.scrabble._kernels.sense import UNITS
from solver.scrabble.tiles import CODES, TileSet
from solver.search import Json

NO_WEIGHTS = frozen(np.zeros((CODES, CODES)))
NO_NETWORK = frozen(np.zeros((0, UNITS), np.float32))


@dataclass(frozen=True, eq=False)
class Leaves:
    tiles: tuple[str, ...]
    pairs: tuple[float, ...]  # In the order of `combinations_with_replacement(tiles, 2)`.

    @classmethod
    def from_json(cls, data: Json) -> "Leaves":
        return cls(tuple(data["tiles"]), tuple(data["pairs"]))

    def to_json(self) -> Json:
        return {"tiles": list(self.tiles), "pairs": list(self.pairs)}

    @lru_cache(maxsize=16)  # noqa: B019
    def weights(self, tiles: TileSet) -> np.ndarray:
        """By the codes of a tile set that has these tiles."""
        codes = np.array(list(tiles.encode(self.tiles)))
        first, second = codes[np.array(np.triu_indices(len(codes)))]
        weights = np.zeros((CODES, CODES))
        weights[first, second] = weights[second, first] = self.pairs
        return frozen(weights)


@cache
def english_leaves(ruleset: str) -> Leaves:
    """The values that are shipped for a rule set's English tiles."""
    shipped = json.loads((files(__package__) / "data" / "english-leaves.json").read_bytes())
    return Leaves.from_json(shipped[ruleset])


@cache
def english_network() -> np.ndarray:
    """One serves every rule set."""
    with (files(__package__) / "data" / "english-board-sense.npy").open("rb") as shipped:
        return frozen(np.load(shipped).astype(np.float32))
