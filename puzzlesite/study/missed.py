"""The words that a player missed or chose to study, and when each is due."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import compress

from django.db import transaction
from django.db.models import Min, Prefetch, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.study.models import FINDER, LONGEST_MISSED, MissedWord
from solver.errors import PuzzleError
from solver.lexicon import Wordbook
from solver.lexicon.cards import alphagram
from solver.lexicon.glossary import Flag

# Days until a word comes back, by how many times in a row it has been got right.
INTERVALS = (1, 2, 4, 8, 16, 32, 64, 128)
# Past this a player can choose no more, though the words that they miss are still kept.
MOST_KEPT = 20_000


@dataclass(frozen=True)
class Card:
    missed: MissedWord

    @property
    def letters(self) -> str:
        """In alphabetical order, unless that is the word."""
        ordered = "".join(sorted(self.missed.word))
        return ordered[1:] + ordered[0] if ordered == self.missed.word else ordered

    @property
    def book(self) -> Wordbook:
        """Today's, while the dictionary has the word, so that a long list opens few versions."""
        version = self.missed.version
        book = lookup.wordbook(version.dictionary.live or version)
        return book if self.missed.word in book.lexicon else lookup.wordbook(version)

    @property
    def definition(self) -> str:
        book = self.book
        return book.meaning(book.entries([self.missed.word])[0])


@dataclass(frozen=True)
class Drilled(Card):
    right: bool


@dataclass(frozen=True)
class Added:
    version: Version
    added: int  # Cards, as is the next.
    already: int


def add(user: User, game: str, version: Version, words: Iterable[str]) -> None:
    """Only words that the version holds, and none that is offensive. One missed again starts afresh."""
    MissedWord.objects.bulk_create(
        _rows(user, game, version, words),
        update_conflicts=True,
        unique_fields=["user", "word"],
        update_fields=["game", "version", "run", "due_on", "given"],
    )


def _rows(user: User, game: str, version: Version, words: Iterable[str]) -> list[MissedWord]:
    book, today = lookup.wordbook(version), user.today()
    held = [word for word in dict.fromkeys(words) if word in book.lexicon and len(word) <= LONGEST_MISSED]
    return [
        MissedWord(user=user, word=word, alphagram=alphagram(word), game=game, version=version, due_on=today)
        for word in compress(held, ~book.flagged(held, Flag.OFFENSIVE))
    ]


def study(user: User, version: Version, words: Iterable[str]) -> Added:
    """Words that the player chose. One whose card is already there joins it, and the card keeps its place."""
    rows = _rows(user, FINDER, version, words)
    if not rows:
        message = _(
            "There is nothing to add. The drill takes no word that may offend, or of over %d letters."
        )
        raise PuzzleError("", message % LONGEST_MISSED)
    alphagrams = {row.alphagram for row in rows}
    with transaction.atomic():
        # So that two requests cannot both take the last of the room.
        User.objects.select_for_update().get(pk=user.pk)
        kept = list(user.missed_words.filter(alphagram__in=alphagrams))
        known, cards = {row.word for row in kept}, {row.alphagram: row for row in reversed(kept)}
        new = [_joined(row, cards.get(row.alphagram, row)) for row in rows if row.word not in known]
        _require_room(user, len(new))
        MissedWord.objects.bulk_create(new, ignore_conflicts=True)
    return Added(version, len(alphagrams) - len(cards), len(cards))


def _joined(row: MissedWord, card: MissedWord) -> MissedWord:
    row.run, row.due_on, row.given, row.last_given = card.run, card.due_on, card.given, card.last_given
    return row


def _require_room(user: User, wanted: int) -> None:
    room = max(MOST_KEPT - user.missed_words.count(), 0)
    if wanted > room:
        message = _(
            "Your drill holds up to {most:,} words. It has room for {room:,} more, and this would add "
            "{wanted:,}. Remove some from “Words I missed” first."
        )
        raise PuzzleError("", message.format(most=MOST_KEPT, room=room, wanted=wanted))


def chosen(user: User) -> QuerySet[MissedWord]:
    """The words that the player added, and has not missed in a game."""
    return user.missed_words.filter(game=FINDER)


def words(user: User) -> QuerySet[MissedWord]:
    live = Prefetch("version__dictionary__live", Version.objects.select_related("dictionary").defer("report"))
    own = user.missed_words.select_related("version__dictionary").defer("version__report")
    return own.prefetch_related(live)


def due(user: User) -> QuerySet[MissedWord]:
    """One word of each card that is due, as a card is once any of its words is."""
    cards = user.missed_words.filter(due_on__lte=user.today()).values("alphagram")
    return words(user).filter(pk__in=cards.annotate(first=Min("pk")).values("first"))


def schedule(run: int, right: bool, today: date) -> tuple[int, date]:
    """The run after an answer, and the day that it is next due."""
    run = run + 1 if right else 0
    return run, today + timedelta(days=INTERVALS[min(run, len(INTERVALS) - 1)])


def drill(missed: MissedWord, answer: str = "") -> Drilled:
    """One word alone, for which any anagram is right. One not yet due is marked, and keeps its place."""
    book, today = lookup.wordbook(missed.version), missed.user.today()
    word = book.pick_word(answer)
    right = sorted(word) == sorted(missed.word) and word in book.lexicon
    if missed.due_on <= today:
        missed.run, missed.due_on = schedule(missed.run, right, today)
        # Not `save`, which fails if another tab has just removed the word.
        MissedWord.objects.filter(pk=missed.pk).update(run=missed.run, due_on=missed.due_on, given=[])
    return Drilled(missed, right)
