"""Grids entered in the helper, as history."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.target import services
from puzzlesite.target.api import HintsQuery

HELPER = EntryKind(
    "target", "helper", _("Grid"), lambda entry: reverse("target:solve", query=entry.as_made(entry.data))
)


def remember(user: User, asked: dict[str, Any]) -> Entry:
    solved = services.solve(user, **parsed(HintsQuery, asked))
    identity = [str(user.today()), solved.request | {"found": ""}]
    title = solved.solution.grid.letters.upper()
    return history.record(user, HELPER, identity, title, data=solved.request, version=solved.version)[0]
