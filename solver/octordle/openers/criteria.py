"""What a player asks of a search, and the words that this leaves to choose from."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from solver.errors import PuzzleError, require_range
from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.messages.octordle import Say
from solver.octordle.likelihood import Likelihood
from solver.octordle.lists import WordLists
from solver.octordle.openers.measures import Objective
from solver.octordle.turns import read_distinct

MAX_SIZE = 5
MAX_LIMIT = 1_000
MAX_BANNED_WORDS = 200
MAX_SEED = 2**31 - 1
# With more words to choose, a search by words left or entropy starts at random and may end with no proof.
ALWAYS_PROVEN = 2


@dataclass(frozen=True)
class Criteria:
    """`size` counts the fixed words too. Bans and filters apply only to the words that the search chooses."""

    size: int
    objective: str = Objective.COVERAGE.value
    limit: int = 10
    fixed_words: tuple[str, ...] = ()
    banned_words: tuple[str, ...] = ()
    banned_letters: str = ""
    familiar: bool = False
    hide_offensive: bool = False
    likely_answers: bool = False
    seed: int = 0
    hard: bool = False  # By guesses only.

    @property
    def narrowed(self) -> bool:
        """Whether some openers of the guess list are ruled out."""
        bans = self.fixed_words or self.banned_words or self.banned_letters
        return bool(bans) or self.familiar or self.hide_offensive

    @property
    def finds_the_best(self) -> bool:
        """Whether the search is sure, on any lists, to find the best opener that these criteria allow."""
        splits = self.objective in (Objective.WORDS_LEFT, Objective.ENTROPY)
        return splits and self.size - len(self.fixed_words) <= ALWAYS_PROVEN


class Pool:
    """Criteria checked against the lists. `criteria` is tidied, so that equal searches compare equal."""

    def __init__(self, lists: WordLists, criteria: Criteria) -> None:
        require_range("size", Say.size_range, criteria.size, 1, MAX_SIZE)
        require_range("limit", Say.openers_range, criteria.limit, 1, MAX_LIMIT)
        require_range("seed", Say.seed_range, criteria.seed, 0, MAX_SEED)
        self.lists = lists
        self.objective = Objective.named(criteria.objective)
        self.fixed = _fixed_words(lists, criteria)
        self.to_choose = criteria.size - len(self.fixed)
        self.answers = answers_of(lists, likely=criteria.likely_answers)
        seeded = self.objective is not Objective.COVERAGE and self.to_choose > ALWAYS_PROVEN
        self.criteria = replace(
            criteria,
            fixed_words=self.fixed,
            banned_words=_banned_words(lists.guess_book, criteria.banned_words, self.fixed),
            banned_letters=_banned_letters(lists.guess_book, criteria.banned_letters),
            hide_offensive=criteria.hide_offensive or criteria.familiar,
            likely_answers=len(self.answers) < len(lists.answers),
            seed=criteria.seed if seeded else 0,
            hard=criteria.hard and self.objective is Objective.GUESSES,
        )
        self.words = _choosable(lists, self.criteria)

    def alphabetical(self, words: list[str]) -> list[str]:
        return self.lists.guess_book.lexicon.alphabet.sorted(words)


def answers_of(lists: WordLists, *, likely: bool = False) -> list[str]:
    """The answer list or, if it is a whole dictionary and `likely` is set, the words a game would pick."""
    return Likelihood.of(lists.answer_book, lists.answers).likely() if likely else lists.answers


def read_opener(book: Wordbook, text: str, field: str = "words") -> tuple[str, ...]:
    """The words of an opener as a player typed them, each once."""
    words = _read_words(book, text, field, MAX_SIZE)
    if not words:
        raise PuzzleError(field, Say.no_word_typed())
    return words


def _read_words(book: Wordbook, text: str, field: str, most: int) -> tuple[str, ...]:
    return read_distinct(book, book.read_words(text), field, most)


def _fixed_words(lists: WordLists, criteria: Criteria) -> tuple[str, ...]:
    typed = " ".join(criteria.fixed_words)
    words = _read_words(lists.book_for(typed), typed, "fixed_words", MAX_SIZE)
    for word in words:
        if not lists.has(word):
            raise PuzzleError("fixed_words", Say.fixed_unlisted(word=word))
    if len(words) >= criteria.size:
        raise PuzzleError("fixed_words", Say.all_fixed())
    return tuple(sorted(words))


def _banned_words(book: Wordbook, typed: tuple[str, ...], fixed: tuple[str, ...]) -> tuple[str, ...]:
    words = _read_words(book, " ".join(typed), "banned_words", MAX_BANNED_WORDS)
    for word in fixed:
        if word in words:
            raise PuzzleError("banned_words", Say.fixed_and_banned(word=word))
    return tuple(sorted(words))


def _banned_letters(book: Wordbook, typed: str) -> str:
    letters = "".join(book.read_words(typed))
    # In a language with no set alphabet, a letter that the list happens to lack is still a letter.
    book.read_letters(
        "".join(c for c in letters if book.language.letters or not c.isalpha()), "banned_letters"
    )
    return "".join(sorted(set(letters)))


def _choosable(lists: WordLists, criteria: Criteria) -> list[str]:
    """In alphabetical order, so that comparing indexes breaks a tie."""
    allowed = np.ones(len(lists.guesses), np.bool_)
    if criteria.familiar:
        allowed &= lists.guess_book.flagged(lists.guesses, Flag.COMMON)
    if criteria.hide_offensive:
        allowed &= ~lists.guess_book.flagged(lists.guesses, Flag.OFFENSIVE)
    taken, letters = {*criteria.fixed_words, *criteria.banned_words}, set(criteria.banned_letters)
    words = compress(lists.guesses, allowed.tolist())
    return [word for word in words if word not in taken and letters.isdisjoint(word)]
