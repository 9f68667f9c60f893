"""The games that a club's members have finished with each other, as the rest of the club sees them."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.clubs.models import Club
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Game, Seat

# A member named on a score sheet disowns it by deleting it. Deleting any other game hides no result.
OWNED = Q(game__is_dealt=True) | Q(number=0) | Q(entry__isnull=False)


def members_seats(club: Club) -> QuerySet[Seat]:
    return Seat.objects.filter(OWNED, user__in=services.members(club).values("user"))


def games(club: Club, member: User | None = None) -> QuerySet[Game]:
    """Those with a result and two members or more, the latest first. Given a `member`, only theirs."""
    seats = members_seats(club)
    return _shared_by(seats.filter(game__in=seats.filter(user=member).values("game")) if member else seats)


def _shared_by(seats: QuerySet[Seat]) -> QuerySet[Game]:
    by_game = seats.filter(game__has_result=True).values("game").annotate(members=Count("pk"))
    shares_device = Seat.objects.filter(game=OuterRef("pk"), played_from__isnull=False)
    found = Game.objects.filter(~Exists(shares_device), pk__in=by_game.filter(members__gte=2).values("game"))
    return found.order_by("-updated_at", "-pk")


def listed(club: Club, member: User | None = None) -> QuerySet[Game]:
    return _with_seats(club, games(club, member))


def one(club: Club, number: int) -> Game:
    seats = members_seats(club).filter(game__in=Game.objects.filter(pk=number))
    return get_object_or_404(_with_seats(club, _shared_by(seats)))


def _with_seats(club: Club, rows: QuerySet[Game]) -> QuerySet[Game]:
    """Each is ready to be a `Finished`. Three queries read any number."""
    of_members = Prefetch("seats", members_seats(club).select_related("user"), to_attr="members_seats")
    return rows.defer("state").prefetch_related("seats", of_members)


@dataclass(frozen=True)
class Player:
    name: str
    is_member: bool
    score: int | None
    hints: list[int]


@dataclass(frozen=True)
class Finished:
    row: Game  # From `listed` or `one`.

    @cached_property
    def players(self) -> list[Player]:
        """By seat. Whoever is not in the club has not agreed to be named there."""
        members = {seat.number: seat.user.username for seat in self.row.members_seats}  # type: ignore[attr-defined]
        return [
            Player(
                name=members.get(seat.number) or _outsider(seat),
                is_member=seat.number in members,
                score=self.row.totals and self.row.totals[seat.number],
                hints=seat.hints,
            )
            for seat in self.row.seats.all()
        ]

    @property
    def title(self) -> str:
        return _(" against ").join(player.name for player in self.players)

    @property
    def is_hinted(self) -> bool:
        return any(player.hints for player in self.players)

    @cached_property
    def view(self) -> View:
        """Played out, without its players' own names for it or for each other, or a record's notes."""
        view = stored.view_for(Seat(game_id=self.row.pk, number=0))
        if not view.row.has_result:  # Its keeper has just taken it up again.
            raise Http404
        game = view.game.replayed(replace(turn, note="") for turn in view.game.entered)
        return replace(view, game=replace(game, names=tuple(player.name for player in self.players)))

    def to_gcg(self) -> str:
        return self.view.game.to_gcg(self.title, self.view.version.dictionary.public_name)


def _outsider(seat: Seat) -> str:
    return str(seat) if seat.level else _("Player %d") % (seat.number + 1)
