"""Keeping a rack or a position in history."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.board import services as boards
from puzzlesite.scrabble.board.serializers import PositionQuery
from puzzlesite.scrabble.rack import services as racks
from puzzlesite.scrabble.rack.serializers import RackQuery

RACK = EntryKind(
    "scrabble", "rack", _("Rack"), lambda entry: reverse("scrabble:rack", query=entry.as_made(entry.data))
)
BOARD = EntryKind(
    "scrabble", "board", _("Board"), lambda entry: reverse("scrabble:board", query=entry.as_made(entry.data))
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
