"""Keeping a rack or a position in history."""

from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind, Kept
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.engines import DEFAULT_RULESET
from puzzlesite.scrabble.previews import totals
from puzzlesite.scrabble.rack import services as racks
from puzzlesite.scrabble.rack.serializers import RackQuery
from puzzlesite.scrabble.serializers import PositionQuery
from solver.scrabble import RULESETS
from solver.scrabble.rack import as_typed


def _game(entry: Kept) -> str:
    return RULESETS[entry.data.get("ruleset", DEFAULT_RULESET)]


def _standing(entry: Kept) -> str:
    """A stored position is in whole CGP, where 0/0 stands for scores that are not known."""
    own, other, *_others = map(int, entry.data["cgp"].split()[2].split("/"))
    return f"{_game(entry)} · {totals((own, other))}" if own or other else _game(entry)


def _rack_url(entry: Kept) -> str:
    return reverse("scrabble:rack", query=entry.as_made(entry.data))


def _board_url(entry: Kept) -> str:
    return tables.board_url(entry.as_made(entry.data))


def _rack_title(entry: Kept) -> str:
    return _("Words from %s") % entry.data["rack"]


def _board_title(entry: Kept) -> str:
    rack = entry.data["cgp"].split()[1].split("/")[0]
    return _("Board with the rack %s") % rack if rack else str(BOARD.label)


RACK = EntryKind("scrabble", "rack", _("Rack"), _rack_url, title=_rack_title, outcome=_game)
BOARD = EntryKind("scrabble", "board", _("Board"), _board_url, title=_board_title, outcome=_standing)


def remember(user: User, asked: dict[str, Any]) -> Entry:
    solved: tables.Table | racks.SolvedRack
    if "cgp" in asked:
        solved = tables.set_table(user, **parsed(PositionQuery, asked))
        kind = BOARD
        held = tuple(tuple(sorted(rack)) for rack in solved.position.racks)
        in_order = {"cgp": replace(solved.position, racks=held).to_cgp()}
    else:
        solved = racks.solve(user, **parsed(RackQuery, asked))
        kind = RACK
        in_order = {"rack": as_typed(solved.solution.tiles, tuple(sorted(solved.solution.rack)))}
    # The same tiles in another order are the same question.
    identity = [str(user.today()), solved.request | in_order]
    return history.record(user, kind, identity, "", data=solved.request, version=solved.version)[0]
