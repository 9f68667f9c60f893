"""Reading a game from one of its seats, and writing it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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
from puzzlesite.core.errors import StaleError
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history import results
from puzzlesite.history.kinds import EntryKind, Kept, Scores
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import models
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.tables import Table
from solver.scrabble import Game, Position
from solver.search import Json


def _page_of(entry: Kept) -> str:
    """A game that was last saved as a position opens on the board, with the live version."""
    if "turns" in entry.data:
        return reverse("scrabble:game", args=[entry.pk])
    return reverse("scrabble:board", query=entry.data)


def _title_of_match(entry: Kept) -> str:
    level = int(entry.data["mode"].removeprefix("level "))
    return _("Level %(level)d, %(name)s") % {"level": level, "name": LEVELS[level]}


LEVELS = {1: _("Beginner"), 2: _("Casual"), 3: _("Keen"), 4: _("Expert"), 5: _("Master")}
LATEST_FIRST = ("-entry__updated_at", "-game_id")
KEPT = EntryKind("scrabble", "game", _("Kept game"), _page_of)
MATCH = EntryKind(
    "scrabble",
    "match",
    _("Against the computer"),
    _page_of,
    Scores(_("against the computer"), _("Points"), 50),
    title=_title_of_match,
)


@dataclass
class View:
    """A game from one seat. Pages and replies read `shown`, and only services read `game`."""

    row: models.Game
    seats: Sequence[Seat]
    number: int
    engine: Engine
    game: Game

    def get_absolute_url(self) -> str:
        return self.row.get_absolute_url()

    @property
    def seat(self) -> Seat:
        return self.seats[self.number]

    @property
    def entry(self) -> Entry:
        assert self.seat.entry, "Only a user's seat has one."
        return self.seat.entry

    @property
    def version(self) -> Version:
        return self.engine.version

    @property
    def has_secrets(self) -> bool:
        return self.row.is_dealt and not self.game.is_over

    @cached_property
    def shown(self) -> Game:
        return self.game.seen_by(self.number) if self.has_secrets else self.game

    @property
    def position(self) -> Position:
        return self.shown.position(self.number)

    @property
    def table(self) -> Table:
        return Table(self.engine, self.position, [])

    @property
    def unseen(self) -> dict[str, int]:
        return self.engine.finder.turn(self.position).unseen

    @property
    def turn(self) -> int:
        """How many have been entered."""
        return len(self.game.entered)

    @property
    def level(self) -> int | None:
        """That of the strongest computer in the game."""
        return max((seat.level for seat in self.seats if seat.level), default=None)

    @property
    def is_thinking(self) -> bool:
        return not self.game.is_over and bool(self.seats[self.game.mover].level)

    def require_revision(self, revision: int | None) -> None:
        if revision not in (None, self.row.revision):
            message = _("The game had moved on, so that was not done. Load it again.")
            raise StaleError("revision", str(message))


# Reading


def seats_of(user: User) -> QuerySet[Seat]:
    return user.seats.select_related("game", "entry").order_by(*LATEST_FIRST)


def in_progress(user: User) -> QuerySet[Seat]:
    return seats_of(user).filter(game__finished=False)


def own(user: User, pk: int, **filters: Any) -> View:
    return view_for(get_object_or_404(user.seats, game_id=pk, **filters))


def view_for(seat: Seat) -> View:
    """As the game stands now. One query reads it with all its seats, so they are of one revision."""
    seats = list(
        Seat.objects.filter(game=seat.game_id).select_related("game", "entry__user", "entry__result")
    )
    row = seats[0].game if seats else get_object_or_404(models.Game, pk=seat.game_id)
    engine = Engine.of(lookup.version_by_id(row.version_id), row.ruleset, row.premiums)
    game = Game.from_json(row.state, engine.rules, [each.name for each in seats])
    return View(row, seats, seat.number, engine, game)


def exported(user: User) -> list[dict[str, Any]]:
    """For the export of a player's history."""
    return [
        {
            "entry": seat.entry_id,
            "title": str(seat.entry),
            "players": [each.name for each in seat.game.seats.all()],
            "scores": seat.game.totals,
            **_state_for(seat),
        }
        for seat in seats_of(user).prefetch_related("game__seats")
    ]


def _state_for(seat: Seat) -> Json:
    """Only a game that may have secrets is played out."""
    row = seat.game
    return view_for(seat).shown.to_json() if row.is_dealt and not row.finished else row.state


# Writing


@transaction.atomic
def create(
    user: User, title: str, identity: str, engine: Engine, game: Game, levels: Sequence[int | None] = ()
) -> View | None:
    """The user has the first seat. With `levels` for the others, the site deals the game.

    None if the user has a game of that identity.
    """
    kind = MATCH if levels else KEPT
    details = {"date": user.today(), "title": title}
    entry, is_new = user.entries.get_or_create(
        game=kind.game, kind=kind.name, key=digest_of(identity), defaults=details
    )
    if not is_new:
        return None
    row = models.Game.objects.create(
        pk=entry.pk, version=engine.version, is_dealt=bool(levels), state=game.to_json()
    )
    seats = [Seat(game=row, number=number, name=name) for number, name in enumerate(game.names)]
    seats[0].user, seats[0].entry = user, entry
    for seat, level in zip(seats[1:], levels, strict=False):
        seat.level = level
    return save(View(row, Seat.objects.bulk_create(seats), 0, engine, game))


@transaction.atomic
def save(view: View) -> View | None:
    """None if another write has come first."""
    game = view.game
    fields = {
        "version": view.version,
        "ruleset": game.rules.code,
        "premiums": view.table.request.get("premiums", ""),
        "state": game.to_json(),
        "revision": view.row.revision + 1,
        "totals": game.totals if game.standing.knows_scores else None,
        "mover": game.mover,
        "finished": game.is_over,
    }
    if not models.Game.objects.filter(pk=view.row.pk, revision=view.row.revision).update(**fields):
        return None
    if game.names != tuple(seat.name for seat in view.seats):
        _reseat(view)
    for seat in view.seats:
        if seat.entry:
            _list_in_history(replace(view, number=seat.number))
    return view_for(view.seat)


def change(
    view: View,
    revision: int | None,
    step: Callable[[View], None],
    keep: Callable[[View], View | None] = save,
) -> View:
    """Take the step on a draft, and keep that if it differs.

    If another write comes first, one that names a revision is stale, and any other starts again from there.
    """
    while True:
        view.require_revision(revision)
        draft = replace(view, game=replace(view.game))
        step(draft)
        if draft.game == view.game:
            return view
        if kept := keep(replace(draft)):
            return kept
        view = view_for(view.seat)


def _reseat(view: View) -> None:
    """A saved position may be replaced by one with another number of players."""
    view.row.seats.exclude(number=view.number).delete()
    others = [(number, name) for number, name in enumerate(view.game.names) if number != view.number]
    Seat.objects.bulk_create(Seat(game=view.row, number=number, name=name) for number, name in others)


def _list_in_history(view: View) -> None:
    """What a seat's entry says of the game, which is no secret."""
    entry, game = view.entry, view.game
    data = view.table.request | {"turns": view.turn}
    data |= {"mode": f"level {view.level}"} if view.level else {"name": entry.title}
    # The board page goes on with the dictionary as it was asked for, which is mostly the live version.
    data["dictionary"] = entry.data.get("dictionary", data["dictionary"])
    is_result = view.row.is_dealt and game.is_over and not game.resignation
    entry.data, entry.version, entry.updated_at = data, view.version, timezone.now()
    entry.save(update_fields=["data", "version", "updated_at"])
    done_on = (entry.done_on or entry.user.today()) if game.is_over else None
    results.of_entry(entry, score=game.totals[view.number] if is_result else None, done_on=done_on)


def discard_if_abandoned(instance: Seat, **_signal: Any) -> None:
    """A game, its review and its links go when the last of its players deletes it from their history."""
    if instance.entry_id and not Seat.objects.filter(game=instance.game_id, entry__isnull=False).exists():
        Entry.objects.filter(reviewed_game=instance.game_id).delete()
        models.Game.objects.filter(pk=instance.game_id).delete()
