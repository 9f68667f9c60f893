"""Games in progress: positions that a player keeps under a name, as entries of their history."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.board import services as boards
from solver.errors import PuzzleError

MAX_NAME = 80
STAMP_LENGTH = 12

# A game in progress goes on with the live version.
GAME = EntryKind(
    "scrabble", "game", _("Game in progress"), lambda entry: reverse("scrabble:board", query=entry.data)
)


def games(user: User) -> QuerySet[Entry]:
    return history.entries(user, GAME).order_by("-updated_at")


def game_named(user: User, name: str) -> Entry | None:
    return games(user).filter(key=digest_of(name.casefold())).first()


def stamp_of(game: Entry, name: str) -> str:
    """What a page holds to show that it may replace this game, as it now stands, under this name."""
    return digest_of([game.data, name])[:STAMP_LENGTH]


def save_game(user: User, name: str, *, replaces: str | None = None, **position: Any) -> tuple[Entry, bool]:
    """True if the game is new. One of the same name is replaced: given `replaces`, only if that is its stamp.

    Saving what is saved already replaces nothing, so it needs no stamp.
    """
    table = boards.set_table(user, **position)
    data = table.request | {"name": name}
    with transaction.atomic():
        user.lock()
        old = game_named(user, name)
        if old and old.data != data and replaces not in (None, stamp_of(old, name)):
            raise PuzzleError("name", _("You already have a different game saved as “%s”.") % old.title)
        return history.record(user, GAME, name.casefold(), name, data=data, version=table.version)
