"""Whether the words in a picture are those of a dictionary."""

from solver.lexicon import Wordbook
from solver.scrabble.proofreading import words_on
from solver.scrabble.rules import Ruleset
from solver.screenshots.readings import BoardReading, GridsReading, Reading

# Nearly any two letters are a word in some language.
SHORTEST_WORD, FEWEST_WORDS = 3, 3
FITS = 0.6


def share_known(reading: Reading, book: Wordbook) -> float | None:
    """Of the letters in a reading that was made with the book. None if it has too few words to tell by."""
    words = [word for word in _words(reading, book) if len(word) >= SHORTEST_WORD]
    known = [word for word in words if word in book.lexicon]
    return sum(map(len, known)) / sum(map(len, words)) if len(words) >= FEWEST_WORDS else None


def _words(reading: Reading, book: Wordbook) -> list[str]:
    if isinstance(reading, BoardReading):
        tiles = Ruleset.named(reading.ruleset, book.language, book.lexicon).tiles
        return [word for _start, word in words_on(reading.position.board, tiles)]
    return [turn.guess for turn in reading.turns] if isinstance(reading, GridsReading) else []
