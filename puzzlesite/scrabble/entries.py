"""Racks, positions and named games, as history."""

from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import boards, racks
from puzzlesite.scrabble.serializers import PositionQuery, RackQuery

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


def save_game(user: User, name: str, **position: Any) -> tuple[Entry, bool]:
    """Saving under a name again replaces that game. True if it is new."""
    table = boards.set_table(user, **position)
    data = table.request | {"name": name}
    return history.record(user, GAME, name.casefold(), name, data=data, version=table.version)
