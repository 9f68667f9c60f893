"""Openers: sets of words played blind at the start of a game, their measures, and searches for the best."""

from dataclasses import replace
from itertools import product

from solver.lexicon import Wordbook
from solver.octordle.lists import WordLists
from solver.octordle.openers.coverage import CoverageSearch
from solver.octordle.openers.criteria import (
    MAX_BANNED_WORDS,
    MAX_LIMIT,
    MAX_SIZE,
    Criteria,
    Pool,
    answers_of,
    read_opener,
)
from solver.octordle.openers.exact import EntropyPairSearch, WordSearch, WordsLeftPairSearch
from solver.octordle.openers.guesses import GuessesSearch
from solver.octordle.openers.heuristic import HeuristicSearch
from solver.octordle.openers.measures import LetterCount, Measures, Objective, Yardstick
from solver.octordle.openers.ranking import Among, OpenerSearch
from solver.octordle.openers.triples import TripleSearch

__all__ = [
    "MAX_BANNED_WORDS",
    "MAX_LIMIT",
    "MAX_SIZE",
    "Among",
    "Criteria",
    "LetterCount",
    "Measures",
    "Objective",
    "OpenerSearch",
    "Yardstick",
    "answers_of",
    "opener_search",
    "read_opener",
    "warm_up",
    "workable",
]


def opener_search(lists: WordLists, criteria: Criteria) -> OpenerSearch:
    """The search that suits the criteria: exact wherever that is affordable."""
    pool = Pool(lists, criteria)
    if pool.objective is Objective.COVERAGE:
        return CoverageSearch(pool)
    if pool.objective is Objective.GUESSES:
        return GuessesSearch(pool)
    if pool.to_choose == 1:
        return WordSearch(pool)
    if pool.to_choose == 2:
        return EntropyPairSearch(pool) if pool.objective is Objective.ENTROPY else WordsLeftPairSearch(pool)
    return TripleSearch(pool) if pool.to_choose == 3 else HeuristicSearch(pool)


def workable(lists: WordLists, criteria: Criteria) -> Criteria:
    """By words left, if fixed words leave letters that no partner covers, as AUDIO leaves no vowel but E."""
    search = opener_search(lists, replace(criteria, limit=1))
    if isinstance(search, CoverageSearch) and search.pool.fixed and not search.run()["count"]:
        return replace(criteria, objective=Objective.WORDS_LEFT.value)
    return criteria


def warm_up() -> None:
    """Compile every kernel."""
    few = Wordbook.build(["curly", "point", "shade", "shady"])
    # The screen is only used on more than a few words.
    many = Wordbook.build(map("".join, product("ab", repeat=5)))
    opener_search(WordLists(few, few), Criteria(1)).run()
    opener_search(WordLists(few, few), Criteria(3, "entropy")).run()
    opener_search(WordLists(few, many), Criteria(2, "words_left")).run()
