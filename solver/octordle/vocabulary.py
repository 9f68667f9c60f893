"""What the assistant believes about each playable word: how likely an answer, and whether to suggest it."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.octordle.colouring import letter_grid
from solver.octordle.kernels import colour_all
from solver.octordle.lists import WordLists

# A list of real answers has few rare words and forms in s. A general dictionary is mostly made of them.
GENERAL_SHARE = 0.2
GENERAL_SIZE = 500
# The curve from a word's familiarity to its weight is halfway up at this rank.
LIKELY_ANSWERS = 2400
STEEPNESS = 2.5
LEAST_WEIGHT = 0.001
RAREST_LEVEL = 90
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
    codes: dict[str, int]

    def offends(self, word: str) -> bool:
        return word in self.number_of and bool(self.offensive[self.number_of[word]])

    def spell(self, numbers: np.ndarray) -> np.ndarray:
        """The words' letters, as the kernels take them."""
        return self.letters.take(numbers, axis=1)

    def encode(self, words: Sequence[str]) -> np.ndarray:
        """The same for any five-letter words. A letter that no listed word has matches nothing."""
        codes = [[self.codes.get(letter, len(self.codes)) for letter in word] for word in words]
        return np.array(codes, np.uint8).reshape(-1, len(self.letters)).T.copy()

    def colourings(self, guesses: Sequence[str], numbers: np.ndarray | None = None) -> np.ndarray:
        """A row for each guess, against the numbered words or else all of them."""
        return colour_all(self.encode(guesses), self.letters if numbers is None else self.spell(numbers))


_KNOWN: WeakKeyDictionary[WordLists, Vocabulary] = WeakKeyDictionary()


def vocabulary_of(lists: WordLists) -> Vocabulary:
    """Made once for each pair of lists, and forgotten with them."""
    if lists not in _KNOWN:
        _KNOWN[lists] = _build(lists)
    return _KNOWN[lists]


@dataclass(frozen=True)
class _Facts:
    """What one dictionary knows of some of its words."""

    words: list[str]
    flags: np.ndarray
    level: np.ndarray
    familiarity: np.ndarray

    @classmethod
    def of(cls, book: Wordbook, words: list[str]) -> "_Facts":
        """In order of familiarity, with offensive words last."""
        indexes, glossary = book.lexicon.indexes(words), book.glossary
        flags, level = glossary.flags[indexes], glossary.level[indexes]
        familiarity = glossary.zipf[indexes] - np.where(level, level, RAREST_LEVEL) / 20
        familiarity -= 9 * (flags & Flag.S_FORM != 0) + 3 * (flags & Flag.PAST != 0)
        order = np.lexsort((-familiarity, flags & Flag.OFFENSIVE))
        return cls([words[at] for at in order], flags[order], level[order], familiarity[order])

    def having(self, flag: Flag) -> np.ndarray:
        return self.flags & int(flag) != 0

    @property
    def general(self) -> bool:
        unlikely = ~self.having(Flag.COMMON) | self.having(Flag.S_FORM)
        return len(self.words) >= GENERAL_SIZE and bool(unlikely.mean() > GENERAL_SHARE)

    def weights(self) -> np.ndarray:
        """A logistic curve on familiarity. Even a form in s is an answer now and then."""
        if not self.words:
            return np.zeros(0)
        halfway = self.familiarity[min(LIKELY_ANSWERS, len(self.words) // 2)]
        curve = 1 / (1 + np.exp(STEEPNESS * (halfway - self.familiarity)))
        return np.where(self.having(Flag.OFFENSIVE), LEAST_WEIGHT, np.maximum(curve, LEAST_WEIGHT))


def _build(lists: WordLists) -> Vocabulary:
    listed = set(lists.answers)
    answers = _Facts.of(lists.answer_book, lists.answers)
    others = _Facts.of(lists.guess_book, [word for word in lists.guesses if word not in listed])
    words = answers.words + others.words
    general = answers.general
    offensive = np.concatenate([answers.having(Flag.OFFENSIVE), others.having(Flag.OFFENSIVE)])
    # Where the game's own guess list is unknown, it may refuse a rare word.
    doubtful = general or (len(others.words) >= SPELLING_SIZE and bool(others.level.all()))
    accepted = [answers.having(Flag.COMMON) | (not general), others.having(Flag.COMMON) | (not doubtful)]
    points, codes = np.unique(letter_grid(words), return_inverse=True)
    return Vocabulary(
        words,
        {word: number for number, word in enumerate(words)},
        len(answers.words),
        general,
        np.concatenate([answers.weights() if general else np.ones(len(answers.words)), others.weights()]),
        offensive,
        np.concatenate(accepted) & ~offensive,
        codes.reshape(len(words), -1).T.astype(np.uint8, order="C"),
        {chr(point): code for code, point in enumerate(points.tolist())},
    )
