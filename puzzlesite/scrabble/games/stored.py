"""A game as it is stored: a score sheet, and an entry in its owner's history."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import User
from puzzlesite.core.digests import digest_of
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history.kinds import EntryKind, Kept, Scores
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.models import StoredGame
from puzzlesite.scrabble.tables import Table
from solver.scrabble import Position, Ruleset
from solver.scrabble.games.course import Line
from solver.scrabble.games.match import COMPUTER, without_secrets
from solver.scrabble.games.sheet import ScoreSheet
from solver.scrabble.tiles import write


def _page_of(entry: Kept) -> str:
    """A game that was last saved as a position opens on the board, with the live version."""
    if "turns" in entry.data:
        return reverse("scrabble:game", args=[entry.pk])
    return reverse("scrabble:board", query=entry.data)


LATEST_FIRST = ("-entry__updated_at", "-pk")
GAME = EntryKind("scrabble", "game", _("Kept game"), _page_of)
MATCH = EntryKind(
    "scrabble",
    "match",
    _("Against the computer"),
    _page_of,
    Scores(_("against the computer"), _("Points"), 50),
)


@dataclass(frozen=True)
class Game:
    entry: Entry
    engine: Engine
    sheet: ScoreSheet  # With its secrets. Players get `shown`.
    level: int = 0
    hints: tuple[int, ...] = ()
    stopped: bool = False
    revision: int = 0

    def get_absolute_url(self) -> str:
        return reverse("scrabble:game", args=[self.entry.pk])

    @property
    def version(self) -> Version:
        return self.engine.version

    @property
    def turn(self) -> int:
        """How many have been made."""
        return len(self.sheet.lines)

    @property
    def finished(self) -> bool:
        return self.stopped or self.sheet.is_over

    @property
    def thinking(self) -> bool:
        return bool(self.level) and not self.finished and self.sheet.mover == COMPUTER

    @property
    def winner(self) -> int | None:
        """None until the end, and for a draw."""
        if self.level and self.stopped:
            return COMPUTER
        totals = self.sheet.totals
        return totals.index(max(totals)) if self.finished and totals.count(max(totals)) == 1 else None

    @cached_property
    def shown(self) -> ScoreSheet:
        return without_secrets(self.sheet) if self.level and not self.finished else self.sheet

    @property
    def position(self) -> Position:
        return self.shown.position()

    @property
    def unseen(self) -> dict[str, int]:
        return self.engine.finder.turn(self.position).unseen


def of(user: User) -> QuerySet[StoredGame]:
    own_games = StoredGame.objects.filter(entry__user=user).select_related("entry")
    return own_games.order_by(*LATEST_FIRST)


def in_progress(user: User) -> QuerySet[StoredGame]:
    return of(user).filter(finished=False).defer("lines")


def own(user: User, pk: int, kind: EntryKind | None = None) -> Game:
    return load(get_object_or_404(of(user).filter(entry__kind=kind.name) if kind else of(user), pk=pk))


def load(row: StoredGame) -> Game:
    assert row.entry.version_id
    engine = Engine.of(lookup.version_by_id(row.entry.version_id), row.ruleset, row.premiums)
    sheet = sheet_of(row, engine.rules)
    return Game(row.entry, engine, sheet, row.level, tuple(row.hints), row.stopped, row.revision)


def sheet_of(row: StoredGame, rules: Ruleset) -> ScoreSheet:
    racks = tuple(tuple(rules.tiles.split(rack)) for rack in row.racks)
    return ScoreSheet(rules, tuple(row.names), racks, tuple(Line(**line) for line in row.lines))


def new_entry(user: User, kind: EntryKind, identity: str, title: str) -> Entry:
    """Not yet saved."""
    key = digest_of(identity)
    return Entry(user=user, game=kind.game, kind=kind.name, key=key, date=user.today(), title=title)


def store(game: Game, data: dict[str, Any] | None = None) -> Game | None:
    """None if another write came first. `data` is the entry's, if it is not to follow from the game."""
    fields, summary = _fields(game), _summary(game) | ({"data": data} if data else {})
    entry = (_update if game.entry.pk else _insert)(game, fields, summary)
    return replace(game, entry=entry, revision=fields["revision"]) if entry else None


@transaction.atomic
def _insert(game: Game, fields: dict[str, Any], summary: dict[str, Any]) -> Entry | None:
    identity = {name: getattr(game.entry, name) for name in ("user", "game", "kind", "key")}
    entry, is_new = Entry.objects.get_or_create(**identity, defaults=summary | {"date": game.entry.date})
    return StoredGame.objects.create(entry=entry, **fields).entry if is_new else None


@transaction.atomic
def _update(game: Game, fields: dict[str, Any], summary: dict[str, Any]) -> Entry | None:
    if not StoredGame.objects.filter(pk=game.entry.pk, revision=game.revision).update(**fields):
        return None
    Entry.objects.filter(pk=game.entry.pk).update(**summary)
    return Entry.objects.get(pk=game.entry.pk)


def change(game: Game, step: Callable[[Game], Game], keep: Callable[[Game], Game | None] = store) -> Game:
    """Take the step from the game as it is by then, and keep it. A step may return its game unchanged."""
    while (changed := step(game)) is not game:
        if kept := keep(changed):
            return kept
        game = own(game.entry.user, game.entry.pk)
    return game


def _fields(game: Game) -> dict[str, Any]:
    sheet = game.sheet
    return {
        "ruleset": sheet.rules.code,
        "premiums": _table(game).request.get("premiums", ""),
        "level": game.level,
        "names": sheet.names,
        "racks": [write(rack) for rack in sheet.racks],
        "lines": [asdict(line) for line in sheet.lines],
        "hints": game.hints,
        "stopped": game.stopped,
        "revision": game.revision + 1,
        "totals": sheet.totals,
        "mover": sheet.mover,
        "finished": game.finished,
    }


def _summary(game: Game) -> dict[str, Any]:
    """What its entry says of it, which is no secret."""
    entry = game.entry
    data = _table(game).request | {"turns": game.turn}
    data |= {"mode": f"level {game.level}"} if game.level else {"name": entry.title}
    # The board page goes on with the dictionary as it was asked for, which is mostly the live version.
    data["dictionary"] = entry.data.get("dictionary", data["dictionary"])
    is_result = game.level and game.sheet.is_over
    return {
        "title": entry.title,
        "version": game.version,
        "updated_at": timezone.now(),
        "data": data,
        "score": game.sheet.totals[0] if is_result else None,
        "hinted": bool(game.hints),
        "done_on": (entry.done_on or entry.user.today()) if game.finished else None,
    }


def _table(game: Game) -> Table:
    return Table(game.engine, game.position, [])


def exported(user: User) -> list[dict[str, Any]]:
    """For the export of a player's history. Only a game that has secrets is played out."""
    return [
        {
            "entry": row.pk,
            "title": row.entry.title,
            "players": row.names,
            "scores": row.totals,
            "turns": list(map(asdict, load(row).shown.lines))
            if row.level and not row.finished
            else row.lines,
        }
        for row in of(user)
    ]
