"""The search for one board's best first word, by the guesses that whole games then take."""

import math

import numpy as np

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.colouring import LetterCodes
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.measures import DECIMALS, Measures
from solver.octordle.openers.ranking import Leader, OpenerSearch, RankedOpener
from solver.octordle.rules import Rules
from solver.octordle.tree.kernels import LOSS
from solver.octordle.tree.search import MAX_PAIRS, Tree
from solver.search import Json

# Words tried beyond those that are listed.
SPARE_WORDS = 6
# By whether the mode is hard: the guesses tried at each node, and the first words in a part.
WIDTH = {False: 40, True: 24}
WORDS_IN_A_PART = {False: 4, True: 2}
EFFORT_ON_A_WORD = 1e10


class GuessesSearch(OpenerSearch):
    """Bans and filters apply to the first word. Later guesses may be any word of either list."""

    proven = False

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        if pool.criteria.size != 1:
            raise PuzzleError("size", Say.guesses_first_word_only())
        if not pool.words:
            raise PuzzleError("size", Say.none_to_choose())
        # The pool comes first, so that its indexes are the tree's.
        self.guesses = list(dict.fromkeys([*pool.words, *pool.lists.answers, *pool.lists.guesses]))
        if len(pool.answers) > (most := MAX_PAIRS // len(self.guesses)):
            raise PuzzleError("answer_list", Say.too_many_answers(most=most, count=len(pool.answers)))
        self.tried = min(pool.criteria.limit + SPARE_WORDS, len(pool.words))

    def plan(self) -> list[int]:
        return [math.ceil(self.tried / WORDS_IN_A_PART[self.criteria.hard])]

    def run_part(self, part: int, so_far: Json) -> Json:
        hard, codes = self.criteria.hard, LetterCodes("".join(self.guesses))
        guesses, answers = codes.by_word(self.guesses), codes.by_word(self.pool.answers)
        tree = Tree(guesses, answers, np.ones(len(answers)), WIDTH[hard], EFFORT_ON_A_WORD)
        root = tree.root(Rules(boards=1).turn_limit, hard)
        promising = tree.promising(root._replace(allowed=np.arange(len(self.pool.words))), self.tried)
        leaders = []
        for word in promising[part :: self.plan()[0]].tolist():
            tree.width, tree.effort = WIDTH[hard], EFFORT_ON_A_WORD
            leaders.append([tree.cheapest(root, [word], 1)[word], word])
        return {"leaders": leaders}

    def _ranked(self, leader: Leader, words: list[str], measures: Measures) -> RankedOpener:
        lost, total = divmod(leader[0], LOSS)
        mean = round(total / len(self.pool.answers), DECIMALS)
        return {**self._measured(words, measures, mean), "total": total, "lost": lost}
