"""Leave values from self-play, by fitted value iteration.

Each round plays games with the values so far. On their boards it tries random racks, and fits the equity
of each rack's best play to the rack's tiles and pairs of tiles. Random racks, unlike the ones that a good
player keeps, say what a bad leave costs too.
"""

from itertools import combinations

import numpy as np

from solver.errors import PuzzleError, require_range
from solver.lexicon import BLANK, Lexicon
from solver.messages.scrabble import Say
from solver.scrabble._kernels.best import best_play, new_desk
from solver.scrabble._kernels.engine import CENTS, rules_record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble.equity import NO_NETWORK, Leaves
from solver.scrabble.finder import PlayFinder
from solver.scrabble.rules import PLAYERS, Ruleset
from solver.scrabble.selfplay import play_out
from solver.scrabble.tiles import CODES, EVERY_CODE, RACK_SIZE
from solver.search import Json, Search

DEFAULT_GAMES = 4000
MIN_GAMES, MAX_GAMES = 10, 50_000
GAMES_IN_PART = 50
# Each round's share of the games. The early ones only have to get near.
ROUND_SHARES = (0.05, 0.05, 0.1, 0.1, 0.2, 0.5)
RACKS_ON_A_BOARD = 8
# Pulls the weight of a pair that is seldom seen towards 0, as this many racks would.
RIDGE = 10.0
# Fits are summed as whole thousandths, so that the order of merging cannot matter.
UNIT = 1000


class LeaveLearning(Search):
    """Its result is `Leaves.to_json()`, with the `games` played and the `worths` of single tiles."""

    def __init__(self, lexicon: Lexicon, rules: Ruleset, games: int = DEFAULT_GAMES, seed: int = 0) -> None:
        require_range("games", Say.games_range, games, MIN_GAMES, MAX_GAMES)
        if not rules.tiles.is_known:
            raise PuzzleError("dictionary", Say.no_tiles_to_play())
        self.lexicon, self.rules, self.games, self.seed = lexicon, rules, games, seed
        self.tiles = (*rules.tiles.faces, BLANK)

    def plan(self) -> list[int]:
        return [max(1, round(self.games * share / GAMES_IN_PART)) for share in ROUND_SHARES]

    def run_part(self, part: int, so_far: Json) -> Json:
        parts = sum(self.plan())
        round_ = int(np.searchsorted(np.cumsum(self.plan()), part, side="right"))
        finder = PlayFinder(self.lexicon, self.rules, self._leaves(so_far, round_ - 1))
        games = len(range(part, self.games, parts))
        racks, equities = _sample(finder, games, np.random.default_rng([self.seed, part]))
        places = np.searchsorted(np.frombuffer(self.rules.tiles.encode(self.tiles), np.uint8), racks)
        pairs = _fit(places, equities, len(self.tiles))
        return {
            str(round_): {"parts": 1, "games": games, "sums": (pairs * UNIT).round().astype(int).tolist()}
        }

    def merge(self, so_far: Json, outcome: Json) -> Json:
        merged = dict(so_far or {})
        for round_, fit in outcome.items():
            before = merged.get(round_, dict.fromkeys(fit, 0))
            merged[round_] = {key: np.add(before[key], fit[key]).tolist() for key in fit}
        return merged

    def result(self, so_far: Json) -> Json:
        leaves = self._leaves(so_far, len(so_far or {}) - 1)
        games = sum(fit["games"] for fit in (so_far or {}).values())
        return {**leaves.to_json(), "games": games, "worths": tile_worths(leaves, self.rules)}

    def _leaves(self, so_far: Json, round_: int) -> Leaves:
        if round_ < 0:
            return Leaves(self.tiles, (0.0,) * (len(self.tiles) * (len(self.tiles) + 1) // 2))
        fit = so_far[str(round_)]
        return Leaves(self.tiles, tuple(round(total / UNIT / fit["parts"], 3) for total in fit["sums"]))


def tile_worths(leaves: Leaves, rules: Ruleset) -> dict[str, float]:
    """What keeping each tile alone is worth, with all the others unseen."""
    tiles, weights, worths = rules.tiles, leaves.weights(rules.tiles), {}
    for tile in leaves.tiles:
        rack = np.array([tiles.codes[tile]], np.uint8)
        unseen = tiles.counts_without(rack)
        kept = leave_worths(rack, unseen, RACK_SIZE, PLAYERS, weights, rules_record(rules))[0]
        worths[tile] = round(float(kept), 1)
    return worths


def _sample(finder: PlayFinder, games: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Racks from a full bag, and the equity of each one's best play on a board from self-play."""
    engine = finder.engine(finder.rules)._replace(network=NO_NETWORK)
    desk, counts = new_desk(), finder.rules.tiles.count_table
    bag = EVERY_CODE.repeat(counts)
    after_the_deal = len(bag) - PLAYERS * RACK_SIZE
    exchangeable = finder.rules.most_exchanged(after_the_deal)
    racks, equities = [], []
    for seed in random.integers(1 << 62, size=games).tolist():
        before = play_out(finder, seed).before
        for board in before["board"][before["in_bag"] > 0]:
            for _ in range(RACKS_ON_A_BOARD):
                rack = np.sort(random.permutation(bag)[:RACK_SIZE])
                unseen = counts - np.bincount(rack, minlength=CODES)
                worths = leave_worths(rack, unseen, after_the_deal, PLAYERS, engine.weights, engine.rules)
                knowledge = rack, unseen, after_the_deal, 0
                laid, _where, equity = best_play(desk, board, knowledge, worths, exchangeable, engine)
                racks.append(rack)
                equities.append(equity / CENTS if laid else worths[0])
    return np.array(racks), np.array(equities)


def _fit(racks: np.ndarray, equities: np.ndarray, kinds: int) -> np.ndarray:
    """The pairs' weights by ridge regression, for racks of tiles numbered from 0 and sorted."""
    first, second = np.triu_indices(kinds)
    column = np.zeros((kinds, kinds), np.int64)
    column[first, second] = kinds + np.arange(len(first))
    features, rows = np.zeros((len(racks), kinds + len(first))), np.arange(len(racks))
    for slot in range(RACK_SIZE):
        features[rows, racks[:, slot]] += 1
    for slot, other in combinations(range(RACK_SIZE), 2):
        features[rows, column[racks[:, slot], racks[:, other]]] += 1
    # Racks are compared on the same board, so how open a board is cancels out.
    by_board = features.reshape(-1, RACKS_ON_A_BOARD, features.shape[1])
    by_board -= by_board.mean(axis=1, keepdims=True)
    fitted = np.linalg.solve(features.T @ features + RIDGE * np.eye(features.shape[1]), features.T @ equities)
    # A tile is in six of its rack's pairs, so its own weight can be spread over them.
    return fitted[kinds:] + (fitted[first] + fitted[second]) / (RACK_SIZE - 1)
