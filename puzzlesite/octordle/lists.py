"""The answer list and guess list that a request means."""

from functools import lru_cache

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup, storage
from puzzlesite.dictionaries.models import Role, Version
from solver.lexicon import Wordbook
from solver.octordle.colouring import FORMAT
from solver.octordle.lists import WordLists


def choose_lists(user: Visitor, answer_list: str = "", guess_list: str = "") -> tuple[Version, Version]:
    return (
        lookup.choose(user, Role.ANSWERS, answer_list, "answer_list"),
        lookup.choose(user, Role.GUESSES, guess_list, "guess_list"),
    )


def word_lists(answers: Version, guesses: Version) -> WordLists:
    """The same object each time while it is in use."""
    table = f"colourings-{FORMAT.version}-{answers.lexicon}-{guesses.lexicon}"
    return _word_lists(lookup.wordbook(answers), lookup.wordbook(guesses), table)


@lru_cache(maxsize=8)
def _word_lists(answers: Wordbook, guesses: Wordbook, table: str) -> WordLists:
    return WordLists(answers, guesses, storage.cache_path(table))
