"""Setting an Octordle."""

from collections.abc import Collection
from random import Random

from solver.lexicon import Wordbook
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.rules import Rules


def draw_answers(book: Wordbook, random: Random, barred: Collection[str] = ()) -> list[str]:
    """A different word for each board, or none if the dictionary has too few."""
    words, boards = book.answer_words(WORD_LENGTH, barred), Rules().boards
    return random.sample(words, boards) if len(words) >= boards else []
