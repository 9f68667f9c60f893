"""Grids entered in the helper, as history. The words found in one come back when it is typed again."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind, Kept
from puzzlesite.history.models import Entry
from puzzlesite.target import services
from puzzlesite.target.services import MAX_FOUND_TYPED, Solved
from solver.errors import PuzzleError
from solver.target import Grid


def address_of(asked: dict[str, Any]) -> str:
    """The page that answers a request."""
    query = {name: value for name, value in asked.items() if name not in ("repeats", "progress")}
    return reverse("target:bee" if asked.get("repeats") else "target:solve", query=query)


def game_name(repeats: bool) -> str:
    return gettext("Spelling Bee") if repeats else gettext("Target")


def _outcome(entry: Kept) -> str:
    return f"{game_name('repeats' in entry.data)}: {_progress(entry.data)}"


def _progress(data: dict[str, Any]) -> str:
    """An entry from release 1.1 has only the words that were typed."""
    if "progress" in data:
        return gettext("%(found)d of %(all)d words found") % data["progress"]
    typed = len(data["found"].split())
    return ngettext("%d word entered", "%d words entered", typed) % typed


HELPER = EntryKind(
    "target", "helper", _("Hints"), lambda entry: address_of(entry.as_made(entry.data)), outcome=_outcome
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
    kept = replace(solved, found=found)
    grid, data = solved.solution.grid, kept.request
    if len(data["found"]) > MAX_FOUND_TYPED:
        message = gettext("Your words for one puzzle can fill %d characters at most. Remove some first.")
        raise PuzzleError("", message % MAX_FOUND_TYPED)
    rules = {name: value for name, value in data.items() if name not in services.PRINTED}
    identity = [str(user.today()), rules | {"letters": grid.puzzle, "found": ""}]
    data |= {"progress": kept.progress}
    title = solved.version.capital(grid.letters)
    return history.record(user, HELPER, identity, title, data=data, version=solved.version)[0]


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
