"""Openers that try each of the most frequent letters once, ranked by how many tiles they turn green."""

import math
from functools import cached_property

import numpy as np

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.colouring import WORD_LENGTH, LetterCodes
from solver.octordle.openers import kernels
from solver.octordle.openers.criteria import MAX_SIZE, Pool
from solver.octordle.openers.ranking import Among, OpenerSearch, Ranking, leaders_on, parts_for
from solver.octordle.openers.spelling import Spellings
from solver.search import Json

WORK_IN_A_PART = 1e8
MAX_WORK = 1e10


class CoverageSearch(OpenerSearch):
    """The letters are the most frequent of those that are neither banned nor in a fixed word.

    It is exact among the openers that use them. One with other letters may turn more tiles green.
    """

    among = Among.COMMONEST_LETTERS

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self.letters = self._most_frequent(WORD_LENGTH * pool.to_choose)
        self._parts = self._count_parts()

    def _most_frequent(self, wanted: int) -> str:
        barred = self.criteria.banned_letters + "".join(self.pool.fixed)
        counts = self.yardstick.letter_counts(self.pool.lists.answer_book.lexicon.alphabet.letters)
        letters = "".join(count.letter for count in counts if count.letter not in barred)
        if len(letters) < wanted:
            say = Say.too_few_free_letters if barred else Say.too_few_letters
            raise PuzzleError("size", say(needed=wanted, count=len(letters)))
        return letters[:wanted]

    def _count_parts(self) -> int:
        """Only five words are ever slow. The work grows with the choices for the first three."""
        if self.pool.to_choose < MAX_SIZE:
            return 1
        choices = np.diff(self._spellings.starts)[:3]
        work = math.prod(choices.tolist())
        if work > MAX_WORK:
            raise PuzzleError("guess_list", Say.too_many_openers())
        return parts_for(work, WORK_IN_A_PART)

    @cached_property
    def _spellings(self) -> Spellings:
        codes = LetterCodes(self.letters)
        return Spellings.of(codes.by_word(self.pool.words), codes.of(self.letters))

    def plan(self) -> list[int]:
        return [self._parts]

    def run_part(self, part: int, so_far: Json) -> Json:
        words = [self.pool.words[index] for index in self._spellings.indexes.tolist()]
        scores = np.array(list(map(self.yardstick.greens, words)), np.int64)
        board = self._leaderboard(so_far)
        count = kernels.enter_covers(board, *self._spellings, scores, part, self._parts)
        return {"leaders": leaders_on(board), "count": count, "usable_words": len(words)}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        count = outcome["count"] + (so_far["count"] if so_far else 0)
        return super().merge(so_far, outcome) | {"count": count, "usable_words": outcome["usable_words"]}

    def result(self, so_far: Json) -> Ranking:
        count, usable_words = (so_far["count"], so_far["usable_words"]) if so_far else (0, 0)
        ranking = super().result(so_far)
        ranking.update({"letters": self.letters, "count": count, "usable_words": usable_words})
        return ranking
