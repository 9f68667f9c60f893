"""Deleting a game, closing an account, or staying away as a guest. The other players keep their game."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import ngettext

from puzzlesite.accounts.models import Guest, User
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.games.services import matches, naming, stored
from puzzlesite.scrabble.games.services.entries import FRIENDS, KEPT, MATCH
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Game, Seat
from solver.errors import PuzzleError

# Each is given the view from a seat that has lost its player's name, and drops its own copies of that name.
FORGETTERS: list[Callable[[View], None]] = []


@transaction.atomic
def leave(seat: Seat) -> None:
    """Take a game out of one player's games. If others are still playing it, that is to resign."""
    _give_up(seat)
    Entry.objects.filter(pk__in=[seat.entry_id]).delete()


def _give_up(seat: Seat) -> None:
    row = Game.objects.select_for_update(no_key=True).defer("state").filter(pk=seat.game_id).first()
    own = Seat.objects.filter(pk=seat.pk)
    # It may have changed hands since it was read, as when a request to leave arrives twice.
    if not row or not own.filter(entry=seat.entry_id, guest=seat.guest_id).exists():
        return
    Entry.objects.filter(reviewed_seat=seat.pk).delete()
    own.update(entry=None, guest=None, mail_link="")
    if not _holders(row).exists() or (row.waiting and seat.number == 0):
        _discard(row)
    elif row.waiting:
        own.update(user=None, is_open=True)
        stored.save_locked(stored.view_for(seat))
    elif row.is_dealt and not row.finished:
        with suppress(PuzzleError):  # Time has just run out, which has ended it.
            matches.resign(stored.view_for(seat))


def _holders(game: Game) -> QuerySet[Seat]:
    return game.seats.filter(is_open=False).exclude(entry=None, guest=None)


def _discard(game: Game) -> None:
    """With the entries of any who were waiting for it to begin."""
    entries = list(game.seats.exclude(entry=None).values_list("entry", flat=True))
    game.delete()
    Entry.objects.filter(pk__in=entries).delete()


def before_entry_is_deleted(instance: Entry, **_signal: Any) -> None:
    if instance.game == KEPT.game and instance.kind in (KEPT.name, MATCH.name, FRIENDS.name):
        for seat in Seat.objects.filter(entry=instance):
            _give_up(seat)


def before_guest_is_deleted(instance: Guest, **_signal: Any) -> None:
    for seat in instance.seats.all():
        _give_up(seat)


def before_closing(user: User) -> None:
    """A game that ended while the account was being deleted would give it a new result."""
    stored.lock_games_of(user.lock())


def before_user_is_deleted(instance: User, **_signal: Any) -> None:
    for seat in instance.seats.all():
        # First, so that no mail about the resignation has it.
        Seat.objects.filter(pk=seat.pk).update(name="")
        _give_up(seat)
        with suppress(Http404):  # Nobody else had the game.
            _forget(seat)


def _forget(seat: Seat) -> None:
    Seat.objects.filter(pk=seat.pk).update(user=None)
    view = stored.view_for(seat)
    naming.forget(view, seat.name)
    stored.list_in_histories(view)
    for forget in FORGETTERS:
        forget(view)


def resignations(leaving: Collection[User]) -> list[str]:
    """What closing these accounts would do to other people's games."""
    going_on = Game.objects.filter(finished=False, waiting=False, invitation__isnull=False)
    theirs = going_on.filter(seats__user__in=leaving).exclude(seats__played_from__isnull=False)
    count = theirs.distinct().count()
    message = ngettext(
        "%d game with other people will be resigned. They will keep it, without the account's name.",
        "%d games with other people will be resigned. They will keep them, without the account's name.",
        count,
    )
    return [message % count] if count else []
