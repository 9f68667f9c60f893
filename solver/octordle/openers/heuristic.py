"""Very good openers of three or four chosen words, found without trying them all."""

import heapq
import math
import random
from collections.abc import Iterable
from itertools import combinations

import numpy as np

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.openers import kernels
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.ranking import Leader, best_of, empty_board, leaders_on, parts_for
from solver.octordle.openers.spelling import Spellings
from solver.octordle.openers.splitting import SplitSearch
from solver.search import Json

# A swap takes a word out of an opener and tries the whole pool in its place. Tables are by words to choose.
SWAPS = {3: 30_000, 4: 45_000}
LETTER_SETS = 160
SWAPS_LIKE_A_REARRANGEMENT = {3: 120, 4: 240}
SWAPS_IN_A_CLIMB = 100
# Of the words that the screen tries in full, and of those that are then coloured.
LONGLIST = 500
SHORTLIST = 12
ANAGRAMS = 200
FINALISTS = 200
POLISHING_PARTS = 4
POLISHING_CARE = 4
# A swap's work is about the pool's words, plus five for each answer, plus a fixed amount.
ANSWER_WORK = 5
SWAP_WORK = 8_000
WORK_IN_A_PART = 8e7
MAX_EXPLORING_PARTS = 60
# Of a part's swaps, for each of the two rounds of a glance.
GLANCE_SHARE = 0.3

# The cost of the best opener known that uses these letters once each, and the letters.
LetterSet = list[int]


class HeuristicSearch(SplitSearch):
    """Three rounds: explore from random openers, rearrange the best sets of letters, polish the finalists.

    A part's random numbers come from the seed and its own number, and it reads only what earlier rounds
    wrote, so the result is the same with any number of workers.
    """

    proven = False

    def __init__(self, pool: Pool, effort: int = 1) -> None:
        """`effort` multiplies the parts of every round."""
        super().__init__(pool)
        if pool.to_choose not in SWAPS:
            raise PuzzleError("size", Say.too_many_to_choose(most=max(SWAPS)))
        # A short pool has few swaps to make, however long the search.
        swaps = min(SWAPS[pool.to_choose], 2 * math.comb(len(pool.words), pool.to_choose - 1))
        affordable = WORK_IN_A_PART / (len(pool.words) + ANSWER_WORK * len(pool.answers) + SWAP_WORK)
        self._swaps = min(swaps, int(affordable))
        exploring = min(parts_for(swaps, affordable), MAX_EXPLORING_PARTS)
        self._exploring = effort * exploring
        rearranging = parts_for(LETTER_SETS * SWAPS_LIKE_A_REARRANGEMENT[pool.to_choose], affordable)
        self._rearranging = effort * min(rearranging, exploring)
        self._polishing = effort * min(POLISHING_PARTS, exploring)
        self._sets_kept = effort * LETTER_SETS
        self._kept = max(self.criteria.limit, FINALISTS)

    def plan(self) -> list[int]:
        return [self._exploring, self._rearranging, self._polishing]

    def run_part(self, part: int, so_far: Json) -> Json:
        if part < self._exploring:
            found = self._explore(part, self._swaps)
            leaders = best_of(found, self._kept)
            return {"leaders": leaders, "finalists": leaders, "letter_sets": self._letter_sets(found)}
        part -= self._exploring
        if part < self._rearranging:
            share = so_far["letter_sets"][part :: self._rearranging]
            leaders = best_of((one for _, *letters in share for one in self._rearrange(letters)), self._kept)
            return {"leaders": leaders, "finalists": leaders}
        share = so_far["finalists"][part - self._rearranging :: self._polishing]
        return {"leaders": best_of(self._climb(share, self._swaps // 2 + 1, POLISHING_CARE), self._kept)}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        finalists, letter_sets = (
            [*(so_far or {}).get(key, []), *outcome.get(key, [])] for key in ("finalists", "letter_sets")
        )
        return super().merge(so_far, outcome) | {
            "finalists": best_of(finalists, FINALISTS),
            "letter_sets": self._best_sets(letter_sets),
        }

    def glance(self) -> list[Leader]:
        """The leaders after a little exploring and rearranging, which take less than a part."""
        swaps = int(GLANCE_SHARE * self._swaps)
        found = self._explore(0, swaps)
        sets = parts_for(swaps, SWAPS_LIKE_A_REARRANGEMENT[self.pool.to_choose])
        for _cost, *letters in self._letter_sets(found)[:sets]:
            found += self._rearrange(letters)
        return best_of(found, self.criteria.limit)

    def _explore(self, part: int, swaps: int) -> list[Leader]:
        chance, found = random.Random(f"{self.criteria.seed} {part}"), []
        for _ in range(parts_for(swaps, SWAPS_IN_A_CLIMB)):
            others = tuple(chance.sample(range(len(self.pool.words)), self.pool.to_choose - 1))
            found += best_of(self._climb(self._swap_in(others), SWAPS_IN_A_CLIMB), self._kept)
        return found

    def _climb(self, starts: list[Leader], swaps: int, care: int = 1) -> list[Leader]:
        """Always swap from the best opener not yet tried, which leads down from a peak and on to the next."""
        found, waiting = list(starts), sorted(starts)
        tried: set[tuple[int, ...]] = set()
        while waiting and len(tried) < swaps:
            for others in combinations(heapq.heappop(waiting)[1:], self.pool.to_choose - 1):
                if others not in tried:
                    tried.add(others)
                    for leader in self._swap_in(others, care):
                        found.append(leader)
                        heapq.heappush(waiting, leader)
        return found

    def _swap_in(self, others: tuple[int, ...], care: int = 1) -> list[Leader]:
        """The likeliest openers of these words and one more, with their exact costs."""
        grouping = self.after(others)
        words = self.screen.shortlist(grouping, care * SHORTLIST, care * LONGLIST)
        costed = zip(self.costs(grouping, words).tolist(), words.tolist(), strict=True)
        return [[cost, *sorted((*others, word))] for cost, word in costed if word not in others]

    def _letter_sets(self, leaders: list[Leader]) -> list[LetterSet]:
        table = np.array(leaders, np.int64).reshape(-1, 1 + self.pool.to_choose)
        letters = np.sort(self.palette.guesses[table[:, 1:]].reshape(-1, WORD_LENGTH * self.pool.to_choose))
        once_each = np.diff(letters).all(axis=1)
        return self._best_sets(np.column_stack([table[:, 0], letters])[once_each].tolist())

    def _best_sets(self, letter_sets: Iterable[LetterSet]) -> list[LetterSet]:
        costs = {tuple(letters): cost for cost, *letters in sorted(letter_sets, reverse=True)}
        return best_of(([cost, *letters] for letters, cost in costs.items()), self._sets_kept)

    def _rearrange(self, letters: list[int]) -> list[Leader]:
        """The best of all the openers that use these letters once each, and what swaps make of them.

        No single swap leads from one such opener to another, unless the two words are anagrams.
        """
        codes = np.array(letters)
        spellings = Spellings.of(self.palette.guesses, codes)
        told = self.screen.told(self.opening.split(self.presence(codes)), spellings.indexes)
        board = empty_board(ANAGRAMS, self.pool.to_choose)
        kernels.enter_anagrams(board, *spellings, told)
        return self._climb([self._costed(words) for _, *words in leaders_on(board)], SWAPS_IN_A_CLIMB // 2)

    def _costed(self, words: list[int]) -> Leader:
        return [self.cost(self.after(words)), *words]
