"""What all opener searches share: a ranking of the leaders so far, and how it is shown."""

import math
from collections.abc import Iterable
from enum import StrEnum
from typing import NotRequired, TypedDict

import numpy as np

from solver.lexicon.glossary import Flag
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.measures import Measures, Yardstick
from solver.search import Json, Search

# A cost, then the chosen words as ascending indexes into the pool. Sorting these puts the best first and
# breaks ties alphabetically, in whole numbers, so the order of the parts cannot change a result.
Leader = list[int]

NO_COST = np.iinfo(np.int64).max
# A result is made after every part, and measuring a long ranking is not quick.
SHOWN_ON_THE_WAY = 20


class Among(StrEnum):
    """What a proof covers."""

    ALLOWED = "all openers that the criteria allow"
    COMMONEST_LETTERS = "openers that use the commonest letters once each"


class RankedOpener(TypedDict):
    words: list[str]
    score: float  # By the objective: one of the next three, or the mean number of guesses.
    coverage: int
    words_left: float
    entropy: float
    offensive: bool
    # By guesses only: those of all games together, and the games that take more than six.
    total: NotRequired[int]
    lost: NotRequired[int]


class Ranking(TypedDict):
    proven: bool
    proven_among: str | None
    answer_count: int
    openers: list[RankedOpener]
    # By coverage only: the letters to cover, the words that can help, and the openers that do it.
    letters: NotRequired[str]
    usable_words: NotRequired[int]
    count: NotRequired[int]


class OpenerSearch(Search):
    """Outcomes, and what has been merged, are dicts with `leaders`."""

    proven = True
    among = Among.ALLOWED

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.criteria = pool.criteria
        self.yardstick = Yardstick(pool.answers)

    def merge(self, so_far: Json, outcome: Json) -> Json:
        earlier = so_far or {"leaders": [], "parts": 0}
        leaders = best_of([*earlier["leaders"], *outcome["leaders"]], self.criteria.limit)
        return {"leaders": leaders, "parts": earlier["parts"] + 1}

    def result(self, so_far: Json) -> Ranking:
        """`proven` only once every part is in."""
        finished = bool(so_far) and self._is_finished(so_far)
        leaders = so_far["leaders"][: None if finished else SHOWN_ON_THE_WAY] if so_far else []
        openers = list(map(self._spell, leaders))
        proven = finished and self._proves(so_far)
        return {
            "proven": proven,
            "proven_among": self.among.value if proven else None,
            "answer_count": len(self.pool.answers),
            "openers": list(map(self._ranked, leaders, openers, self.yardstick.measure_all(openers))),
        }

    def _is_finished(self, so_far: Json) -> bool:
        return so_far["parts"] == sum(self.plan())

    def _proves(self, so_far: Json) -> bool:
        return self.proven

    def _ranked(self, leader: Leader, words: list[str], measures: Measures) -> RankedOpener:
        return self._measured(words, measures, getattr(measures, self.pool.objective))

    def _measured(self, words: list[str], measures: Measures, score: float) -> RankedOpener:
        return {
            "words": words,
            "score": score,
            "coverage": measures.coverage,
            "words_left": measures.words_left,
            "entropy": measures.entropy,
            "offensive": self._offends(words),
        }

    def _spell(self, leader: Leader) -> list[str]:
        return self.pool.alphabetical([*self.pool.fixed, *(self.pool.words[index] for index in leader[1:])])

    def _offends(self, words: list[str]) -> bool:
        books = (self.pool.lists.guess_book, self.pool.lists.answer_book)
        return any(book.flagged(words, Flag.OFFENSIVE).any() for book in books)

    def _leaderboard(self, so_far: Json) -> np.ndarray:
        """A row for each place in the ranking, for a kernel to improve on."""
        board = empty_board(self.criteria.limit, self.pool.to_choose)
        if so_far and so_far["leaders"]:
            board[: len(so_far["leaders"])] = so_far["leaders"]
        return board


def empty_board(places: int, words: int) -> np.ndarray:
    return np.full((places, 1 + words), NO_COST)


def leaders_on(board: np.ndarray) -> list[Leader]:
    return board[board[:, 0] != NO_COST].tolist()


def best_of(leaders: Iterable[Leader], limit: int) -> list[Leader]:
    return [list(leader) for leader in sorted(set(map(tuple, leaders)))[:limit]]


def parts_for(work: float, work_in_a_part: float) -> int:
    return max(1, math.ceil(work / work_in_a_part))
