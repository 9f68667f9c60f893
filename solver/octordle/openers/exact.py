"""The proven best word, or pair of words, by words left or entropy."""

import math
from abc import abstractmethod
from functools import cached_property

import numpy as np

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.openers import kernels
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.grouping import Grouping
from solver.octordle.openers.ranking import NO_COST, best_of, leaders_on, parts_for
from solver.octordle.openers.splitting import SplitSearch
from solver.search import Json

CELLS_IN_A_PART = 400_000_000
# A pair search's work is pairs × answers, of which pruning skips most.
WORDS_LEFT_WORK_IN_A_PART = 1.2e10
ENTROPY_WORK_IN_A_PART = 1.2e10
MAX_PAIR_WORK = 2e12
# Fewer answers than this are no quicker, since so many pairs tie that few can be dropped.
FEW_ANSWERS = 1_000
# More than rounding can move a sum of logarithms, for each answer.
ROUNDING = 64


class WordSearch(SplitSearch):
    """Tries every word."""

    def plan(self) -> list[int]:
        return [parts_for(len(self.pool.words) * len(self.pool.answers), CELLS_IN_A_PART)]

    def run_part(self, part: int, so_far: Json) -> Json:
        words = np.arange(part, len(self.pool.words), self.plan()[0])
        leaders = np.column_stack([self.costs(self.opening, words), words]).tolist()
        return {"leaders": best_of(leaders, self.criteria.limit)}


class PairSearch(SplitSearch):
    """Ranks the words, pairs each with every better one, and drops a pair once it cannot lead.

    A part takes every nth word of the ranking as the worse of the pair, which makes the parts equal.
    """

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        words, answers = len(pool.words), len(pool.answers)
        self.work = math.comb(words, 2) * max(answers, FEW_ANSWERS)
        if self.work > MAX_PAIR_WORK:
            raise PuzzleError(
                "guess_list",
                Say.too_many_pairs(
                    guesses=words, answers=answers, most=math.isqrt(int(2 * MAX_PAIR_WORK / answers))
                ),
            )

    @cached_property
    def ranking(self) -> tuple[np.ndarray, np.ndarray]:
        """The words, best first, and the cost of each."""
        costs = self.costs(self.opening, np.arange(len(self.pool.words)))
        words = np.argsort(costs, kind="stable")
        return words, costs[words]

    def run_part(self, part: int, so_far: Json) -> Json:
        words, board = self.ranking[0], self._leaderboard(so_far)
        for rank in range(part, len(words), self.plan()[0]):
            grouping, most = self.after([words[rank]]), int(board[-1, 0])
            partners = self._worth_trying(rank, grouping, most)
            if len(partners):
                costs = self.costs(grouping.biggest_first(), partners, most)
                kernels.enter_pairs(board, words[rank], partners, costs)
        return {"leaders": leaders_on(board)}

    @abstractmethod
    def _worth_trying(self, rank: int, grouping: Grouping, most: int) -> np.ndarray:
        """Some of the words above this rank, with all that could make a pair of cost `most` or less."""


class WordsLeftPairSearch(PairSearch):
    """The screen counts enough of the answers that a pair leaves alike to rule nearly every pair out."""

    def plan(self) -> list[int]:
        # With more answers, the screen must also look further from each one.
        reach = min(max(len(self.pool.answers), 2_000), 12_000) / 2_000
        return [parts_for(self.work * reach, WORDS_LEFT_WORK_IN_A_PART)]

    def _worth_trying(self, rank: int, grouping: Grouping, most: int) -> np.ndarray:
        return self.screen.within(grouping, self.ranking[0][:rank], most // 2)


class EntropyPairSearch(PairSearch):
    """A pair tells no more than the sum of what its words tell, less anything that both of them tell."""

    def plan(self) -> list[int]:
        return [parts_for(self.work, ENTROPY_WORK_IN_A_PART)]

    def _worth_trying(self, rank: int, grouping: Grouping, most: int) -> np.ndarray:
        words, costs = self.ranking
        told_twice = self._told_by_letter[self.palette.guesses[words[rank]], :rank].max(axis=0)
        least = costs[rank] + costs[:rank] - self._opening_cost + told_twice
        return words[:rank][least - ROUNDING * len(self.pool.answers) <= most]

    @cached_property
    def _opening_cost(self) -> int:
        return self.cost(self.opening)

    @cached_property
    def _told_by_letter(self) -> np.ndarray:
        """For each letter and ranked word that has it, the cost saved by knowing if the answer has it too."""
        guesses = self.palette.guesses[self.ranking[0]]
        letters = np.arange(int(guesses.max()) + 1)
        costs = kernels.split_costs(self.presence(letters), *self.opening, self.steps, NO_COST)
        return (self._opening_cost - costs)[:, None] * (guesses == letters[:, None, None]).any(axis=2)
