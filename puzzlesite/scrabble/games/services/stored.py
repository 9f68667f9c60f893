"""Reading a game from one of its seats, and writing it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Guest, Onlooker, Player, User
from puzzlesite.core.digests import digest_of
from puzzlesite.core.errors import NotAllowed, StaleError
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Version
from puzzlesite.history import results
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import models
from puzzlesite.scrabble.engines import Engine
from puzzlesite.scrabble.games.services import uptime
from puzzlesite.scrabble.games.services.entries import facts_for, kind_of, new_entry, title_of
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.tables import Table
from solver.scrabble import Game, Position
from solver.scrabble.game import dealing
from solver.search import Json

LATEST_FIRST = ("-game__updated_at", "-game_id")
# A guest has no history to number a game. These numbers are above any entry's, and exact in JavaScript.
GUEST_NUMBERS = range(10**12, 10**13)


@dataclass
class View:
    """A game from one seat. Pages and replies read `shown`, and only services read `game`."""

    row: models.Game
    seats: Sequence[Seat]
    number: int
    engine: Engine
    game: Game
    hides_rack: bool = False  # While a device is being passed on.

    def get_absolute_url(self) -> str:
        return self.seat.get_absolute_url()

    @property
    def seat(self) -> Seat:
        return self.seats[self.number]

    @property
    def entry(self) -> Entry:
        assert self.seat.entry, "Only a user's seat has one."
        return self.seat.entry

    @property
    def title(self) -> str:
        return title_of(self.seat, self.seats)

    @property
    def version(self) -> Version:
        return self.engine.version

    @property
    def sides(self) -> list[int]:
        """The seats that are played from this one's device."""
        return [seat.number for seat in self.seats if self.number in (seat.number, seat.played_from)]

    @property
    def shares_device(self) -> bool:
        return len(self.sides) > 1

    @property
    def for_its_holder(self) -> "View":
        """Anyone at the table may be holding a shared device, so there it shows nobody's rack."""
        return replace(self, hides_rack=self.shares_device)

    @property
    def is_own_turn(self) -> bool:
        return not self.row.waiting and not self.game.is_over and self.game.mover in self.sides

    @property
    def side(self) -> int:
        """The seat whose tiles are shown."""
        return self.game.mover if self.is_own_turn else self.number

    @property
    def has_secrets(self) -> bool:
        return (self.row.is_dealt or self.seat.is_named) and not self.game.is_over

    @cached_property
    def shown(self) -> Game:
        if not self.has_secrets:
            return self.game
        return self.game.seen_by(None if self.hides_rack else self.side)

    @property
    def position(self) -> Position:
        return self.shown.position(self.side).with_last_move("")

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
        return not self.row.waiting and not self.game.is_over and bool(self.seats[self.game.mover].level)

    @property
    def can_challenge(self) -> bool:
        return self.is_own_turn and dealing.can_challenge(self.game)

    @cached_property
    def clocks(self) -> list[float] | None:
        """The seconds that each seat has left."""
        clock = self.game.clock
        return [round(left, 2) for left in clock.left(uptime.now())] if clock else None

    @property
    def own_invitation(self) -> str | None:
        """It is for the game's creator to say who gets it."""
        return self.row.invitation if self.row.waiting and self.number == 0 else None

    @property
    def is_offered_rematch(self) -> bool:
        player = self.row.rematch_id and self.seat.player
        return bool(player and player.seats.filter(game=self.row.rematch_id, is_open=True).exists())

    @property
    def names_members(self) -> bool:
        return any(seat.is_named and seat.user_id for seat in self.seats)

    def require_keeper(self) -> None:
        if self.seat.is_named:
            message = _("“%(title)s” is a score sheet that %(keeper)s keeps, so only they can change it.")
            raise NotAllowed(message % {"title": self.title, "keeper": self.seats[0]})

    def require_revision(self, revision: int | None) -> None:
        if revision not in (None, self.row.revision):
            raise StaleError("revision", _("The game had moved on, so that was not done. Load it again."))


# Reading


def seats_of(player: Onlooker) -> QuerySet[Seat]:
    """Not those that are only kept for the player, or whose game they have deleted."""
    if isinstance(player, AnonymousUser):
        return Seat.objects.none()
    taken = (
        player.seats.filter(is_open=False) if isinstance(player, Guest) else player.seats.exclude(entry=None)
    )
    return taken.select_related("game", "entry").order_by(*LATEST_FIRST)


def in_progress(player: Onlooker) -> QuerySet[Seat]:
    return seats_of(player).filter(game__finished=False)


def seat_at(player: Onlooker, pk: int, **filters: Any) -> Seat | None:
    """A game that a guest began answers to that number for good, and to their entry's once they have one."""
    if pk >= GUEST_NUMBERS.stop:
        return None
    return seats_of(player).select_related(None).filter(Q(game=pk) | Q(entry=pk), **filters).first()


def own(player: Onlooker, pk: int, **filters: Any) -> View:
    if seat := seat_at(player, pk, **filters):
        return view_for(seat)
    raise Http404


def is_taken(pk: int) -> bool:
    """Whether anybody has a game, or anything else in their history, of this number."""
    return Entry.objects.filter(pk=pk).exists() or models.Game.objects.filter(pk=pk).exists()


def view_for(seat: Seat) -> View:
    """As the game stands now. One query reads it with all its seats, so they are of one revision."""
    seats = list(_seats_at(seat.game_id))
    row = seats[0].game if seats else get_object_or_404(models.Game, pk=seat.game_id)
    engine = Engine.of(lookup.version_by_id(row.version_id), row.ruleset, row.premiums)
    game = Game.from_json(row.state, engine.rules, [str(each) for each in seats])
    return View(row, seats, seat.number, engine, game)


def locked(game: int, number: int = 0) -> View:
    """For a change to who sits where. Other writes wait until the transaction ends."""
    get_object_or_404(models.Game.objects.select_for_update(no_key=True).only("pk"), pk=game)
    return view_for(Seat(game_id=game, number=number))


def lock_games_of(player: Player) -> None:
    """In one order, or two players who share two games could each be left waiting for the other."""
    games = models.Game.objects.filter(pk__in=player.seats.values("game")).order_by("pk")
    list(games.select_for_update(no_key=True).only("pk"))


def _seats_at(game: int) -> QuerySet[Seat]:
    return Seat.objects.filter(game=game).select_related("game", "entry__user", "entry__result")


def exported(user: User) -> list[dict[str, Any]]:
    """For the export of a player's history."""
    return [
        {
            "entry": seat.entry_id,
            "title": str(seat.entry),
            "players": [str(each) for each in seat.game.seats.all()],
            "scores": seat.game.totals,
            **_state_for(seat),
        }
        for seat in seats_of(user).prefetch_related("game__seats")
    ]


def _state_for(seat: Seat) -> Json:
    """Only a game that may have secrets is played out."""
    row = seat.game
    may_have_secrets = (row.is_dealt or seat.is_named) and not row.finished
    return view_for(seat).for_its_holder.shown.to_json() if may_have_secrets else row.state


# Writing


@transaction.atomic
def create(
    player: Player,
    title: str,
    identity: str,
    engine: Engine,
    game: Game,
    others: Sequence[Seat] = (),
    **fields: Any,
) -> View | None:
    """The player has the first seat. Left out, the `others` are only names. `fields` are the row's.

    None if a user has a game of that identity.
    """
    row = models.Game(**{"is_dealt": False} | fields, version=engine.version, state=game.to_json())
    own = Seat(name=game.names[0], **{player.owner_field: player})
    if isinstance(player, Guest):
        row.pk = guest_number(player, identity)
    elif entry := new_entry(player, kind_of(row), title, identity):
        row.pk, own.entry = entry.pk, entry
    else:
        return None
    row.save(force_insert=True)
    seats = [own, *(others or (Seat(name=name) for name in game.names[1:]))]
    for number, seat in enumerate(seats):
        seat.game, seat.number = row, number
    return save(View(row, Seat.objects.bulk_create(seats), 0, engine, game))


def guest_number(guest: Guest, identity: str) -> int:
    return GUEST_NUMBERS[int(digest_of([guest.pk, identity]), 16) % len(GUEST_NUMBERS)]


@transaction.atomic
def save(view: View) -> View | None:
    """None if another write has come first."""
    game = view.game
    fields = {
        "version": view.version,
        "ruleset": game.rules.code,
        "premiums": game.rules.own_premiums,
        "state": game.to_json(),
        "revision": view.row.revision + 1,
        "updated_at": timezone.now(),
        "waiting": any(seat.is_open for seat in view.seats),
        "deadline": game.clock and game.clock.deadline,
        "lost_on_time": game.is_lost_on_time,
        "totals": game.totals if game.standing.knows_scores else None,
        "mover": game.mover,
        "finished": game.is_over,
        "has_result": game.has_result,
        "winner": game.winner,
        "resigner": game.resignation.seat if game.resignation else None,
        "covered": [square for square, tile in enumerate(game.standing.board) if tile],
    }
    if not models.Game.objects.filter(pk=view.row.pk, revision=view.row.revision).update(**fields):
        return None
    if not view.row.is_dealt and game.names != tuple(map(str, view.seats)):
        _reseat(view)
    # The seats are read afresh, since a guest may have signed in while their move was being made.
    seats = list(_seats_at(view.row.pk))
    saved = replace(game, names=tuple(map(str, seats)))
    return list_in_histories(View(seats[0].game, seats, view.number, view.engine, saved))


def save_locked(view: View) -> View:
    """For a game that `locked` has read, or that this transaction has made."""
    saved = save(view)
    assert saved, "No other write can have come first."
    return saved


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
    assert not view.names_members, "A sheet that names members is never replaced."
    view.row.seats.exclude(number=view.number).delete()
    others = [(number, name) for number, name in enumerate(view.game.names) if number != view.number]
    Seat.objects.bulk_create(Seat(game=view.row, number=number, name=name) for number, name in others)


def list_in_histories(view: View) -> View:
    for seat in view.seats:
        if seat.entry:
            _list_in_history(replace(view, number=seat.number))
    return view


def _list_in_history(view: View) -> None:
    """What a user's entry says of the game, which is no secret."""
    seat, entry, game = view.seat, view.entry, view.game
    data = view.for_its_holder.table.request | {"turns": view.turn}
    if view.row.is_dealt:
        entry.title = ""
        data |= facts_for(seat, view.seats)
    else:
        data["name"] = entry.title
    # The board page goes on with the dictionary as it was asked for, which is mostly the live version.
    data["dictionary"] = entry.data.get("dictionary", data["dictionary"])
    entry.data, entry.version, entry.updated_at = data, view.version, seat.game.updated_at
    entry.save(update_fields=["title", "data", "version", "updated_at"])
    is_result = view.row.is_dealt and game.is_over and not game.resignation and not view.shares_device
    results.of_entry(
        entry,
        score=game.totals[seat.number] if is_result else None,
        hinted=bool(seat.hints),
        done_on=(entry.done_on or entry.user.today()) if game.is_over else None,
    )
