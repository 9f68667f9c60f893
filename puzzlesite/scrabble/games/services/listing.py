"""A player's games of every kind, as a list shows them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Onlooker
from puzzlesite.scrabble.engines import DEFAULT_RULESET
from puzzlesite.scrabble.games.services import entries, stored
from puzzlesite.scrabble.models import Game, Seat
from solver.scrabble import Ruleset
from solver.scrabble.game.turn import POSITION_MARK

CAN_MOVE = Q(game__is_dealt=True) | Q(number=0)  # On a score sheet, only its keeper does.
OWN_TURN = CAN_MOVE & Q(game__finished=False, game__waiting=False, game__mover=F("number"))


def my_games(player: Onlooker) -> QuerySet[Seat]:
    """Where it is their turn, then the other unfinished ones, then the rest. Two queries read any number."""
    seats = stored.seats_of(player).annotate(is_own_turn=OWN_TURN)
    seats = seats.order_by("-is_own_turn", "game__finished", *stored.LATEST_FIRST)
    return seats.defer("game__state").prefetch_related("game__seats")


def usual_ruleset(player: Onlooker, *, is_dealt: bool) -> str:
    """That of the last game that the site dealt, or at a table. One saved from an app starts at a board."""
    seats = stored.seats_of(player).filter(game__is_dealt=is_dealt)
    from_apps = seats.filter(game__state__turns__0__action__startswith=POSITION_MARK)
    return seats.exclude(pk__in=from_apps).values_list("game__ruleset", flat=True).first() or DEFAULT_RULESET


@dataclass(frozen=True)
class Summary:
    seat: Seat  # From `my_games`.

    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def players(self) -> Sequence[str]:
        return [str(seat) for seat in self.game.seats.all()]

    @property
    def title(self) -> str:
        return entries.title_of(self.seat, list(self.game.seats.all()))

    @property
    def kind(self) -> str:
        return str(entries.kind_of(self.game).label)

    @property
    def outcome(self) -> str:
        if declined := [seat.name for seat in self.game.seats.all() if seat.is_free and seat.name]:
            return _("%s declined") % ", ".join(declined)
        return entries.outcome_for(self.seat, self.players[self.game.mover])

    @property
    def is_own_turn(self) -> bool:
        return bool(self.seat.is_own_turn)  # type: ignore[attr-defined]

    @property
    def premiums(self) -> str:
        return premiums_of(self.game)


def premiums_of(game: Game) -> str:
    rules = Ruleset.named(game.ruleset)
    return (rules.with_premiums(game.premiums) if game.premiums else rules).premiums
