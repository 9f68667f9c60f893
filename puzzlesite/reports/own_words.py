"""Words that a player's own game refuses or accepts. They make that player's `Vocabulary`."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts import owners
from puzzlesite.accounts.models import Guest, Onlooker, Player, User, as_visitor
from puzzlesite.core.errors import QuotaError
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import OwnWord, Role
from puzzlesite.reports.services import read_word
from solver.errors import PuzzleError

MAX_WORDS = 500  # Of each kind.


def refuse(player: Player, word: str, dictionary: str = "") -> OwnWord:
    """It is left out of every dictionary in this one's language."""
    return _keep(player, word, dictionary, accepted=False)


def accept(player: Player, word: str, dictionary: str = "") -> OwnWord:
    """It is added to every dictionary in this one's language."""
    return _keep(player, word, dictionary, accepted=True)


def _keep(player: Player, typed: str, dictionary: str, *, accepted: bool) -> OwnWord:
    version = lookup.choose(as_visitor(player), Role.WORDS, dictionary)
    book = lookup.wordbook(version)
    word = read_word(book, book.pick_word(typed))
    this_word: dict[str, Any] = {"language": version.language, "word": word}
    is_already_so = book.is_sure(word) if accepted else word not in book.lexicon
    with transaction.atomic():
        # The lock makes two requests at once count each other.
        player = player.lock()
        if is_already_so and not player.own_words.filter(**this_word).exists():
            raise PuzzleError("word", _needless(accepted) % word)
        if listed(player, accepted).exclude(**this_word).count() >= MAX_WORDS:
            raise QuotaError("word", _too_many(accepted) % MAX_WORDS)
        return player.own_words.update_or_create(**this_word, defaults={"accepted": accepted})[0]


def _needless(accepted: bool) -> str:
    if accepted:
        return _("“%s” is already in this dictionary.")
    return _("“%s” is not in this dictionary, so it is never suggested.")


def _too_many(accepted: bool) -> str:
    if accepted:
        return _("You can add at most %d words. Remove one first.")
    return _("You can leave out at most %d words. Allow one again first.")


def all_of(visitor: Onlooker) -> QuerySet[OwnWord]:
    owner, pk = owners.owner_of(visitor)
    return OwnWord.objects.filter(**{owner: pk}) if pk else OwnWord.objects.none()


def listed(visitor: Onlooker, accepted: bool = False) -> QuerySet[OwnWord]:
    return all_of(visitor).filter(accepted=accepted)


def adopt(user: User, guest: Guest) -> int:
    """The guest's verdict on a word is the later one, so it stands."""
    for own in guest.own_words.reverse():
        user.own_words.update_or_create(
            language=own.language, word=own.word, defaults={"accepted": own.accepted}
        )
    return 0
