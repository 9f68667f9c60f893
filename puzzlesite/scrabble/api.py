from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.history.models import Entry
from puzzlesite.history.serializers import EntrySerializer
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.scrabble import boards, entries, leaves, racks, reviews
from puzzlesite.scrabble import serializers as shapes


class Rack(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.RackQuery], responses=shapes.RackSerializer)
    def get(self, request: Request) -> Response:
        """Every word that a rack can make, once, at its best score."""
        solved = racks.solve(request.user, **parsed(shapes.RackQuery, request.query_params))
        return Response(shaped(shapes.RackSerializer, solved))


class PlayList(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.PlaysQuery, responses=shapes.PlaysSerializer)
    def post(self, request: Request) -> Response:
        """Every legal play in a position, best first."""
        table = boards.set_table(request.user, **parsed(shapes.PositionQuery, request.data))
        listing = boards.list_plays(table, **parsed(shapes.ListingQuery, request.data))
        return Response(shaped(shapes.PlaysSerializer, listing))


class Verdicts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.VerdictQuery, responses=shapes.VerdictSerializer)
    def post(self, request: Request) -> Response:
        """The score and rank of one play. An illegal one is a 400 that says why."""
        asked = parsed(shapes.VerdictQuery, request.data)
        notation = asked.pop("notation")
        return Response(
            shaped(shapes.VerdictSerializer, boards.judge(boards.set_table(request.user, **asked), notation))
        )


class Games(generics.ListAPIView[Entry]):
    """Your games in progress. They are entries of your history, and are deleted there."""

    queryset = Entry.objects.none()
    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return entries.games(player(self.request))

    @extend_schema(request=shapes.SavedGameQuery, responses={200: EntrySerializer, 201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Keep a position under a name. A name that you have used already is overwritten."""
        asked = parsed(shapes.SavedGameQuery, request.data)
        replaces = None if asked.pop("replace") else ""
        entry, new = entries.save_game(player(request), replaces=replaces, **asked)
        return Response(shaped(EntrySerializer, entry), status=201 if new else 200)


class Reviews(APIView):
    @extend_schema(request=shapes.ReviewQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Review a game. The result has `players`, `turns` and `warnings`, and is kept in your history."""
        return accepted(request, reviews.start(player(request), **parsed(shapes.ReviewQuery, request.data)))


class LeavesInUse(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[shapes.RulesQuery], responses=shapes.LeavesSerializer)
    def get(self, request: Request) -> Response:
        """What keeping each tile is worth, for a dictionary and rule set."""
        found = leaves.in_use(request.user, **parsed(shapes.RulesQuery, request.query_params))
        return Response(shaped(shapes.LeavesSerializer, found))


class LeaveSearches(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=shapes.LearningQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Learn leave values by self-play. They are in use as soon as the job succeeds."""
        return accepted(request, leaves.learn(player(request), **parsed(shapes.LearningQuery, request.data)))
