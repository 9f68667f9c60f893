"""What the games register, so that history can show and take their entries."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from puzzlesite.accounts.models import User


class Kept(Protocol):
    """As much of an entry as its kind may read."""

    @property
    def pk(self) -> Any: ...

    @property
    def game(self) -> str: ...

    @property
    def date(self) -> date: ...

    @property
    def data(self) -> Any: ...

    @property
    def language(self) -> str: ...

    @property
    def edition(self) -> str: ...

    def as_made(self, request: dict[str, Any], field: str = "dictionary") -> dict[str, Any]: ...


@dataclass(frozen=True)
class Scores:
    """How the statistics chart a kind's scores. An entry's `data["mode"]`, if any, sets a series apart."""

    title: Any  # The chart's whole heading, such as "Daily Wordle".
    measure: Any
    bucket: int
    # Names a bar by its lowest score, where a number would mislead. An empty name leaves the number.
    label: Callable[[int], str] | None = None
    mode_name: Callable[[str], Any] = str.capitalize


@dataclass(frozen=True)
class EntryKind:
    game: str
    name: str
    label: Any  # Lazily translated.
    # The page that reopens an entry as it was. It makes no query beyond `entry.version.dictionary`.
    url: Callable[[Kept], str]
    scores: Scores | None = None
    # For an entry that stores no title or no data: what makes them when it is shown,
    title: Callable[[Kept], str] | None = None
    data: Callable[[Kept], Any] | None = None
    source: str = ""  # and the relation that they read.
    # Its score or result in a few words, for its row in History. It reads no relation but `source`.
    outcome: Callable[[Kept], str] | None = None
    # A warning of what that would do to other people. It too reads only `source`.
    effect_of_deleting: Callable[[Kept], str] | None = None


KINDS: dict[tuple[str, str], EntryKind] = {}

# For each game, what checks a helper's request and records it.
HELPERS: dict[str, Callable[[User, dict[str, Any]], Kept]] = {}


def register(kind: EntryKind) -> EntryKind:
    KINDS[kind.game, kind.name] = kind
    return kind
