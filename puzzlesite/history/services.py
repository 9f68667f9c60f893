from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.history.kinds import EntryKind
from puzzlesite.history.models import Entry


def entries(user: User, kind: EntryKind | None = None) -> QuerySet[Entry]:
    own = user.entries.select_related("version__dictionary").defer("version__report")
    return own.filter(game=kind.game, kind=kind.name) if kind else own


def record(user: User, kind: EntryKind, identity: Any, title: str, **fields: Any) -> tuple[Entry, bool]:
    """Make an entry, or update the one with the same `identity`, any JSON value. True if it is new."""
    changes = fields | {"title": title[:200], "updated_at": timezone.now()}
    return user.entries.update_or_create(
        game=kind.game,
        kind=kind.name,
        key=digest_of(identity),
        defaults=changes,
        create_defaults={"date": user.today()} | changes,
    )
