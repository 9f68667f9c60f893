"""The rack helper's service."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver.lexicon import Wordbook
from solver.lexicon.clues import clue
from solver.lexicon.glossary import Flag
from solver.scrabble import RackSolution, RackWord, solve_rack
from solver.scrabble.rack import as_typed

MAX_TYPED = 100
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
            name: value.lower() if isinstance(value, str) else value for name, value in self.options.items()
        }
        rack = as_typed(self.solution.tiles, self.solution.rack)
        return {"rack": rack, "dictionary": self.version.dictionary.slug} | {
            k: v for k, v in options.items() if v
        }

    @property
    def best_score(self) -> int:
        return max((word.score for word in self.solution.words), default=0)

    @property
    def bingos(self) -> int:
        return sum(word.bingo for word in self.solution.words)

    def lengths(self) -> list[tuple[int, int]]:
        return list(Counter(len(word.tiles) for word in self.solution.words).items())

    def groups(self) -> list[Group]:
        """By length, with the common words first so that cutting a group short loses rare ones."""
        words = sorted(self.solution.words, key=lambda word: (-len(word.tiles), not word.common))
        runs = ((length, list(run)) for length, run in groupby(words, lambda word: len(word.tiles)))
        return [
            Group(length, len(run), run if length == self.whole_length else run[:WORDS_IN_GROUP])
            for length, run in runs
        ]

    def plus_one(self) -> list[tuple[str, list[tuple[str, bool]]]]:
        """Each extra letter's words, with whether they are common."""
        return [
            (letter, list(zip(words, self.book.flagged(words, Flag.COMMON).tolist(), strict=True)))
            for letter, words in self.solution.plus_one.items()
        ]

    def hints(self) -> list[Hint]:
        """For the longest few words, common ones if there are any."""
        words = [word for word in self.solution.words if word.common] or self.solution.words
        entries = self.book.entries([word.word for word in words[: 10 * HINTS]])
        fit = ((word, entry) for word, entry in zip(words, entries, strict=False) if not entry.offensive)
        return [Hint(word, clue(self.book, entry)) for word, entry in fit][:HINTS]


def solve(
    user: Visitor, rack: str, dictionary: str = "", length: int | None = None, **options: Any
) -> SolvedRack:
    version = lookup.choose(user, Role.SCRABBLE, dictionary)
    book = lookup.wordbook(version)
    return SolvedRack(version, book, solve_rack(book, rack, **options), options, length)
