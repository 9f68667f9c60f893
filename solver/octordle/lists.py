"""The answer list and guess list of a game, and the table of colourings between them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from solver.arrayfile import StrPath
from solver.errors import DamagedFileError, PuzzleError
from solver.lexicon import Wordbook
from solver.octordle.colouring import WORD_LENGTH, colouring_table, open_table, save_table

# The table has a byte for each guess and answer.
MAX_WORDS = 40_000


@dataclass(frozen=True, eq=False)
class WordLists:
    """The five-letter words of two dictionaries. `table_path` names a file in which to keep the table."""

    answer_book: Wordbook
    guess_book: Wordbook
    table_path: StrPath | None = None

    @cached_property
    def answers(self) -> list[str]:
        return _five_letter_words(self.answer_book, "answer_list")

    @cached_property
    def guesses(self) -> list[str]:
        """The guess list exactly as given."""
        return _five_letter_words(self.guess_book, "guess_list")

    def has(self, word: str) -> bool:
        return word in self.guess_book.lexicon or word in self.answer_book.lexicon

    @cached_property
    def playable(self) -> list[str]:
        """The guesses, then the answers that are not among them."""
        return list(dict.fromkeys(self.guesses + self.answers))

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.playable)}

    @cached_property
    def table(self) -> np.ndarray:
        """The colouring of each playable word (rows) against each answer (columns)."""
        if self.table_path is None:
            return colouring_table(self.playable, self.answers)
        try:
            return open_table(self.table_path)
        except (FileNotFoundError, DamagedFileError):
            Path(self.table_path).parent.mkdir(parents=True, exist_ok=True)
            save_table(self.table_path, colouring_table(self.playable, self.answers))
            return open_table(self.table_path)


def _five_letter_words(book: Wordbook, field: str) -> list[str]:
    count = int((book.lexicon.lengths == WORD_LENGTH).sum())
    if not count:
        raise PuzzleError(field, "That dictionary has no five-letter words.")
    if count > MAX_WORDS:
        raise PuzzleError(
            field, f"That dictionary has {count:,} five-letter words; the most is {MAX_WORDS:,}."
        )
    return book.lexicon.words_of_length(WORD_LENGTH)
