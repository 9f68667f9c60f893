"""Words that a player's own game has refused. The helpers leave them out of that player's advice."""

from collections.abc import Collection
from functools import lru_cache

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User, Visitor
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from puzzlesite.reports.models import RefusedWord
from puzzlesite.reports.services import read_word
from solver import wordlists
from solver.errors import PuzzleError
from solver.lexicon import Wordbook

MAX_REFUSED = 500
# In SQL, for speed: every request to a helper makes it.
REFUSED = "SELECT word FROM reports_refusedword WHERE user_id = %s AND language = %s"


def refuse(user: User, word: str, dictionary: str = "") -> RefusedWord:
    """It is left out of every dictionary in this one's language."""
    version = lookup.choose(user, Role.WORDS, dictionary)
    book = lookup.wordbook(version)
    folded = read_word(book, book.pick_word(word))
    if folded not in book.lexicon:
        raise PuzzleError("word", _("“%s” is not in this dictionary, so it is never suggested.") % folded)
    with transaction.atomic():
        # The lock makes two requests at once count each other.
        user.lock()
        if listed(user).exclude(language=version.language, word=folded).count() >= MAX_REFUSED:
            raise QuotaError("word", _("You have left out %d words, which is the most.") % MAX_REFUSED)
        return user.refused_words.get_or_create(language=version.language, word=folded)[0]


def listed(user: Visitor) -> QuerySet[RefusedWord]:
    return RefusedWord.objects.filter(user=user) if user.is_authenticated else RefusedWord.objects.none()


def refused_by(user: Visitor, version: Version) -> tuple[str, ...]:
    """Sorted, so that it can key a cache or a job."""
    if not user.is_authenticated:
        return ()
    with connection.cursor() as cursor:
        cursor.execute(REFUSED, [user.pk, version.language])
        return tuple(sorted(word for (word,) in cursor.fetchall()))


def wordbook(version: Version, refused: Collection[str]) -> Wordbook:
    book = lookup.wordbook(version)
    gone = tuple(word for word in refused if word in book.lexicon)
    # A dictionary cannot be empty.
    return _without(book, gone) if 0 < len(gone) < len(book.lexicon) else book


def own_wordbook(user: Visitor, version: Version) -> Wordbook:
    return wordbook(version, refused_by(user, version))


@lru_cache(maxsize=8)
def _without(book: Wordbook, words: tuple[str, ...]) -> Wordbook:
    return wordlists.revise(book, (), words).wordbook
