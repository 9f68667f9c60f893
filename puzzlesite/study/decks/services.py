"""A deck only lists words. A word is kept, with its progress in the drill, while any deck has it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import IO, Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.core.messages import filled
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.dictionaries.vocabulary import Vocabulary
from puzzlesite.study import missed
from puzzlesite.study.models import FINDER, LONGEST_MISSED, Deck, MissedWord, Origin
from solver.decoding import DecodingError, decode
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.wordlists.study_lists import StudyList, read_study_list

MOST_DECKS = 50  # Besides those that the site makes.
MOST_IN_A_DECK = 10_000
# Past this a player can choose no more, though the words that they miss are still kept.
MOST_KEPT = 20_000
MOST_PASTED = 1_000_000  # Characters, which is about all that a request may send.


@dataclass(frozen=True)
class Added:
    deck: Deck
    version: Version
    words: int = 0  # New to the deck.
    added: int = 0  # Cards that are new to the drill,
    already: int = 0  # and those that were in it.
    left_out: list[str] = field(default_factory=list)  # Words that may offend, or that their game refused.
    unknown: list[str] = field(default_factory=list)  # Of a list that the player brought, as is the next.
    passed_over: bool = False


def counted(user: User) -> QuerySet[Deck]:
    """Each with how many words and cards it has, and how many of its cards are due."""
    is_due = Q(words__alphagram__in=missed.due(user).values("alphagram"))
    return user.decks.annotate(
        word_count=Count("words"),
        card_count=Count("words__alphagram", distinct=True),
        due=Count("words__alphagram", distinct=True, filter=is_due),
    ).order_by(*Deck._meta.ordering or ())


def open_to_words(user: User) -> QuerySet[Deck]:
    return user.decks.exclude(origin=Origin.GAMES)


def pick(user: User, pk: int, field: str = "deck") -> Deck:
    """The one that a form or a request's body names."""
    if not (deck := user.decks.filter(pk=pk).first()):
        raise PuzzleError(field, _("You have no such deck. It may have been deleted."))
    return deck


def words_of(deck: Deck) -> QuerySet[MissedWord]:
    return missed.stored(deck.user).filter(decks=deck)


# Making and deleting


def create(user: User, name: str, dictionary: str = "", **listed: Any) -> Added:
    """With the words of a pasted `text` or a `file`, if there is one. A refusal makes no deck."""
    deck = Deck(user=user, name=name)
    _require_new(deck)
    if any(listed.values()):
        return add_list(deck, dictionary=dictionary, **listed)
    version = lookup.choose(user, Role.WORDS, dictionary)
    with transaction.atomic():
        return Added(_held(deck), version)


@transaction.atomic
def rename(deck: Deck, name: str) -> Deck:
    if deck.is_filled_by_games:
        raise PuzzleError("name", _("“Words I missed” cannot be renamed."))
    deck.user.lock()
    renamed = pick(deck.user, deck.pk, "")
    renamed.name = name
    _require_name(renamed)
    renamed.save()
    return renamed


@transaction.atomic
def delete(deck: Deck) -> None:
    user = deck.user.lock()
    user.decks.filter(pk=deck.pk).delete()
    _forget_unlisted(user)


@transaction.atomic
def remove(deck: Deck, word: str) -> bool:
    """Whether the deck had it."""
    user = deck.user.lock()
    before = deck.words.count()
    for code in deck.words.order_by().values_list("version__language", flat=True).distinct():
        deck.words.remove(*deck.words.filter(version__language=code, word=LANGUAGES[code].fold(word)))
    _forget_unlisted(user)
    return deck.words.count() < before


def _forget_unlisted(user: User) -> None:
    user.missed_words.filter(decks=None).delete()


def _require_new(deck: Deck) -> None:
    _require_name(deck)
    if deck.user.decks.filter(origin="").count() >= MOST_DECKS:
        raise PuzzleError("name", _("You can have up to %d decks. Delete one first.") % MOST_DECKS)


def _require_name(deck: Deck) -> None:
    deck.name = " ".join(deck.name.split())
    if not any(character.isprintable() for character in deck.name):
        raise PuzzleError("name", _("Give the deck a name."))
    taken = [*map(str, deck.user.decks.exclude(pk=deck.pk))]
    taken += [str(origin.label) for origin in Origin if origin != deck.origin]
    if deck.name.casefold() in map(str.casefold, taken):
        raise PuzzleError("name", _("The name “%s” is taken by another of your decks.") % deck.name)


def _held(deck: Deck) -> Deck:
    """The deck, stored if it is new. Its user is locked, so two requests cannot both take the last room."""
    user = deck.user.lock()
    if deck.pk:
        return pick(user, deck.pk)
    if deck.origin:
        return user.decks.get_or_create(origin=deck.origin)[0]
    _require_new(deck)
    deck.save()
    return deck


# Adding words


def destination(user: User, deck: int | None = None, name: str = "") -> Deck:
    """For words from the finder: a new deck of this name, or else the one chosen, or else “Words I added”."""
    if name:
        return Deck(user=user, name=name)
    return Deck(user=user, origin=Origin.FINDER) if deck is None else pick(user, deck)


def add(deck: Deck, vocabulary: Vocabulary, words: Sequence[str]) -> Added:
    """All of them or none. A word whose card is already there joins it, and the card keeps its place."""
    if deck.is_filled_by_games:
        raise PuzzleError("deck", _("Only games and quizzes add to “Words I missed”. Choose another deck."))
    counting = vocabulary.among(words)
    rows = missed.new_rows(deck.user, FINDER, vocabulary.version, filter(counting.__contains__, words))
    if not rows:
        message = _(
            "Nothing was added. A deck takes no word that may offend, that your game refused, or that has "
            "over %d letters."
        )
        raise PuzzleError("", message % LONGEST_MISSED)
    taken = {row.word for row in rows}
    left_out = [word for word in words if word not in taken]
    alphagrams = {row.alphagram for row in rows}
    with transaction.atomic():
        deck = _held(deck)
        kept = list(deck.user.missed_words.filter(alphagram__in=alphagrams))
        known, cards = {row.word: row for row in kept}, {row.alphagram: row for row in reversed(kept)}
        in_deck = set(deck.words.values_list("word", flat=True))
        wanted = [known.get(row.word, row) for row in rows if row.word not in in_deck]
        new = [_joined(row, cards.get(row.alphagram, row)) for row in wanted if not row.pk]
        _require_room(deck.user, len(new), len(in_deck), len(wanted))
        MissedWord.objects.bulk_create(new)
        deck.words.add(*wanted)
    return Added(deck, vocabulary.version, len(wanted), len(alphagrams) - len(cards), len(cards), left_out)


def _joined(row: MissedWord, card: MissedWord) -> MissedWord:
    row.run, row.due_on, row.given, row.last_given = card.run, card.due_on, card.given, card.last_given
    return row


def _require_room(user: User, new: int, in_deck: int, new_to_deck: int) -> None:
    room = max(MOST_KEPT - user.missed_words.count(), 0)
    if new > room:
        message = _(
            "Your decks hold up to {most:,} different words in all. They have room for {room:,} more, and "
            "this would add {wanted:,}. Remove some words or delete a deck first."
        )
        raise PuzzleError("", filled(message, most=MOST_KEPT, room=room, wanted=new))
    room = max(MOST_IN_A_DECK - in_deck, 0)
    if new_to_deck > room:
        message = _(
            "A deck holds up to {most:,} words. This one has room for {room:,} more, and this would add "
            "{wanted:,}. Put them in several decks."
        )
        raise PuzzleError("", filled(message, most=MOST_IN_A_DECK, room=room, wanted=new_to_deck))


def add_list(deck: Deck, text: str = "", file: IO[bytes] | None = None, dictionary: str = "") -> Added:
    """The words that were pasted, or those of a file."""
    if bool(text) == bool(file):
        raise PuzzleError("text", _("Either paste some words or choose a file."))
    vocabulary = Vocabulary.choose(deck.user, Role.WORDS, dictionary)
    book = lookup.wordbook(vocabulary.version)
    listed = _read_file(file, book) if file else read_study_list(text, book)
    if not listed.words:
        raise PuzzleError("file" if file else "text", _why_no_words(listed.unknown, vocabulary.version))
    return replace(
        add(deck, vocabulary, listed.words), unknown=listed.unknown, passed_over=listed.passed_over
    )


def _read_file(file: IO[bytes], book: Wordbook) -> StudyList:
    try:
        return read_study_list(decode(file.read(), None, book.language.old_encodings)[0], book)
    except DecodingError as error:
        raise PuzzleError(
            "file", _("%s Save the words as plain text, and try again.") % error.message
        ) from None
    except PuzzleError as error:
        raise PuzzleError("file", error.message) from None


def _why_no_words(unknown: Sequence[str], version: Version) -> str:
    if not unknown:
        return _("There are no words in that list.")
    message = _("Nothing in that list is in the dictionary {dictionary}. The list begins with “{entry}”.")
    return message.format(dictionary=version.dictionary.name, entry=unknown[0])


def exported(user: User) -> list[dict[str, Any]]:
    """The words' progress is in the export's list of them."""
    words: dict[int, list[str]] = {}
    for deck, word in user.missed_words.order_by("pk").values_list("decks", "word"):
        words.setdefault(deck, []).append(word)
    return [
        {"id": deck.pk, "title": str(deck), "origin": deck.origin, "words": words.get(deck.pk, [])}
        for deck in user.decks.all()
    ]
