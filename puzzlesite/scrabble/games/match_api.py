"""Games that the site deals."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts import guests
from puzzlesite.accounts.api import PlayerView
from puzzlesite.core.api import parsed, shaped
from puzzlesite.scrabble.games import match_serializers as shapes
from puzzlesite.scrabble.games.api import Export, OwnGame, Score
from puzzlesite.scrabble.games.match_serializers import MatchGameSerializer
from puzzlesite.scrabble.games.serializers import MoveQuery, TimelyWrite, Write
from puzzlesite.scrabble.games.services import (
    invitations,
    leaving,
    matches,
    reminders,
    starting,
)
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat


def _reply(view: View, status: int = 200) -> Response:
    return Response(shaped(MatchGameSerializer, view), status=status)


class Matches(PlayerView, generics.ListAPIView[Seat]):
    """Your games against people or the computer. A guest may play too, with the cookie from `guests/`."""

    queryset = Seat.objects.none()
    serializer_class = shapes.ListedMatchSerializer

    def get_queryset(self) -> QuerySet[Seat]:
        return matches.matches_of(guests.onlooker(self.request))

    @extend_schema(request=shapes.MatchQuery, responses={201: MatchGameSerializer})
    def post(self, request: Request) -> Response:
        """Start a game. With `level` you move first. With `seats` the first player is drawn by lot.

        If a seat is open or kept for a member, the game waits, and its `invitation` lets them join.

        A guest who has too many games, or whose address has started too many lately, gets a 429.
        """
        asked, address = parsed(shapes.MatchQuery, request.data), request.META["REMOTE_ADDR"]
        return _reply(starting.start(guests.player(request), **asked, address=address), 201)


class Invitations(PlayerView):
    @extend_schema(responses=shapes.GameInvitationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The games in which a seat is kept for you, the latest first."""
        views = invitations.invitations_to(guests.onlooker(request))
        return Response([shaped(shapes.GameInvitationSerializer, view) for view in views])


class Join(PlayerView):
    @extend_schema(parameters=[shapes.InvitationQuery], responses=shapes.GameInvitationSerializer)
    def get(self, request: Request) -> Response:
        """Who has sent an invitation, and on what terms."""
        view = invitations.inviting(**parsed(shapes.InvitationQuery, request.query_params))
        invitations.seat_for(guests.onlooker(request), view)
        return Response(shaped(shapes.GameInvitationSerializer, view))

    @extend_schema(request=shapes.TakeSeatQuery, responses=MatchGameSerializer)
    def post(self, request: Request) -> Response:
        """Take a seat. The last player to do so begins the game. If none is left for you, that is a 400."""
        asked, address = parsed(shapes.TakeSeatQuery, request.data), request.META["REMOTE_ADDR"]
        return _reply(invitations.join(guests.player(request), **asked, address=address))


class Decline(PlayerView):
    @extend_schema(request=shapes.DeclineQuery, responses={204: None})
    def post(self, request: Request) -> Response:
        """Give up the seat that is kept for you."""
        invitations.decline(guests.returning(request), **parsed(shapes.DeclineQuery, request.data))
        return Response(status=204)


class OwnMatch(PlayerView, OwnGame):
    is_dealt = True


class MatchExport(OwnMatch, Export):
    pass


class MatchScore(OwnMatch, Score):
    pass


class Match(OwnMatch):
    @extend_schema(responses=MatchGameSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The game as you see it. Until it is over, no reply holds the bag or another player's rack."""
        return _reply(self.view)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Delete the game from your games and history, with your review. Other people keep theirs.

        If they are still playing it, you resign. If it is waiting, its creator cancels it.
        """
        leaving.leave(self.view.seat)
        return Response(status=204)

    @extend_schema(request=shapes.ReminderQuery, responses=MatchGameSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Ask for emails about a game between people, or stop them. It needs a verified address."""
        view, asked = self.view, parsed(shapes.ReminderQuery, request.data)
        return _reply(reminders.ask(view, **asked, origin=request.build_absolute_uri("/")))


class Moves(OwnMatch):
    @extend_schema(request=MoveQuery, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Play, exchange or pass. Without challenges, an unknown word is a 400, and costs no turn.

        The reply has the computer's move too, unless `thinking` is true. That happens only at level 5,
        in up to two of a user's games at once. A guest's level 5 thinks for less time, and replies at once.
        """
        return _reply(matches.move(self.view, **parsed(MoveQuery, request.data)))


class Challenge(OwnMatch):
    @extend_schema(request=TimelyWrite, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Challenge the last play, on your turn. It adds a `withdrawal` to `turns` if it succeeds.

        One that fails adds a `challenge` with the play's bonus, and under `double` your pass.
        """
        return _reply(matches.challenge(self.view, **parsed(TimelyWrite, request.data)))


class Rematch(OwnMatch):
    @extend_schema(request=None, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """A new game with the same players and terms. The first to ask offers it, and the others accept."""
        return _reply(starting.rematch(self.view, request.META["REMOTE_ADDR"]))


class Hints(OwnMatch):
    @extend_schema(request=TimelyWrite, responses=shapes.MatchHintSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """The best play by equity, if the game `allows_hints`. The turn is marked as hinted."""
        view = matches.take_hint(self.view, **parsed(TimelyWrite, request.data))
        return Response(shaped(shapes.MatchHintSerializer, {"play": matches.hint_in(view)}))


class Hurry(OwnMatch):
    @extend_schema(request=Write, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Have the computer move at once, if it is thinking."""
        return _reply(matches.hurry(self.view, **parsed(Write, request.data)))


class Resign(OwnMatch):
    @extend_schema(request=Write, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Give up. That ends the game for everyone, and the best of the other scores wins."""
        return _reply(matches.resign(self.view, **parsed(Write, request.data)))
