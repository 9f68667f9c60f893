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
)
from puzzlesite.scrabble.games.services import (
    keeping,
    listing,
    naming,
    records,
    saving,
    scoring,
    stored,
)
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat


def _reply(view: View, status: int = 200) -> Response:
    return Response(shaped(KeptGameSerializer, view), status=status)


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
