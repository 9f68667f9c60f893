"""Keeping a rack or a position in history."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.rack import services as racks
from puzzlesite.scrabble.rack.serializers import RackQuery
from puzzlesite.scrabble.serializers import PositionQuery

RACK = EntryKind(
    "scrabble", "rack", _("Rack"), lambda entry: reverse("scrabble:rack", query=entry.as_made(entry.data))
)
BOARD = EntryKind(
    "scrabble", "board", _("Board"), lambda entry: reverse("scrabble:board", query=entry.as_made(entry.data))
)


def remember(user: User, asked: dict[str, Any]) -> Entry:
    solved: tables.Table | racks.SolvedRack
    if "cgp" in asked:
        solved = tables.set_table(user, **parsed(PositionQuery, asked))
        kind, title = BOARD, solved.rack or str(BOARD.label)
    else:
        solved = racks.solve(user, **parsed(RackQuery, asked))
        kind, title = RACK, solved.request["rack"]
    identity = [str(user.today()), solved.request]
    return history.record(user, kind, identity, title, data=solved.request, version=solved.version)[0]
