"""Grids entered in the helper, as history. The words found in one come back when it is typed again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from puzzlesite.accounts.models import User
from puzzlesite.core.api import parsed
from puzzlesite.history import services as history
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry
from puzzlesite.target import services
from puzzlesite.target.api import HintsQuery
from solver.target import Grid

HELPER = EntryKind(
    "target", "helper", _("Grid"), lambda entry: reverse("target:solve", query=entry.as_made(entry.data))
)


class KeptGrid(HintsQuery):
    afresh = serializers.BooleanField(default=False)


@dataclass(frozen=True)
class Shown:
    """The words that a page put in its box. One that is gone when the form comes back was taken out."""

    puzzle: str
    words: str


@dataclass(frozen=True)
class Sitting:
    """A grid as a signed-in player has it now."""

    solved: services.Solved
    restored: bool = False
    cleared: bool = False

    @property
    def request(self) -> dict[str, Any]:
        """What `remember` must be given."""
        return self.solved.request | ({"afresh": True} if self.cleared else {})

    @property
    def shown(self) -> Shown:
        return Shown(self.solved.solution.grid.puzzle, " ".join(self.solved.found))


def resume(user: User, solved: services.Solved, query: Mapping[str, Any], shown: Shown) -> Sitting:
    """Add the words found before, less those taken out. An entry's own link opens it as it was."""
    grid, book = solved.solution.grid, solved.book
    earlier = _entries_of(user, grid)
    if not earlier or any(_is_link_to(entry, query) for entry in earlier):
        return Sitting(solved)
    kept = book.pick_words(earlier[0].data["found"])
    seen = book.pick_words(shown.words) if shown.puzzle == grid.puzzle else []
    restored = [word for word in kept if word not in {*seen, *solved.found}]
    found = restored + solved.found
    return Sitting(replace(solved, found=found), restored=bool(restored), cleared=bool(kept) and not found)


def remember(user: User, asked: dict[str, Any]) -> Entry:
    """A request with no words keeps those found before, unless it says `afresh`."""
    values = parsed(KeptGrid, asked)
    afresh = values.pop("afresh")
    solved = services.solve(user, **values)
    grid, data = solved.solution.grid, solved.request
    if not (solved.found or afresh) and (earlier := _entries_of(user, grid)):
        data["found"] = earlier[0].data["found"]
    identity = [str(user.today()), data | {"letters": grid.puzzle, "found": ""}]
    return history.record(user, HELPER, identity, grid.letters.upper(), data=data, version=solved.version)[0]


def _entries_of(user: User, grid: Grid) -> list[Entry]:
    """Under any rules and from any day, the latest first."""
    alike = history.entries(user, HELPER).filter(data__centre=grid.centre).order_by("-updated_at", "-pk")
    return [entry for entry in alike if Grid(entry.data["letters"], grid.centre).puzzle == grid.puzzle]


def _is_link_to(entry: Entry, query: Mapping[str, Any]) -> bool:
    return all(query.get(name) == str(value) for name, value in entry.as_made(entry.data).items())
