"""Words that a player missed, drilled as anagrams at growing intervals."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Prefetch, QuerySet

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.models import MissedWord

# Days until a word comes back, by how many times in a row it has been got right.
INTERVALS = (1, 2, 4, 8, 16, 32, 64, 128)


@dataclass(frozen=True)
class Card:
    missed: MissedWord

    @property
    def letters(self) -> str:
        """In alphabetical order, unless that is the word."""
        ordered = "".join(sorted(self.missed.word))
        return ordered[1:] + ordered[0] if ordered == self.missed.word else ordered

    @property
    def definition(self) -> str:
        """Today's, while the dictionary has the word, so that a long list opens few versions."""
        word, version = self.missed.word, self.missed.version
        book = lookup.wordbook(version.dictionary.live or version)
        if word not in book.lexicon:
            book = lookup.wordbook(version)
        return book.meaning(book.entries([word])[0])


@dataclass(frozen=True)
class Drilled(Card):
    right: bool


def add(user: User, game: str, version: Version, words: Iterable[str]) -> None:
    """Only words that the version holds, and none that is offensive. One missed again starts afresh."""
    book = lookup.wordbook(version)
    entries = book.entries([word for word in dict.fromkeys(words) if word in book.lexicon])
    words = [entry.word for entry in entries if not entry.offensive]
    MissedWord.objects.bulk_create(
        [MissedWord(user=user, word=word, game=game, version=version, due_on=user.today()) for word in words],
        update_conflicts=True,
        unique_fields=["user", "word"],
        update_fields=["game", "version", "run", "due_on"],
    )


def words(user: User) -> QuerySet[MissedWord]:
    live = Prefetch("version__dictionary__live", Version.objects.select_related("dictionary").defer("report"))
    own = user.missed_words.select_related("version__dictionary").defer("version__report")
    return own.prefetch_related(live)


def due(user: User) -> QuerySet[MissedWord]:
    return words(user).filter(due_on__lte=user.today())


def drill(missed: MissedWord, answer: str = "") -> Drilled:
    """Any word made of all the letters is right. One that is not yet due is marked, and keeps its place."""
    book, today = lookup.wordbook(missed.version), missed.user.today()
    word = book.pick_word(answer)
    right = sorted(word) == sorted(missed.word) and word in book.lexicon
    if missed.due_on <= today:
        missed.run = missed.run + 1 if right else 0
        missed.due_on = today + timedelta(days=INTERVALS[min(missed.run, len(INTERVALS) - 1)])
        # Not `save`, which fails if another tab has just removed the word.
        MissedWord.objects.filter(pk=missed.pk).update(run=missed.run, due_on=missed.due_on)
    return Drilled(missed, right)
