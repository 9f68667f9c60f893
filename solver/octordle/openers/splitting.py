"""What the searches by words left and by entropy share."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solver.arrayfile import frozen
from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.colouring import Palette, colouring_table
from solver.octordle.openers import kernels
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.grouping import Grouping
from solver.octordle.openers.measures import group_costs
from solver.octordle.openers.ranking import NO_COST, OpenerSearch
from solver.octordle.openers.screening import Screen

# Rows are made a block at a time, so that they are still in the processor's cache when they are read.
CELLS_IN_A_BLOCK = 1 << 20


class SplitSearch(OpenerSearch):
    """Words are indexes into the pool."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        if len(pool.words) < pool.to_choose:
            raise PuzzleError("size", Say.too_few_to_choose(count=len(pool.words), needed=pool.to_choose))

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.pool.words, self.pool.answers)

    @cached_property
    def screen(self) -> Screen:
        return Screen(self.palette)

    @cached_property
    def steps(self) -> np.ndarray:
        return np.diff(group_costs(self.pool.objective))

    @cached_property
    def opening(self) -> Grouping:
        """What the fixed words leave. Answers with like letters are neighbours, and splits keep them so."""
        uses = np.bincount(self.palette.guesses.ravel())
        order = np.lexsort(self.presence(np.argsort(uses)))
        whole = Grouping(order.astype(np.uint16), np.array([len(order)], np.int64))
        return whole.split(colouring_table(self.pool.fixed, self.pool.answers))

    @property
    def block(self) -> int:
        return CELLS_IN_A_BLOCK // len(self.pool.answers)

    def after(self, words: Sequence[int]) -> Grouping:
        return self.opening.split(self.palette.table(list(words)))

    def presence(self, letters: np.ndarray) -> np.ndarray:
        """A row for each letter, like one of the colouring table, that says which answers have it."""
        return frozen((self.palette.places == letters[:, None, None]).any(axis=1).astype(np.uint8))

    def cost(self, grouping: Grouping) -> int:
        return int(group_costs(self.pool.objective)[grouping.sizes].sum())

    def costs(self, grouping: Grouping, words: np.ndarray, most: int = NO_COST) -> np.ndarray:
        """The cost with each word added to the grouping; not exact where it is above `most`."""
        costs = np.empty(len(words), np.int64)
        for start in range(0, len(words), self.block):
            block = slice(start, start + self.block)
            costs[block] = kernels.split_costs(self.palette.table(words[block]), *grouping, self.steps, most)
        return costs
