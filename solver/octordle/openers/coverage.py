"""Openers that try each of the most frequent letters once, ranked by how many tiles they turn green."""

from collections import Counter

import numpy as np

from solver.errors import PuzzleError
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.openers import kernels
from solver.octordle.openers.criteria import MAX_SIZE, Pool
from solver.octordle.openers.ranking import OpenerSearch, leaders_on, parts_for
from solver.search import Json

# Only a five-word search needs more than one part: one for every so many words of the pool, squared.
WORDS_IN_A_PART = 15_000


class CoverageSearch(OpenerSearch):
    """Exact. The letters are the most frequent of those that are neither banned nor in a fixed word."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self.letters = self._most_frequent(WORD_LENGTH * pool.to_choose)

    def _most_frequent(self, wanted: int) -> str:
        barred = self.criteria.banned_letters + "".join(self.pool.fixed)
        counts = self.yardstick.letter_counts(self.pool.lists.answer_book.lexicon.alphabet.letters)
        letters = "".join(count.letter for count in counts if count.letter not in barred)
        if len(letters) < wanted:
            which = " that are neither banned nor in a fixed word" if barred else ""
            raise PuzzleError(
                "size",
                f"This opener needs {wanted} different letters, and the answers have only "
                f"{len(letters)}{which}. Ask for fewer words.",
            )
        return letters[:wanted]

    def plan(self) -> list[int]:
        if self.pool.to_choose < MAX_SIZE:
            return [1]
        return [parts_for(len(self.pool.words) ** 2, WORDS_IN_A_PART**2)]

    def run_part(self, part: int, so_far: Json) -> Json:
        usable, starts = self._usable()
        board = self._leaderboard(so_far)
        count = kernels.enter_covers(board, usable, starts, part, self.plan()[0])
        return {"leaders": leaders_on(board), "count": count, "usable_words": usable.shape[1]}

    def _usable(self) -> tuple[np.ndarray, np.ndarray]:
        """The words of five different wanted letters. The rarest letters get the lowest bits, to go first."""
        wanted = set(self.letters)
        words = {i: w for i, w in enumerate(self.pool.words) if len(wanted.intersection(w)) == WORD_LENGTH}
        uses = Counter("".join(words.values()))
        bits = {letter: 1 << bit for bit, letter in enumerate(sorted(self.letters, key=uses.__getitem__))}
        rows = [
            (sum(bits[letter] for letter in w), self.yardstick.coverage([w]), i) for i, w in words.items()
        ]
        rows.sort(key=lambda row: (row[0] & -row[0], -row[1]))
        usable = np.array(rows, np.int64).reshape(-1, 3).T.copy()
        return usable, np.searchsorted(usable[0] & -usable[0], 1 << np.arange(len(bits) + 1))

    def merge(self, so_far: Json, outcome: Json) -> Json:
        count = outcome["count"] + (so_far["count"] if so_far else 0)
        return super().merge(so_far, outcome) | {"count": count, "usable_words": outcome["usable_words"]}

    def result(self, so_far: Json) -> Json:
        counts = {key: so_far[key] if so_far else 0 for key in ("count", "usable_words")}
        return super().result(so_far) | {"letters": self.letters, **counts}
