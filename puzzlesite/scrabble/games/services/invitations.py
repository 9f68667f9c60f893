"""A game that waits for its players: who is invited, and taking or declining a seat."""

from collections.abc import Sequence
from dataclasses import replace

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from puzzlesite.accounts import contacts
from puzzlesite.accounts.models import Guest, Onlooker, Player, User, token_in
from puzzlesite.dictionaries import privacy
from puzzlesite.scrabble.games.services import entries, guest_games, matches, reminders, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Game, Seat
from solver.errors import PuzzleError

MAX_PLAYER_NAME = 20
MOST_SHOWN = 10


def invitations_to(player: Onlooker) -> list[View]:
    """The latest games in which a seat is kept for the player. Answering one makes room for the next."""
    if isinstance(player, AnonymousUser):
        return []
    unwelcome = Seat.objects.filter(is_open=False, user__in=contacts.kept_apart_from(player))
    kept = player.seats.filter(is_open=True).exclude(game__in=unwelcome.values("game"))
    return [_from_outside(seat.game_id) for seat in kept.order_by(*stored.LATEST_FIRST)[:MOST_SHOWN]]


def inviting(invitation: str) -> View:
    """The game of a token or its whole link, as someone with no seat may see it."""
    return _from_outside(_game_of(invitation))


def _game_of(invitation: str) -> int:
    game = Game.objects.filter(invitation=token_in(invitation)).only("pk").first()
    if not game:
        raise Http404
    return game.pk


def _from_outside(game: int) -> View:
    """From its creator's seat, without their tiles."""
    return replace(stored.view_for(Seat(game_id=game, number=0)), hides_rack=True)


def seat_kept_for(player: Onlooker, view: View) -> Seat | None:
    return next((seat for seat in view.seats if seat.is_open and seat.player == player), None)


def seat_for(player: Onlooker, view: View) -> Seat:
    """The seat that the player would get."""
    free = next((seat for seat in view.seats if seat.is_free), None)
    if seat := seat_kept_for(player, view) or free:
        require_welcome(player, view.seats)
        privacy.require_reader(player, view.version)
        return seat
    if view.row.waiting:
        raise PuzzleError(
            "", _("The seats that are left are kept for other players. If one is yours, sign in.")
        )
    raise PuzzleError("", _("Every seat at this game has been taken."))


def require_welcome(player: Onlooker, seats: Sequence[Seat]) -> None:
    """It does not say who has blocked whom."""
    if contacts.kept_apart_from(player).filter(pk__in=[seat.user_id for seat in seats]).exists():
        raise PuzzleError("", _("You cannot play with one of this game's players."))


def name_for(player: Player, name: str) -> str:
    """A guest is marked as one, so that nobody takes them for the user of that name."""
    if isinstance(player, User):
        return player.username
    name, plain = " ".join(name.split()), _("Guest")
    mark = _("(guest)")
    return plain if name in ("", plain) else f"{name.removesuffix(mark).strip()} {mark}"


def join(
    player: Player, invitation: str, name: str = "", allow_hints: bool = False, address: str = ""
) -> View:
    """To join twice is to join once. A player who does not allow hints rules them out for everyone."""
    game = _game_of(invitation)
    with transaction.atomic():
        view = seat_player(player.lock(), game, name, allow_hints, address)
    return matches.let_computer_start(view)


def seat_player(player: Player, game: int, name: str, allow_hints: bool, address: str) -> View:
    """In a transaction that holds the player's lock."""
    view = stored.locked(game)
    if taken := stored.seat_at(player, game):
        return replace(view, number=taken.number)
    seat = seat_for(player, view)
    if isinstance(player, Guest):
        guest_games.require_room(player, address)
    else:
        seat.entry = entries.new_entry(player, entries.FRIENDS, "", f"game {game}")
    setattr(seat, player.owner_field, player)
    seat.is_open, seat.name = False, name_for(player, name)
    seat.save()
    if not allow_hints:
        Game.objects.filter(pk=game).update(allows_hints=False)
    view = stored.view_for(seat)
    if not any(each.is_open for each in view.seats):
        matches.begin(view.game, view.seats, draws_lots=True)
    view = stored.save_locked(view)
    reminders.queue(view)
    return view


@transaction.atomic
def decline(player: Onlooker, invitation: str, block: bool = False) -> None:
    """The seat is then free for whoever has the link. `block` blocks the player who sent it."""
    view = stored.locked(_game_of(invitation))
    if seat := seat_kept_for(player, view):
        Seat.objects.filter(pk=seat.pk).update(user=None, guest=None)
        stored.save_locked(stored.view_for(view.seat))
    host = view.seat.user
    if block and host and isinstance(player, User):
        contacts.block(player, host.username)
