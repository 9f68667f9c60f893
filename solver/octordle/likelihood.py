"""Which words of an answer list a game would pick, and how readily."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag

# A game's own answers have few forms in s and few rare words. A general dictionary is mostly made of them.
GENERAL_S_FORMS = 0.1
GENERAL_UNLIKELY = 0.2
# A shorter list says too little about how familiar its words are, so its forms in s alone decide.
LONG_LIST = 500
# The curve from a word's familiarity to its weight is halfway up at this rank.
HALFWAY_RANK = 2400
STEEPNESS = 2.5
LEAST_WEIGHT = 0.001
RAREST_LEVEL = 90


@dataclass(frozen=True)
class Likelihood:
    """What one dictionary knows of some of its words."""

    words: list[str]
    flags: np.ndarray
    level: np.ndarray
    familiarity: np.ndarray

    @classmethod
    def of(cls, book: Wordbook, words: list[str]) -> "Likelihood":
        indexes, glossary = book.lexicon.indexes(words), book.glossary
        flags, level = glossary.flags[indexes], glossary.level[indexes]
        familiarity = glossary.zipf[indexes] - np.where(level, level, RAREST_LEVEL) / 20
        familiarity -= 9 * (flags & Flag.S_FORM != 0) + 3 * (flags & Flag.INFLECTED != 0)
        return cls(words, flags, level, familiarity)

    def ranked(self) -> "Likelihood":
        """In order of familiarity, with offensive words last."""
        order = np.lexsort((-self.familiarity, self.flags & Flag.OFFENSIVE))
        words = [self.words[at] for at in order]
        return Likelihood(words, self.flags[order], self.level[order], self.familiarity[order])

    def having(self, flags: Flag) -> np.ndarray:
        """Whether each word has any of them."""
        return self.flags & int(flags) != 0

    @property
    def is_long(self) -> bool:
        return len(self.words) >= LONG_LIST

    @property
    def is_general(self) -> bool:
        """Whether the list is a whole dictionary, and not a game's own answers."""
        s_forms = self.having(Flag.S_FORM)
        if not self.is_long:
            return bool(s_forms.mean() >= GENERAL_S_FORMS)
        return bool((s_forms | ~self.having(Flag.COMMON)).mean() > GENERAL_UNLIKELY)

    def likely(self) -> list[str]:
        """The words that a game would pick, for measures in which each counts equally."""
        if not self.is_general:
            return self.words
        picked = self.having(Flag.COMMON) & ~self.having(Flag.S_FORM | Flag.INFLECTED | Flag.OFFENSIVE)
        return list(compress(self.words, picked.tolist())) or self.words

    def weights(self) -> np.ndarray:
        """A logistic curve over `ranked` words. Even a form in s is an answer now and then."""
        if not self.words:
            return np.zeros(0)
        halfway = self.familiarity[min(HALFWAY_RANK, len(self.words) // 2)]
        curve = 1 / (1 + np.exp(STEEPNESS * (halfway - self.familiarity)))
        return np.where(self.having(Flag.OFFENSIVE), LEAST_WEIGHT, np.maximum(curve, LEAST_WEIGHT))
