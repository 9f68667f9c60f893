"""Racks, positions and named games, as history."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.core.digests import digest_of
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import boards, racks
from puzzlesite.scrabble.serializers import PositionQuery, RackQuery
from solver.errors import PuzzleError

STAMP_LENGTH = 12

RACK = EntryKind(
    "scrabble", "rack", _("Rack"), lambda entry: reverse("scrabble:rack", query=entry.as_made(entry.data))
)
BOARD = EntryKind(
    "scrabble", "board", _("Board"), lambda entry: reverse("scrabble:board", query=entry.as_made(entry.data))
)
# A game in progress goes on with the live version.
GAME = EntryKind(
    "scrabble", "game", _("Game in progress"), lambda entry: reverse("scrabble:board", query=entry.data)
)


def remember(user: User, asked: dict[str, Any]) -> Entry:
    solved: boards.Table | racks.SolvedRack
    if "cgp" in asked:
        solved = boards.set_table(user, **parsed(PositionQuery, asked))
        kind, title = BOARD, solved.rack or str(BOARD.label)
    else:
        solved = racks.solve(user, **parsed(RackQuery, asked))
        kind, title = RACK, solved.request["rack"]
    identity = [str(user.today()), solved.request]
    return history.record(user, kind, identity, title, data=solved.request, version=solved.version)[0]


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
