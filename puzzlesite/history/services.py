from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history import results
from puzzlesite.history.kinds import KINDS, EntryKind
from puzzlesite.history.models import Entry


def entries(user: User, kind: EntryKind | None = None) -> QuerySet[Entry]:
    sources = {each.source for each in ([kind] if kind else KINDS.values()) if each.source}
    own = user.entries.select_related("version__dictionary", "result", *sources).defer("version__report")
    return own.filter(game=kind.game, kind=kind.name) if kind else own


@transaction.atomic
def record(user: User, kind: EntryKind, identity: Any, title: str, **fields: Any) -> tuple[Entry, bool]:
    """Make an entry, or update the one with the same `identity`, any JSON value. True if it is new.

    Its `score`, `hinted` and `done_on` are its result's.
    """
    figures = {name: fields.pop(name) for name in ("score", "hinted", "done_on") if name in fields}
    changes = fields | {"title": title[:200], "updated_at": timezone.now()}
    entry, is_new = user.entries.update_or_create(
        game=kind.game,
        kind=kind.name,
        key=digest_of(identity),
        defaults=changes,
        create_defaults={"date": user.today()} | changes,
    )
    if figures:
        results.of_entry(entry, **figures)
    return entry, is_new


def is_reopened(user: User, game: str, asked: dict[str, Any], address: str) -> bool:
    """Whether `address` is that of one of the user's entries. `asked`, its request, narrows the search."""
    # An entry keeps its dictionary's version apart from its request.
    telling = {name: value for name, value in asked.items() if value and "@" not in str(value)}
    alike = Q()
    for stored in ("data", "data__input"):
        alike |= Q(**{f"{stored}__{name}": value for name, value in telling.items()})
    own = entries(user).filter(alike, game=game)
    return _place(address) in (_place(entry.get_absolute_url()) for entry in own)


def _place(address: str) -> tuple[str, dict[str, list[str]]]:
    parts = urlsplit(address)
    return parts.path, parse_qs(parts.query)
