"""Grids entered in the helper, as history. The words found in one come back when it is typed again."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.target import services
from puzzlesite.target.services import MAX_FOUND_TYPED, Solved
from solver.errors import PuzzleError
from solver.target import Grid

HELPER = EntryKind(
    "target", "helper", _("Grid"), lambda entry: reverse("target:solve", query=entry.as_made(entry.data))
)


def is_reopened(user: User, solved: Solved, address: str) -> bool:
    return history.is_reopened(user, HELPER.game, solved.request, address)


def resume(user: User, solved: Solved) -> Solved:
    """With the words found before, ahead of its own."""
    return replace(solved, found=_joined(_found_before(user, solved), solved.found))


@transaction.atomic
def keep(
    user: User, solved: Solved, add: Collection[str] = (), remove: Collection[str] = (), afresh: bool = False
) -> Entry:
    """Keep the grid in today's history, and add and remove some of its words. `afresh` removes them all."""
    user.lock()
    before = [] if afresh else _found_before(user, solved)
    found = _joined([word for word in before if word not in remove], add)
    grid, data = solved.solution.grid, replace(solved, found=found).request
    if len(data["found"]) > MAX_FOUND_TYPED:
        message = gettext("A grid's words can fill %d characters, and these would not fit. Remove some.")
        raise PuzzleError("", message % MAX_FOUND_TYPED)
    rules = {name: value for name, value in data.items() if name not in services.PRINTED}
    identity = [str(user.today()), rules | {"letters": grid.puzzle, "found": ""}]
    return history.record(user, HELPER, identity, grid.letters.upper(), data=data, version=solved.version)[0]


def keep_edits(user: User, shown: str = "", shown_for: str = "", **asked: Any) -> Entry:
    """Add and remove what the player has changed in a box that held `shown`, the words of `shown_for`."""
    solved = services.solve(user, **asked)
    before = solved.book.pick_words(shown)
    added = [word for word in solved.found if word not in before]
    removed = set(before) - set(solved.found) if shown_for == solved.solution.grid.puzzle else ()
    return keep(user, solved, added, removed)


def _joined(words: list[str], more: Collection[str]) -> list[str]:
    return list(dict.fromkeys([*words, *more]))


def _found_before(user: User, solved: Solved) -> list[str]:
    """The words of the grid's latest entry, under any rules and from any day."""
    grid = solved.solution.grid
    alike = history.entries(user, HELPER).filter(data__centre=grid.centre).order_by("-updated_at", "-pk")
    for data in alike.values_list("data", flat=True):
        if Grid(data["letters"], grid.centre).puzzle == grid.puzzle:
            return solved.book.pick_words(data["found"])
    return []
