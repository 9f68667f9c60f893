from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver.lexicon import Wordbook, finder
from solver.lexicon.glossary import Flag

MAX_LETTERS_TYPED = 300
MAX_JUDGED_TYPED = 1000
# Some lists belong to their publishers, so only staff can read one through.
MOST_LISTED = 5000


@dataclass(frozen=True)
class Answer:
    version: Version

    @property
    def book(self) -> Wordbook:
        return lookup.wordbook(self.version)


@dataclass(frozen=True)
class Found(Answer):
    count: int
    matches: finder.Matches  # Those that this visitor may see.

    @property
    def cut_short(self) -> bool:
        return len(self.matches) < self.count


@dataclass(frozen=True)
class Described(Answer):
    facts: finder.WordFacts
    elsewhere: list[tuple[Version, bool]]  # Whether each dictionary has the word.

    @property
    def front_words(self) -> list[str]:
        return [letter + self.facts.word for letter in self.facts.front_hooks]

    @property
    def back_words(self) -> list[str]:
        return [self.facts.word + letter for letter in self.facts.back_hooks]

    @cached_property
    def offensive_words(self) -> list[str]:
        words = list(dict.fromkeys([*self.front_words, *self.back_words, *self.facts.anagrams]))
        return list(compress(words, self.book.flagged(words, Flag.OFFENSIVE)))


@dataclass(frozen=True)
class Judged(Answer):
    verdicts: dict[str, bool]

    @property
    def valid(self) -> bool:
        return all(self.verdicts.values())

    @property
    def rulings(self) -> list[tuple[str, bool]]:
        """For a template, where `verdicts.items` would find the word ITEMS."""
        return list(self.verdicts.items())


def find(user: Visitor, dictionary: str = "", **query: Any) -> Found:
    version = lookup.choose(user, Role.WORDS, dictionary)
    matches = finder.find_words(lookup.wordbook(version), finder.Query(**query))
    return Found(version, len(matches), matches if user.is_staff else matches.first(MOST_LISTED))


def describe(user: Visitor, word: str, dictionary: str = "") -> Described:
    version = lookup.choose(user, Role.WORDS, dictionary)
    others = [(live, lookup.wordbook(live)) for live in lookup.live_versions(user)]
    elsewhere = [(live, book.pick_word(word) in book.lexicon) for live, book in others]
    return Described(version, finder.describe_word(lookup.wordbook(version), word), elsewhere)


def judge(user: Visitor, words: str, dictionary: str = "") -> Judged:
    version = lookup.choose(user, Role.WORDS, dictionary)
    return Judged(version, finder.judge_words(lookup.wordbook(version), words))
