from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts import guests
from puzzlesite.accounts.api import PlayerView
from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.games import serializers as shapes
from puzzlesite.scrabble.games.display import MISSING
from puzzlesite.scrabble.games.serializers import (
    KeptGameSerializer,
    ListedGameSerializer,
    MatchGameSerializer,
)
from puzzlesite.scrabble.games.services import (
    invitations,
    keeping,
    leaving,
    listing,
    matches,
    naming,
    records,
    reminders,
    saving,
    scoring,
    starting,
    stored,
)
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat


def _reply(view: View, status: int = 200) -> Response:
    return Response(
        shaped(MatchGameSerializer if view.row.is_dealt else KeptGameSerializer, view), status=status
    )


class MyGames(PlayerView, generics.ListAPIView[Seat]):
    """Your games of every kind, as My games lists them: those where it is your turn first."""

    queryset = Seat.objects.none()
    serializer_class = shapes.SummarySerializer

    def get_queryset(self) -> QuerySet[Seat]:
        return listing.my_games(guests.onlooker(self.request))


class OwnGame(APIView):
    is_dealt = False

    @property
    def view(self) -> View:
        visitor = guests.returning(self.request)
        if seat := stored.seat_at(visitor, self.kwargs["pk"], game__is_dealt=self.is_dealt):
            return stored.view_for(seat)
        raise NotFound(MISSING)


class Export(OwnGame):
    @extend_schema(responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The game as GCG. Other players' racks are in it only once the game is over.

        `#description` holds what GCG cannot say, such as the rule set or a resignation. Where other programs
        need a play or a rack that the game lacks, there is a made-up line with a `#note` that says so.
        """
        return records.download(self.view)


class Score(OwnGame):
    @extend_schema(parameters=[shapes.ScoreQuery], responses=shapes.ScoredSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """What a play would score, whatever it spells. One in no legal place is a 400 that says why."""
        scored = scoring.score(self.view, **parsed(shapes.ScoreQuery, request.query_params))
        return Response(shaped(shapes.ScoredSerializer, scored))


# Games that are played elsewhere


class Games(generics.ListAPIView[Entry]):
    """Your kept games, and those that name you. They are entries of your history, and are deleted there."""

    queryset = Entry.objects.none()
    serializer_class = ListedGameSerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return saving.games(player(self.request)).select_related("seat__game").defer("seat__game__state")

    @extend_schema(
        request=shapes.SavedGameQuery, responses={200: ListedGameSerializer, 201: ListedGameSerializer}
    )
    def post(self, request: Request) -> Response:
        """Save a position under a name. The game that has that name, in any case, moves on to it.

        The game keeps its turns. If the position follows by up to four plays, it gains those plays, and
        otherwise a turn that sets up the position. If the position has other tiles or another number of
        players, the old game is kept under its name and a number, and a new one starts.
        """
        asked = parsed(shapes.SavedGameQuery, request.data)
        replaces = None if asked.pop("replace") else ""
        entry, new = saving.save_game(player(request), replaces=replaces, **asked)
        return Response(shaped(ListedGameSerializer, entry), status=201 if new else 200)


class NewGame(APIView):
    @extend_schema(request=shapes.NewGameQuery, responses={201: KeptGameSerializer})
    def post(self, request: Request) -> Response:
        """Start to keep a game that is played elsewhere."""
        return _reply(keeping.start(player(request), **parsed(shapes.NewGameQuery, request.data)), 201)


class Imports(APIView):
    @extend_schema(request=shapes.ImportQuery, responses={201: KeptGameSerializer})
    def post(self, request: Request) -> Response:
        """Keep a game from its GCG record, to carry on from. `#board-layout` may name its rule set.

        A play whose rack is only the tiles played is taken to have a rack that is not known.
        """
        return _reply(keeping.bring_in(player(request), **parsed(shapes.ImportQuery, request.data)), 201)


class KeptGame(OwnGame):
    @extend_schema(responses=KeptGameSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A kept game, with its turns."""
        return _reply(self.view)

    @extend_schema(request=shapes.AmendmentQuery, responses=KeptGameSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Say what the players hold or have scored, or that the game is over."""
        return _reply(keeping.amend(self.view, **parsed(shapes.AmendmentQuery, request.data)))


class Members(OwnGame):
    @extend_schema(request=shapes.NamingQuery, responses=KeptGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Say that a player is a member of one of your clubs, who then sees the game too. It is for good."""
        return _reply(naming.name(self.view, **parsed(shapes.NamingQuery, request.data)))


class Tiles(OwnGame):
    @extend_schema(parameters=[shapes.RackText], responses=shapes.TilesSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The tiles in a rack as it is typed, in this game's language."""
        view, asked = self.view, parsed(shapes.RackText, request.query_params)
        return Response({"tiles": keeping.rack_of(view, asked["rack"])})


class Turns(OwnGame):
    @extend_schema(request=shapes.KeptTurnQuery, responses=KeptGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Add a turn. A word that the dictionary lacks is accepted, since the players are the judges.

        Besides a move, `notation` may be `-3` to exchange three unknown tiles, `--` to challenge off the last
        play, `(challenge)` for a bonus of 5 points, or `(time)` for a penalty of 10. `score` gives another
        number of points.
        """
        return _reply(keeping.enter(self.view, **parsed(shapes.KeptTurnQuery, request.data)))


class Turn(OwnGame):
    @extend_schema(request=shapes.CorrectionQuery, responses=KeptGameSerializer)
    def put(self, request: Request, pk: int, number: int) -> Response:
        """Correct a turn, counted from 1. The later ones are scored anew, and must still fit."""
        return _reply(keeping.correct(self.view, number, **parsed(shapes.CorrectionQuery, request.data)))

    @extend_schema(parameters=[shapes.Write], responses={200: KeptGameSerializer})
    def delete(self, request: Request, pk: int, number: int) -> Response:
        """Take back the last turn; or, with a `revision`, any challenge or penalty."""
        view = self.view
        asked = parsed(shapes.Write, request.query_params) | parsed(shapes.Write, request.data)
        return _reply(keeping.take_back(view, number, **asked))


# Games that the site deals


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
    @extend_schema(request=shapes.MoveQuery, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Play, exchange or pass. Without challenges, an unknown word is a 400, and costs no turn.

        The reply has the computer's move too, unless `thinking` is true. That happens only at level 5,
        in up to two of a user's games at once. A guest's level 5 thinks for less time, and replies at once.
        """
        return _reply(matches.move(self.view, **parsed(shapes.MoveQuery, request.data)))


class Challenge(OwnMatch):
    @extend_schema(request=shapes.TimelyWrite, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Challenge the last play, on your turn. It adds a `withdrawal` to `turns` if it succeeds.

        One that fails adds a `challenge` with the play's bonus, and under `double` your pass.
        """
        return _reply(matches.challenge(self.view, **parsed(shapes.TimelyWrite, request.data)))


class Rematch(OwnMatch):
    @extend_schema(request=None, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """A new game with the same players and terms. The first to ask offers it, and the others accept."""
        return _reply(starting.rematch(self.view, request.META["REMOTE_ADDR"]))


class Hints(OwnMatch):
    @extend_schema(request=shapes.TimelyWrite, responses=shapes.MatchHintSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """The best play by equity, if the game `allows_hints`. The turn is marked as hinted."""
        view = matches.take_hint(self.view, **parsed(shapes.TimelyWrite, request.data))
        return Response(shaped(shapes.MatchHintSerializer, {"play": matches.hint_in(view)}))


class Hurry(OwnMatch):
    @extend_schema(request=shapes.Write, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Have the computer move at once, if it is thinking."""
        return _reply(matches.hurry(self.view, **parsed(shapes.Write, request.data)))


class Resign(OwnMatch):
    @extend_schema(request=shapes.Write, responses=MatchGameSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Give up. That ends the game for everyone, and the best of the other scores wins."""
        return _reply(matches.resign(self.view, **parsed(shapes.Write, request.data)))
