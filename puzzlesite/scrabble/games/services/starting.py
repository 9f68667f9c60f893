"""Starting a game that the site deals, against the computer or between people."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from puzzlesite.accounts import contacts
from puzzlesite.accounts.models import Guest, Player, as_visitor, new_invitation
from puzzlesite.core.errors import QuotaError
from puzzlesite.core.messages import filled
from puzzlesite.dictionaries import lookup, privacy
from puzzlesite.dictionaries.models import Role
from puzzlesite.scrabble import models
from puzzlesite.scrabble.engines import DEFAULT_RULESET, Engine
from puzzlesite.scrabble.games.services import guest_games, invitations, matches, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from solver.errors import PuzzleError, require_range
from solver.scrabble import Game
from solver.scrabble.game import dealing
from solver.scrabble.game.clock import Clock
from solver.scrabble.game.levels import require_level
from solver.scrabble.game.turn import Challenges
from solver.scrabble.rules import MAX_PLAYERS

MOST_WAITING = 20


@dataclass(frozen=True)
class Wanted:
    """Who is to have a seat. With nothing given, it is whoever opens the link."""

    level: int | None = None
    member: str | None = None  # A username.
    here: str | None = None  # The name of someone to whom the device is passed. It may be empty.


def start(
    player: Player,
    level: int | None = None,
    dictionary: str = "",
    ruleset: str = DEFAULT_RULESET,
    *,
    seats: Sequence[Wanted] | None = None,
    clock: Mapping[str, int] | None = None,
    challenges: str = Challenges.REFUSE,
    allow_hints: bool = False,
    name: str = "",
    address: str = "",
    key: str = "",
) -> View:
    """With `seats`, the first player is drawn by lot. Otherwise the player starts, against the computer.

    A guest may give a `name`. They are limited by their network `address`, and get one game for a `key`.
    """
    if seats is not None and level is not None:
        raise PuzzleError("level", _("Give either a level or the seats. A seat can be a level."))
    wanted = [Wanted(matches.DEFAULT_LEVEL if level is None else level)] if seats is None else seats
    others = _seats_for(player, wanted)
    engine = Engine.of(lookup.choose(as_visitor(player), Role.SCRABBLE, dictionary), ruleset)
    dealing.require_tiles(engine.rules)
    timer = None if clock is None else Clock.set(len(others) + 1, **clock)
    terms = _Terms(engine, timer, Challenges(challenges), allow_hints, draws_lots=seats is not None)
    with transaction.atomic():
        view = _create(player.lock(), name, others, terms, address, key)
    return matches.let_computer_start(view)


def _seats_for(player: Player, wanted: Sequence[Wanted]) -> list[Seat]:
    refusal = _("The number of other players must be from {lowest:,} to {highest:,}, not {value:,}.")
    require_range("seats", partial(filled, refusal), len(wanted), 1, MAX_PLAYERS - 1)
    seats = [_seat_for(player, each, number) for number, each in enumerate(wanted, 1)]
    members = [seat.user_id for seat in seats if seat.user_id]
    if len(set(members)) < len(members):
        raise PuzzleError("seats", _("A member can have only one seat."))
    if any(seat.is_open for seat in seats) and any(each.here is not None for each in wanted):
        message = _(
            "Players who share a device could see each other's tiles, so they cannot play others online."
        )
        raise PuzzleError("seats", message)
    return seats


def _seat_for(player: Player, wanted: Wanted, number: int) -> Seat:
    if wanted.level is not None:
        require_level(wanted.level)
        return Seat(level=wanted.level, name=str(models.LEVELS[wanted.level]))
    if wanted.member is not None:
        member = contacts.find(player, wanted.member, "seats")
        return Seat(is_open=True, user=member, name=member.username)
    if wanted.here is not None:
        return Seat(played_from=0, name=" ".join(wanted.here.split()) or _("Player %d") % (number + 1))
    return Seat(is_open=True)


@dataclass(frozen=True)
class _Terms:
    engine: Engine
    clock: Clock | None
    challenges: Challenges
    allows_hints: bool
    draws_lots: bool


def _create(player: Player, name: str, others: Sequence[Seat], terms: _Terms, address: str, key: str) -> View:
    """The player's lock is held."""
    for each in (player, *filter(None, (seat.user for seat in others))):
        privacy.require_reader(each, terms.engine.version)
    dictionary = terms.engine.version.dictionary
    if dictionary.private and dictionary.owner_id and any(seat.is_open for seat in others):
        raise PuzzleError(
            "dictionary", _("Only you can use %s. Choose another dictionary.") % dictionary.name
        )
    identity = str(uuid.uuid4())
    if isinstance(player, Guest):
        identity = key or identity
        if earlier := stored.seat_at(player, stored.guest_number(player, identity)):
            return stored.view_for(earlier)
        guest_games.require_room(player, address)
    names = (invitations.name_for(player, name), *map(str, others))
    game = Game(terms.engine.rules, names, challenges=terms.challenges, clock=terms.clock)
    if any(seat.is_open for seat in others):
        _require_room(player, others)
    else:
        matches.begin(game, [Seat(), *others], draws_lots=terms.draws_lots)
    has_people = not all(seat.level for seat in others)
    view = stored.create(
        player,
        "",
        identity,
        terms.engine,
        game,
        others,
        is_dealt=True,
        invitation=new_invitation() if has_people else None,
        allows_hints=terms.allows_hints or not has_people,
    )
    assert view, "No other game has its identity."
    return view


def _require_room(player: Player, others: Sequence[Seat]) -> None:
    """So that nobody can bury another under invitations."""
    waiting = stored.seats_of(player).filter(number=0, game__waiting=True)
    if waiting.count() >= MOST_WAITING:
        message = _("You have %d games that are waiting for players. Cancel one from My games first.")
        raise QuotaError("", message % MOST_WAITING)
    invited = [seat.user_id for seat in others if seat.user_id]
    if unanswered := Seat.objects.filter(
        game__in=waiting.values("game"), is_open=True, user__in=invited
    ).first():
        raise PuzzleError("seats", _("%s has not yet answered your last invitation.") % unanswered)


def rematch(view: View, address: str = "") -> View:
    """The same players on the same terms. The first to ask invites the others, who accept by asking too."""
    if not view.row.is_dealt:
        raise PuzzleError("", _("A score sheet has no rematch. Start a new one instead."))
    if not view.game.is_over:
        raise PuzzleError("", _("There can be a rematch once this game is over."))
    player = view.seat.player
    assert player, "Only a seat's player reaches it."
    with transaction.atomic():
        player = player.lock()
        old = stored.locked(view.row.pk, view.number)
        offered = old.row.rematch
        if not offered or offered.finished:
            again = _again(player, old, address)
            # The revision is raised so that the others' pages show the offer.
            models.Game.objects.filter(pk=old.row.pk).update(rematch=again.row, revision=F("revision") + 1)
        elif seat := stored.seat_at(player, offered.pk):
            again = stored.view_for(seat)
        else:
            again = invitations.seat_player(player, offered.pk, old.seat.name, old.row.allows_hints, address)
    return matches.let_computer_start(again)


def _again(player: Player, old: View, address: str) -> View:
    game = old.game
    others = [*old.seats[old.number + 1 :], *old.seats[: old.number]]
    invitations.require_welcome(player, others)
    clock = game.clock and Clock.set(len(old.seats), game.clock.minutes, game.clock.days)
    # With the words that the dictionary has now, as any new game.
    engine = Engine.of(old.version.dictionary.live or old.version, game.rules.code)
    draws_lots = len(others) > 1 or not others[0].level
    terms = _Terms(engine, clock, game.challenges, old.row.allows_hints, draws_lots)
    return _create(player, old.seat.name, [_seat_again(seat, old) for seat in others], terms, address, "")


def _seat_again(seat: Seat, old: View) -> Seat:
    if seat.level:
        return Seat(level=seat.level, name=seat.name)
    if seat.number in old.sides:
        return Seat(played_from=0, name=seat.name)
    name = seat.name if seat.player else ""
    return Seat(is_open=True, user=seat.user, guest=seat.guest, name=name)
