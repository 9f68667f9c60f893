"""Very good openers of three or four chosen words, of which there are too many to try them all."""

import heapq
import math
import random
from itertools import combinations

from solver.errors import PuzzleError
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.ranking import Leader, best_of, parts_for
from solver.octordle.openers.splitting import SplitSearch
from solver.search import Json

MAX_TO_CHOOSE = 4
# A swap takes one word out of an opener and looks through the whole pool for the best to put in.
SWAPS = {3: 120_000, 4: 240_000}
SWAPS_IN_A_CLIMB = 250
SHORTLIST = 12
LONGLIST = 500
# A swap's work is about the pool's words plus this many times the answers.
ANSWER_WORK = 5
WORK_IN_A_PART = 1.2e8
MAX_PARTS = 150
FINAL_PARTS = 4
FINALISTS = 200


class HeuristicSearch(SplitSearch):
    """Climbs from many random openers, and then searches more closely round the best that were found.

    A part's random numbers come from the seed and its own number, and it never looks at other parts of
    its round, so the result is the same with any number of workers.
    """

    proven = False

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        if pool.to_choose > MAX_TO_CHOOSE:
            raise PuzzleError(
                "size",
                f"A search by words left or entropy chooses at most {MAX_TO_CHOOSE} words. "
                "Ask for fewer, fix one, or search by coverage.",
            )
        # A short pool has few swaps to make, however long the search.
        swaps = min(SWAPS[pool.to_choose], 2 * math.comb(len(pool.words), pool.to_choose - 1))
        affordable = WORK_IN_A_PART / (len(pool.words) + ANSWER_WORK * len(pool.answers) + 8_000)
        self._first_parts = min(parts_for(swaps, affordable), MAX_PARTS)
        self._final_parts = min(self._first_parts, FINAL_PARTS)
        self._swaps = min(swaps, int(affordable))

    def plan(self) -> list[int]:
        return [self._first_parts, self._final_parts]

    def run_part(self, part: int, so_far: Json) -> Json:
        kept = max(self.criteria.limit, FINALISTS)
        if part < self._first_parts:
            leaders = self._explore(random.Random(f"{self.criteria.seed} {part}"), kept)
            return {"leaders": leaders, "finalists": leaders}
        finalists = so_far["finalists"][part - self._first_parts :: self._final_parts]
        return {
            "leaders": best_of(self._climb(finalists, self._swaps // 4 + 1, care=4), kept),
            "finalists": [],
        }

    def merge(self, so_far: Json, outcome: Json) -> Json:
        finalists = [*(so_far["finalists"] if so_far else []), *outcome["finalists"]]
        return super().merge(so_far, outcome) | {"finalists": best_of(finalists, FINALISTS)}

    def _explore(self, chance: random.Random, kept: int) -> list[Leader]:
        leaders: list[Leader] = []
        for _ in range(parts_for(self._swaps, SWAPS_IN_A_CLIMB)):
            others = chance.sample(range(len(self.pool.words)), self.pool.to_choose - 1)
            found = self._climb(self._completions(tuple(others), care=1), SWAPS_IN_A_CLIMB, care=1)
            leaders = best_of(leaders + found, kept)
        return leaders

    def _climb(self, starts: list[Leader], swaps: int, care: int) -> list[Leader]:
        """Always swap from the best opener not yet tried, which leads down from a peak and on to the next."""
        found, waiting = list(starts), sorted(starts)
        tried: set[tuple[int, ...]] = set()
        while waiting and len(tried) < swaps:
            for others in combinations(heapq.heappop(waiting)[1:], self.pool.to_choose - 1):
                if others not in tried:
                    tried.add(others)
                    for leader in self._completions(others, care):
                        found.append(leader)
                        heapq.heappush(waiting, leader)
        return found

    def _completions(self, others: tuple[int, ...], care: int) -> list[Leader]:
        """The likeliest openers of these words and one more, with their exact costs."""
        grouping = self.after(others)
        words = self.screen.shortlist(grouping, care * SHORTLIST, care * LONGLIST)
        costed = zip(self.costs(grouping, words).tolist(), words.tolist(), strict=True)
        return [[cost, *sorted((*others, word))] for cost, word in costed if word not in others]
