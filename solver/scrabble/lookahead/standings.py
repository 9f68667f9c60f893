"""`Standings`: the trials that a pre-endgame search has made, and what they say of each play."""

import base64
import io
from dataclasses import dataclass, fields

import numpy as np

from solver.scrabble.lookahead.replies import tiles_laid
from solver.scrabble.lookahead.trials import POINT, TRIAL, UNTRIED, WEIGHED, chances_of
from solver.scrabble.tiles import RACK_SIZE

# A player who looks ahead does about this many points better than one who replies by equity, but for a bingo.
LOOKING_AHEAD = 3
# The reply to a play that leaves tiles in the bag is only a guess. So a win that plain play would throw away
# counts this much less towards that play's promise.
FRAGILE = 0.25
# Once a deeper search has seen this many bags, half of what it changed is taken to hold for the others.
HALF_TRUSTED = 12
# On a few bags a play's wins say little, so each point of its lead and its equity counts for up to this much.
EARLY_POINT = 0.004
FEW_BAGS = 4


@dataclass
class Standings:
    """A row for each play that has passed the screen."""

    places: np.ndarray  # Among all the plays.
    equities: np.ndarray
    keeps_a_secret: np.ndarray  # The play leaves tiles in the bag.
    steps: np.ndarray  # How many it has been taken through.
    trials: np.ndarray  # By row, bag and order.
    changes: np.ndarray  # By row and bag: what its latest search did to its chance, in the stage in hand.

    @classmethod
    def of(
        cls, first: int, equities: np.ndarray, keeps_a_secret: np.ndarray, trials: np.ndarray
    ) -> "Standings":
        """For plays from the first place on, and their trials with the first few bags."""
        steps, changes = np.full(len(trials), trials.shape[1]), np.full(trials.shape, np.nan)
        return cls(
            first + np.arange(len(trials)), equities, keeps_a_secret, steps, trials[:, :, None], changes
        )

    @property
    def rows(self) -> np.ndarray:
        return np.arange(len(self))

    @property
    def _arrays(self) -> dict[str, np.ndarray]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(self.places)

    def only(self, rows: np.ndarray) -> "Standings":
        return Standings(*(array[rows] for array in self._arrays.values()))

    def joined(self, other: "Standings") -> "Standings":
        """The other is of plays that have only been screened."""
        other.make_room(*self.trials.shape[1:])
        pairs = zip(self._arrays.values(), other._arrays.values(), strict=True)
        return Standings(*map(np.concatenate, pairs))

    def saved(self) -> str:
        """As text that another process can carry on from."""
        np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **self._arrays)
        return base64.b64encode(file.getvalue()).decode()

    @classmethod
    def loaded(cls, saved: str) -> "Standings":
        return cls(**np.load(io.BytesIO(base64.b64decode(saved))))

    def make_room(self, bags: int, orders: int) -> None:
        rows, old_bags, old_orders = self.trials.shape
        if bags > old_bags or orders > old_orders:
            trials = np.zeros((rows, max(bags, old_bags), max(orders, old_orders)), TRIAL)
            changes = np.full(trials.shape[:2], np.nan)
            trials[:, :old_bags, :old_orders], changes[:, :old_bags] = self.trials, self.changes
            self.trials, self.changes = trials, changes

    def record(self, rows: np.ndarray, bag: int, found: np.ndarray) -> None:
        """By row and order. A search that is cut short takes nothing from what has been proven."""
        orders = slice(found.shape[1])
        old = self.trials[rows, bag, orders]
        stands = old["decided"] & (np.sign(old["lead"]) != np.sign(found["lead"]))
        found["lead"][stands] = old["lead"][stands]
        found["decided"] |= old["decided"]
        found["proven"] |= old["proven"]
        self.trials[rows, bag, orders] = found

    def mean_in_bags(self, rows: np.ndarray, figures: np.ndarray, bags: slice = slice(None)) -> np.ndarray:
        """Of figures for those rows' trials, over the orders tried. NaN for a bag that has none."""
        is_tried = self.trials["depth"][rows, bags] != UNTRIED
        counts = is_tried.sum(axis=-1)
        return np.where(counts, (figures * is_tried).sum(axis=-1) / np.maximum(counts, 1), np.nan)

    def chances(self, rows: np.ndarray, bags: slice = slice(None)) -> np.ndarray:
        """For each row and bag."""
        trials = self.trials[rows, bags]
        is_unweighed = self.keeps_a_secret[rows, None, None] & (trials["depth"] < WEIGHED)
        is_unweighed &= tiles_laid(trials["reply_laid"], trials["reply_where"]) < RACK_SIZE
        return self.mean_in_bags(rows, chances_of(trials, LOOKING_AHEAD * is_unweighed), bags)

    def estimates(self, rows: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each row's chance of winning and mean lead, over the bags that have a weight."""
        bags, shares = slice(len(weights)), weights / weights.sum()
        changes = self.changes[rows, bags]
        is_seen = ~np.isnan(changes)
        seen, changed = is_seen @ shares, np.nan_to_num(changes) @ shares
        trust = is_seen.sum(axis=1) / (is_seen.sum(axis=1) + HALF_TRUSTED)
        chances = self.chances(rows, bags) @ shares + trust * changed / np.maximum(seen, 1e-9) * (1 - seen)
        return chances.clip(0, 1), self.mean_in_bags(rows, self.trials["lead"][rows, bags], bags) @ shares

    def bags_tried(self, rows: np.ndarray) -> int:
        """By all of these rows."""
        return int((self.trials["depth"][rows, :, 0] != UNTRIED).sum(axis=1).min())

    def promise(
        self, rows: np.ndarray, chances: np.ndarray, leads: np.ndarray, weights: np.ndarray
    ) -> np.ndarray:
        early = EARLY_POINT * max(1 - weights.sum(), 0) * FEW_BAGS / (FEW_BAGS + len(weights))
        bags = slice(len(weights))
        trials = self.trials[rows, bags]
        is_fragile = (
            (trials["lead"] > 0) & (trials["plain_lead"] <= 0) & self.keeps_a_secret[rows, None, None]
        )
        fragile = self.mean_in_bags(rows, is_fragile, bags) @ weights / weights.sum()
        return chances - FRAGILE * fragile + POINT * leads + early * (leads + self.equities[rows])
