"""The site's own settings: what staff chose, unless the environment says otherwise."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db import Error
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import MAX_SITE_NAME, SiteSettings
from solver.errors import PuzzleError

VARIABLES = {"name": "PUZZLESITE_NAME", "signup": "PUZZLESITE_SIGNUP"}
# Each of these would turn round the text that follows the name.
TURNING = {"LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}


@dataclass(frozen=True)
class Site:
    name: str
    signup: str
    private_lists: bool
    set_by_environment: list[str]

    @property
    def initial(self) -> str:
        return next(filter(str.isalnum, self.name), "").upper()[:1]


_last_read = SiteSettings()


def _from_environment() -> dict[str, str]:
    given = {"name": settings.SITE_NAME, "signup": settings.SIGNUP}
    return {field: value for field, value in given.items() if value}


def _in_force(chosen: SiteSettings) -> Site:
    fixed = _from_environment()
    return Site(
        fixed.get("name", chosen.name), fixed.get("signup", chosen.signup), chosen.private_lists, list(fixed)
    )


def current() -> Site:
    """Read afresh each time, so that every process sees a change at once."""
    global _last_read
    chosen = _last_read = SiteSettings.objects.first() or SiteSettings()
    return _in_force(chosen)


def last_known() -> Site:
    """As this process last read it. For error pages, which must not wait for the database."""
    return _in_force(_last_read)


def to_show() -> Site:
    """A page that needs nothing else from the database is drawn even while that is away."""
    with suppress(Error):
        return current()
    return last_known()


def name() -> str:
    return settings.SITE_NAME or current().name


def fault_in_name(name: str) -> str | None:
    if len(name) > MAX_SITE_NAME:
        return _("The name can have at most %d characters.") % MAX_SITE_NAME
    if not any(map(str.isalnum, name)):
        return _("The name needs a letter or a digit.")
    if any(unicodedata.category(each) == "Cc" or unicodedata.bidirectional(each) in TURNING for each in name):
        return _("The name cannot hold control characters. Type it again, without pasting.")
    return None


def change(**wanted: Any) -> Site:
    """Set any of the settings. If one is refused, none changes."""
    if "name" in wanted:
        wanted["name"] = " ".join(wanted["name"].split())
        if fault := fault_in_name(wanted["name"]):
            raise PuzzleError("name", fault)
    for field, fixed in _from_environment().items():
        if wanted.pop(field, fixed) != fixed:
            message = _("%(variable)s sets this to “%(value)s” on the server, so it cannot be changed here.")
            raise PuzzleError(field, message % {"variable": VARIABLES[field], "value": fixed})
    SiteSettings.objects.update_or_create(pk=1, defaults=wanted)
    return current()
