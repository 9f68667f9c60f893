"""The best three words by words left or entropy: proven, unless that would take too long."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from solver.octordle.openers.heuristic import HeuristicSearch
from solver.octordle.openers.ranking import NO_COST, Leader, best_of, parts_for
from solver.octordle.openers.sieve import Sieve
from solver.search import Json

# In the sieve's units, of about a nanosecond.
WORK_IN_A_PART = 1.5e9
MAX_WORK = 1.8e12
# Readying the sieve for a first word, for each word and answer.
FIRST_WORK = 160
# Colouring what the sieve keeps: for a pair, for each answer of a pair, and for each answer of a triple.
PAIR_WORK = 50_000
PAIR_ANSWER_WORK = 10
TRIPLE_ANSWER_WORK = 1
# The survey tries about this many first words, each with every nth second word.
FIRSTS_SAMPLED = 100
SECONDS_APART = 16
# With fewer first words than this, a part would be much longer or shorter than the others.
FIRSTS_IN_A_PART = 8


class TripleSearch(HeuristicSearch):
    """The first part is a survey, which finds good openers and estimates the work of ruling out the rest.

    Its `shares` are the parts that the proof needs. If there are none, the heuristic's rounds follow instead.
    Other parts read them from what has been merged, so only the plan and the first part take a survey.
    """

    def plan(self) -> list[int]:
        return self._rounds(self._survey["shares"])

    def _rounds(self, shares: list[int]) -> list[int]:
        return [1, shares[0] * shares[1]] if shares else [1, *super().plan()]

    def run_part(self, part: int, so_far: Json) -> Json:
        if part == 0:
            return self._survey
        if not so_far["shares"]:
            return super().run_part(part - 1, so_far)
        firsts, seconds = so_far["shares"]
        first_share, second_share = divmod(part - 1, seconds)
        leaders = so_far["leaders"]
        sieve = self._sieve(leaders)
        for rank in range(first_share, len(self.pool.words), firsts):
            for first, second, thirds in sieve.kept(rank, second_share, seconds):
                leaders = self._improved(leaders, first, second, thirds)
        return {"leaders": leaders}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return super().merge(so_far, outcome) | {"shares": (so_far or outcome)["shares"]}

    def _is_finished(self, so_far: Json) -> bool:
        return so_far["parts"] == sum(self._rounds(so_far["shares"]))

    def _proves(self, so_far: Json) -> bool:
        return bool(so_far["shares"])

    @cached_property
    def _survey(self) -> Json:
        leaders = self.glance()
        work = FIRST_WORK * len(self.pool.words) * (len(self.pool.words) + len(self.pool.answers))
        for sampled in self._sampled_work(self._sieve(leaders)):
            if work + sampled > MAX_WORK:
                return {"leaders": leaders, "shares": []}
        parts = parts_for(work + sampled, WORK_IN_A_PART)
        firsts = min(parts, parts_for(len(self.pool.words), FIRSTS_IN_A_PART))
        return {"leaders": leaders, "shares": [firsts, parts_for(parts, firsts)]}

    def _sampled_work(self, sieve: Sieve) -> Iterator[int]:
        """The estimate as it grows, so that a hopeless one can be given up."""
        words, answers, colouring = len(self.pool.words), len(self.pool.answers), 0
        apart = parts_for(words, FIRSTS_SAMPLED)
        for turn, rank in enumerate(range(apart // 2, words, apart)):
            for _first, _second, thirds in sieve.kept(rank, turn % SECONDS_APART, SECONDS_APART):
                colouring += PAIR_WORK + answers * (PAIR_ANSWER_WORK + TRIPLE_ANSWER_WORK * len(thirds))
                yield (sieve.work + colouring) * apart * SECONDS_APART
            yield (sieve.work + colouring) * apart * SECONDS_APART

    def _sieve(self, leaders: list[Leader]) -> Sieve:
        return Sieve(self.palette, self.screen, self.opening, self.steps, self._most(leaders))

    def _most(self, leaders: list[Leader]) -> int:
        """The cost above which an opener has no place in the ranking."""
        return leaders[-1][0] if len(leaders) == self.criteria.limit else NO_COST

    def _improved(self, leaders: list[Leader], first: int, second: int, thirds: np.ndarray) -> list[Leader]:
        most = self._most(leaders)
        costs = self.costs(self.after([first, second]), thirds, most)
        best = np.lexsort((thirds, costs))[: min(self.criteria.limit, np.count_nonzero(costs <= most))]
        found = [[int(costs[at]), *sorted((first, second, int(thirds[at])))] for at in best]
        return best_of([*leaders, *found], self.criteria.limit) if found else leaders
