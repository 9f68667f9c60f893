"""What the assistant believes about each playable word: how likely an answer, and whether to suggest it."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from solver.lexicon import Language
from solver.lexicon.glossary import Flag
from solver.octordle.colouring import LetterCodes, colour_codes
from solver.octordle.likelihood import Likelihood
from solver.octordle.lists import WordLists

# A guess list this long, with no word that lacks a level, is a spelling dictionary and not a game's own.
SPELLING_SIZE = 5000


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Words are numbered: the answers, likeliest first, then the other guesses in the same manner."""

    words: list[str]
    number_of: dict[str, int]
    answer_count: int
    general: bool  # Whether the answer list is a whole dictionary, so that its words need weighing.
    weights: np.ndarray
    offensive: np.ndarray
    probes: np.ndarray  # Whether a word may be suggested even where it cannot be the answer.
    letters: np.ndarray  # A row of byte codes for each place.
    codes: LetterCodes
    language: Language

    def offends(self, word: str) -> bool:
        return word in self.number_of and bool(self.offensive[self.number_of[word]])

    def spell(self, numbers: np.ndarray) -> np.ndarray:
        """The words' letters, as the kernels take them."""
        return self.letters.take(numbers, axis=1)

    def encode(self, words: Sequence[str]) -> np.ndarray:
        """The same for any five-letter words. A letter that no listed word has matches nothing."""
        return self.codes.by_place(words)

    def colourings(self, guesses: Sequence[str], numbers: np.ndarray | None = None) -> np.ndarray:
        """A row for each guess, against the numbered words or else all of them."""
        answers = self.letters if numbers is None else self.spell(numbers)
        return colour_codes(self.codes.by_word(guesses), answers)


_KNOWN: WeakKeyDictionary[WordLists, Vocabulary] = WeakKeyDictionary()


def vocabulary_of(lists: WordLists) -> Vocabulary:
    """Made once for each pair of lists, and forgotten with them."""
    if lists not in _KNOWN:
        _KNOWN[lists] = _build(lists)
    return _KNOWN[lists]


def _build(lists: WordLists) -> Vocabulary:
    listed = set(lists.answers)
    answers = Likelihood.of(lists.answer_book, lists.answers).ranked()
    others = Likelihood.of(lists.guess_book, [word for word in lists.guesses if word not in listed]).ranked()
    words = answers.words + others.words
    general = answers.is_general and answers.is_long
    offensive = np.concatenate([answers.having(Flag.OFFENSIVE), others.having(Flag.OFFENSIVE)])
    # Where the game's own guess list is unknown, it may refuse a rare word.
    doubtful = general or (len(others.words) >= SPELLING_SIZE and bool(others.level.all()))
    accepted = [answers.having(Flag.COMMON) | (not general), others.having(Flag.COMMON) | (not doubtful)]
    codes = LetterCodes("".join(words))
    return Vocabulary(
        words,
        {word: number for number, word in enumerate(words)},
        len(answers.words),
        general,
        np.concatenate([answers.weights() if general else np.ones(len(answers.words)), others.weights()]),
        offensive,
        np.concatenate(accepted) & ~offensive,
        codes.by_place(words),
        codes,
        lists.language,
    )
