"""Which words count for one player. Helpers, word pages and the drill ask here.

The judge and the games rule by a version alone, so they use `lookup.wordbook`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

from django.db import connection

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver import wordlists
from solver.lexicon import Wordbook
from solver.search import Json

# In SQL, for speed: every request to a helper makes it.
REFUSED = "SELECT language, word FROM dictionaries_refusedword WHERE user_id = %s"


@dataclass(frozen=True)
class Vocabulary:
    """A dictionary's version, less the words that the player's own game has refused."""

    version: Version
    refused: tuple[str, ...] = ()  # Sorted, so that it can key a cache or a job.

    @classmethod
    def choose(cls, user: Visitor, role: Role, slug: str = "") -> "Vocabulary":
        return cls.of(user, lookup.choose(user, role, slug))

    @classmethod
    def of(cls, user: Visitor, version: Version) -> "Vocabulary":
        return cls.of_each(user, [version])[0]

    @classmethod
    def of_each(cls, user: Visitor, versions: Iterable[Version]) -> list["Vocabulary"]:
        refusals = _refusals(user)
        return [cls(version, _within(version, refusals)) for version in versions]

    @classmethod
    def named_in(cls, params: Json) -> "Vocabulary":
        return cls(lookup.version_by_id(params["version"]), tuple(params["refused"]))

    @property
    def params(self) -> dict[str, Json]:
        """For a job, which keeps to the words that counted when it was started."""
        return {"version": self.version.pk, "refused": list(self.refused)}

    @cached_property
    def book(self) -> Wordbook:
        whole = lookup.wordbook(self.version)
        gone = tuple(word for word in self.refused if word in whole.lexicon)
        # A dictionary cannot be empty.
        return _without(whole, gone) if 0 < len(gone) < len(whole.lexicon) else whole

    def among(self, words: Sequence[str]) -> set[str]:
        """Those of these words that count. It is quicker than making the `book`."""
        known = lookup.wordbook(self.version).lexicon.indexes(words) >= 0
        return set(compress(words, known)).difference(self.refused)


def _refusals(user: Visitor) -> list[tuple[str, str]]:
    if not user.is_authenticated:
        return []
    with connection.cursor() as cursor:
        cursor.execute(REFUSED, [user.pk])
        return sorted(cursor.fetchall())


def _within(version: Version, refusals: list[tuple[str, str]]) -> tuple[str, ...]:
    """A refusal holds for every dictionary of its language that has the word."""
    words = [word for language, word in refusals if language == version.language]
    return tuple(word for word in words if word in lookup.wordbook(version).lexicon)


@lru_cache(maxsize=8)
def _without(book: Wordbook, words: tuple[str, ...]) -> Wordbook:
    return wordlists.revise(book, (), words).wordbook
