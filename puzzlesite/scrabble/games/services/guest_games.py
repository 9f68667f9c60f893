"""A guest's games: how many they may have, and what becomes of them when the guest signs in."""

from django.conf import settings
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Guest, User
from puzzlesite.core import counters
from puzzlesite.core.errors import QuotaError
from puzzlesite.scrabble.games.services import entries, stored
from puzzlesite.scrabble.models import Seat

MOST_KEPT = 20
# By address, since anyone can drop their cookie and be a new guest. It has room for a classroom.
STARTS_AN_HOUR = 60


def require_room(guest: Guest, address: str) -> None:
    if stored.seats_of(guest).count() >= MOST_KEPT:
        message = _("A guest can have %d games. To start another, delete one from My games, or sign in.")
        raise QuotaError("", message % MOST_KEPT)
    if not settings.RATE_LIMITS:
        return
    if counters.add(f"games started by {address}", 1, 60 * 60).amount > STARTS_AN_HOUR:
        message = _("Guests on your network have started a lot of games. Try again in an hour, or sign in.")
        raise QuotaError("", message)


def adopt(user: User, guest: Guest) -> int:
    """Every game goes whole to the user. Its revision stays, so a page that is open can carry on."""
    # A move that is being made waits for this lock, and then finds the entry.
    stored.lock_games_of(guest)
    for seat in guest.seats.select_related("game").order_by("game__updated_at"):
        _hand_over(seat, user)
    return 0


def _hand_over(seat: Seat, user: User) -> None:
    """A user who has a seat there already has been on both sides, and now plays both on one device."""
    user.seats.filter(game=seat.game_id, is_open=True).update(user=None, name="")
    own = stored.seat_at(user, seat.game_id)
    seat.guest = None
    if own and not seat.is_open:
        seat.played_from = own.number
    elif not own:
        seat.user, seat.name = user, user.username
    if seat.user and not seat.is_open:
        seat.entry = entries.new_entry(user, entries.kind_of(seat.game), "", f"game {seat.game_id}")
    seat.save(update_fields=["user", "guest", "name", "entry", "played_from"])
    stored.list_in_histories(stored.view_for(seat))
