"""Which words count for one player. Helpers, word pages and the drill ask here.

The judge and the games rule by a version alone, so they use `lookup.wordbook`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, filterfalse

from django.db import connection

from puzzlesite.accounts import owners
from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver import wordlists
from solver.lexicon import Wordbook
from solver.search import Json

# In SQL, for speed: every request to a helper makes it.
OWN_WORDS = "SELECT word, language, accepted FROM dictionaries_ownword WHERE {owner}_id = %s"
Verdict = tuple[str, str, bool]


@dataclass(frozen=True)
class Vocabulary:
    """A dictionary's version, less the words that the player's game refuses, and plus those it accepts."""

    version: Version
    # Each is sorted, so that it can key a cache or a job.
    refused: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()

    @classmethod
    def choose(cls, user: Visitor, role: Role, slug: str = "") -> "Vocabulary":
        return cls.of(user, lookup.choose(user, role, slug))

    @classmethod
    def of(cls, user: Visitor, version: Version) -> "Vocabulary":
        return cls.of_each(user, [version])[0]

    @classmethod
    def of_each(cls, user: Visitor, versions: Iterable[Version]) -> list["Vocabulary"]:
        verdicts, allowed = _verdicts(user), [lookup.open_to(user, version) for version in versions]
        return [cls(version, *_changes(version, verdicts)) for version in allowed]

    @classmethod
    def named_in(cls, params: Json) -> "Vocabulary":
        version = lookup.version_by_id(params["version"])
        return cls(version, tuple(params["refused"]), tuple(params.get("accepted", ())))

    @property
    def params(self) -> dict[str, Json]:
        """For a job, which keeps to the words that counted when it was started."""
        accepted = {"accepted": list(self.accepted)} if self.accepted else {}
        return {"version": self.version.pk, "refused": list(self.refused), **accepted}

    @cached_property
    def book(self) -> Wordbook:
        whole = lookup.wordbook(self.version)
        gone = tuple(word for word in self.refused if word in whole.lexicon)
        # A dictionary cannot be empty.
        gone = gone if len(gone) < len(whole.lexicon) else ()
        return _revised(whole, self.accepted, gone) if gone or self.accepted else whole

    def among(self, words: Sequence[str]) -> set[str]:
        """Those of these words that count. It is quicker than making the `book`."""
        known = lookup.wordbook(self.version).lexicon.indexes(words) >= 0
        return set(compress(words, known)).difference(self.refused) | set(self.accepted).intersection(words)


def _verdicts(user: Visitor) -> list[Verdict]:
    owner, pk = owners.owner_of(user)
    if pk is None:
        return []
    with connection.cursor() as cursor:
        cursor.execute(OWN_WORDS.format(owner=owner), [pk])
        return sorted(cursor.fetchall())


def _changes(version: Version, verdicts: list[Verdict]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words refused and accepted. A verdict holds for every dictionary of its language."""
    own = {word: accepted for word, language, accepted in verdicts if language == version.language}
    if not own:
        return (), ()
    book = lookup.wordbook(version)
    new, refused = wordlists.changing(book, filter(own.get, own), filterfalse(own.get, own))
    return tuple(refused), tuple(word for word in new if set(word) <= set(book.lexicon.alphabet.letters))


@lru_cache(maxsize=8)
def _revised(book: Wordbook, added: tuple[str, ...], removed: tuple[str, ...]) -> Wordbook:
    return wordlists.revise(
        book, added, removed, lookup.lender(book.language.code) if added else None
    ).wordbook
