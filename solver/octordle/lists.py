"""The answer list and guess list of a game."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from solver.errors import PuzzleError
from solver.lexicon import Language, Wordbook
from solver.messages.octordle import Say
from solver.octordle.colouring import WORD_LENGTH

# Kernels number the answers in 16 bits, and the work of most grows with guesses × answers.
MAX_WORDS = 40_000


@dataclass(frozen=True, eq=False)
class WordLists:
    """The five-letter words of two dictionaries."""

    answer_book: Wordbook
    guess_book: Wordbook

    @cached_property
    def answers(self) -> list[str]:
        return _five_letter_words(self.answer_book, "answer_list")

    @cached_property
    def guesses(self) -> list[str]:
        """The guess list exactly as given."""
        return _five_letter_words(self.guess_book, "guess_list")

    @property
    def language(self) -> Language:
        return self.answer_book.language

    def has(self, word: str) -> bool:
        return word in self.guess_book.lexicon or word in self.answer_book.lexicon

    def book_for(self, *typed: str) -> Wordbook:
        """The dictionary to read typed words with. Beside German answers, English must not drop an umlaut."""
        letters = set(unicodedata.normalize("NFC", "".join(typed)).lower())

        def spelled(book: Wordbook) -> int:
            return len(letters.intersection(book.lexicon.alphabet.letters))

        return max(self.guess_book, self.answer_book, key=spelled)


def _five_letter_words(book: Wordbook, field: str) -> list[str]:
    count = int((book.lexicon.lengths == WORD_LENGTH).sum())
    if not count:
        raise PuzzleError(field, Say.no_words())
    if count > MAX_WORDS:
        raise PuzzleError(field, Say.too_many_words(count=count, most=MAX_WORDS))
    return book.lexicon.words_of_length(WORD_LENGTH)
