"""The rack helper's service."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, groupby
from typing import Any

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.scrabble.engines import DEFAULT_RULESET
from solver.lexicon import Wordbook
from solver.lexicon.clues import clue
from solver.lexicon.glossary import Flag
from solver.scrabble import RackSolution, RackWord, solve_rack
from solver.scrabble.rack import as_typed

WORDS_IN_GROUP = 150
HINTS = 3


@dataclass(frozen=True)
class Group:
    length: int
    count: int
    shown: list[RackWord]


@dataclass(frozen=True)
class Hint:
    word: RackWord
    clue: str
    inflected: bool  # The clue is for the word that this one is a form of.


@dataclass(frozen=True)
class SolvedRack:
    version: Version
    book: Wordbook
    solution: RackSolution
    options: dict[str, Any]
    whole_length: int | None  # The one length of which a page lists every word.

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this again, in one spelling."""
        options = {
            name: self.book.language.fold(value) if isinstance(value, str) else value
            for name, value in self.options.items()
        }
        rack = as_typed(self.solution.tiles, self.solution.rack)
        return {"rack": rack, "dictionary": self.version.dictionary.slug} | {
            k: v for k, v in options.items() if v and (k, v) != ("ruleset", DEFAULT_RULESET)
        }

    @property
    def best_score(self) -> int:
        return max((word.score for word in self.solution.words), default=0)

    @property
    def best_word(self) -> RackWord | None:
        """One with the top score, a common one if it can be. None if all such words may offend."""
        best = (word for word in self.decent_words if word.score == self.best_score)
        return max(best, key=lambda word: word.common, default=None)

    @property
    def bingos(self) -> int:
        return sum(word.bingo for word in self.solution.words)

    def lengths(self) -> list[tuple[int, int]]:
        return list(Counter(len(word.tiles) for word in self.solution.words).items())

    def groups(self) -> list[Group]:
        """By length, with the common words first so that cutting a group short loses rare ones."""
        words = sorted(self.decent_words, key=lambda word: (-len(word.tiles), not word.common))
        runs = ((length, list(run)) for length, run in groupby(words, lambda word: len(word.tiles)))
        return [
            Group(length, len(run), run if length == self.whole_length else run[:WORDS_IN_GROUP])
            for length, run in runs
        ]

    @cached_property
    def offensive(self) -> list[str]:
        solution = self.solution
        words = [word.word for word in chain(solution.words, solution.doubtful_words)]
        words += chain(*solution.plus_one.values())
        return sorted(set(compress(words, self.book.flagged(words, Flag.OFFENSIVE))))

    @cached_property
    def decent_words(self) -> list[RackWord]:
        offensive = set(self.offensive)
        return [word for word in self.solution.words if word.word not in offensive]

    def offensive_words(self) -> list[RackWord]:
        offensive = set(self.offensive)
        return [
            word
            for word in chain(self.solution.words, self.solution.doubtful_words)
            if word.word in offensive
        ]

    @cached_property
    def doubtful_words(self) -> list[RackWord]:
        """The longest of them."""
        offensive = set(self.offensive)
        return [word for word in self.solution.doubtful_words if word.word not in offensive][:WORDS_IN_GROUP]

    def plus_one(self) -> list[tuple[str, list[tuple[str, bool]]]]:
        """Each extra letter's words, with whether they are common. Those that may offend are left out."""
        groups = {
            letter: [word for word in words if word not in self.offensive_plus_one]
            for letter, words in self.solution.plus_one.items()
        }
        return [
            (letter, list(zip(words, self.book.flagged(words, Flag.COMMON).tolist(), strict=True)))
            for letter, words in groups.items()
            if words
        ]

    @cached_property
    def offensive_plus_one(self) -> list[str]:
        return sorted(set(self.offensive).intersection(chain(*self.solution.plus_one.values())))

    def hints(self) -> list[Hint]:
        """For the longest few words, common ones if there are any. No clue gives another of them away."""
        words = ([word for word in self.decent_words if word.common] or self.decent_words)[:HINTS]
        secrets = [word.word for word in words]
        entries = self.book.entries(secrets)
        return [
            Hint(word, clue(self.book, entry, secrets), not entry.definition)
            for word, entry in zip(words, entries, strict=True)
        ]


def solve(
    user: Visitor, rack: str, dictionary: str = "", length: int | None = None, **options: Any
) -> SolvedRack:
    vocabulary = Vocabulary.choose(user, Role.SCRABBLE, dictionary)
    book = vocabulary.book
    return SolvedRack(vocabulary.version, book, solve_rack(book, rack, **options), options, length)
