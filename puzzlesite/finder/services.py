from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Any

from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.core.messages import filled
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.study.decks import services as decks
from solver.errors import PuzzleError
from solver.lexicon import Entry, Wordbook, finder
from solver.lexicon.glossary import Flag

MAX_LETTERS_TYPED = 300
MAX_JUDGED_TYPED = 1000
# Some lists belong to their publishers, so only staff can read one through.
MOST_LISTED = 5000
MOST_DRILLED_AT_ONCE = 1000


@dataclass(frozen=True)
class Answer:
    vocabulary: Vocabulary

    @property
    def version(self) -> Version:
        return self.vocabulary.version

    @property
    def book(self) -> Wordbook:
        return self.vocabulary.book


@dataclass(frozen=True)
class Found(Answer):
    count: int
    matches: finder.Matches  # Those that this visitor may see.

    @property
    def cut_short(self) -> bool:
        return len(self.matches) < self.count

    @property
    def has_doubts(self) -> bool:
        return bool(self.book.glossary.having(Flag.DOUBTFUL).any())

    @property
    def why_not_drilled(self) -> str:
        """Empty if all of it can be added to a deck."""
        if self.count > MOST_DRILLED_AT_ONCE:
            message = _(
                "A deck takes up to {most:,} words of a search at a time. Narrow the search, or choose a "
                "part of it in the settings."
            )
            return filled(message, most=MOST_DRILLED_AT_ONCE)
        if self.cut_short:
            return filled(_("Only the first {most:,} words of a search can go in a deck."), most=MOST_LISTED)
        return "" if self.count else _("No word fits, so there is nothing to add.")


@dataclass(frozen=True)
class Described(Answer):
    facts: finder.WordFacts
    elsewhere: list[tuple[Version, Entry | None]]  # What each dictionary has of the word.

    @property
    def refused(self) -> bool:
        return self.facts.word in self.vocabulary.refused

    @property
    def accepted(self) -> bool:
        return self.facts.word in self.vocabulary.accepted

    @property
    def is_listed(self) -> bool:
        """By the dictionary alone."""
        return self.facts.word in lookup.wordbook(self.version).lexicon

    @property
    def front_words(self) -> list[str]:
        return [letter + self.facts.word for letter in self.facts.front_hooks]

    @property
    def back_words(self) -> list[str]:
        return [self.facts.word + letter for letter in self.facts.back_hooks]

    @property
    def can_be_drilled(self) -> bool:
        return self.facts.valid and not self.book.flagged([self.facts.word], Flag.OFFENSIVE)[0]

    @cached_property
    def related_words(self) -> list[str]:
        return list(dict.fromkeys([*self.front_words, *self.back_words, *self.facts.anagrams]))

    @cached_property
    def offensive_words(self) -> list[str]:
        return list(compress(self.related_words, self.book.flagged(self.related_words, Flag.OFFENSIVE)))

    @cached_property
    def doubtful_words(self) -> list[str]:
        return self.book.doubtful_among(self.related_words)


@dataclass(frozen=True)
class Judged(Answer):
    verdicts: dict[str, bool]

    @property
    def valid(self) -> bool:
        return all(self.verdicts.values())

    @cached_property
    def doubtful_words(self) -> list[str]:
        return self.book.doubtful_among(list(self.verdicts))

    @property
    def rulings(self) -> list[tuple[str, bool]]:
        """For a template, where `verdicts.items` would find the word ITEMS."""
        return list(self.verdicts.items())


def choose(user: Visitor, dictionary: str = "") -> Version:
    return lookup.choose(user, Role.WORDS, dictionary)


def find(user: Visitor, dictionary: str = "", **query: Any) -> Found:
    vocabulary = Vocabulary.choose(user, Role.WORDS, dictionary)
    matches = finder.find_words(vocabulary.book, finder.Query(**query))
    return Found(vocabulary, len(matches), matches if user.is_staff else matches.up_to_rank(MOST_LISTED))


def drill_search(user: User, deck: int | None = None, name: str = "", **query: Any) -> decks.Added:
    found = find(user, **query)
    if refusal := found.why_not_drilled:
        raise PuzzleError("", refusal)
    return decks.add(decks.destination(user, deck, name), found.vocabulary, found.matches.words())


def drill_word(
    user: User, word: str, dictionary: str = "", deck: int | None = None, name: str = ""
) -> decks.Added:
    vocabulary = Vocabulary.choose(user, Role.WORDS, dictionary)
    picked = vocabulary.book.pick_word(word)
    if picked in vocabulary.refused:
        raise PuzzleError(
            "word", _("Your game refused that word. Allow it again before you add it to a deck.")
        )
    if picked not in vocabulary.book.lexicon:
        raise PuzzleError("word", _("That word is not in %s.") % vocabulary.version.dictionary.name)
    return decks.add(decks.destination(user, deck, name), vocabulary, [picked])


def describe(user: Visitor, word: str, dictionary: str = "") -> Described:
    vocabulary = Vocabulary.choose(user, Role.WORDS, dictionary)
    others = [(live, lookup.wordbook(live)) for live in lookup.live_versions(user)]
    elsewhere = [(live, book.entry(book.pick_word(word))) for live, book in others]
    facts = finder.describe_word(vocabulary.book, word)
    if vocabulary.refused and facts.word not in vocabulary.accepted:
        # A form keeps its meaning when the word that it comes from is refused.
        whole = finder.describe_word(lookup.wordbook(vocabulary.version), word)
        facts = replace(facts, base=whole.base, definitions=whole.definitions)
    return Described(vocabulary, facts, elsewhere)


def judge(user: Visitor, words: str, dictionary: str = "") -> Judged:
    """By the dictionary alone, so that it rules alike for both players."""
    whole = Vocabulary(choose(user, dictionary))
    return Judged(whole, finder.judge_words(whole.book, words))
