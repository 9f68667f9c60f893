from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import parsed, shaped
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.board import services
from puzzlesite.scrabble.board.serializers import (
    ListingQuery,
    PlaysQuery,
    PlaysSerializer,
    VerdictQuery,
    VerdictSerializer,
)
from puzzlesite.scrabble.serializers import PositionQuery


class PlayList(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=PlaysQuery, responses=PlaysSerializer)
    def post(self, request: Request) -> Response:
        """Every legal play in a position, best first."""
        table = tables.set_table(request.user, **parsed(PositionQuery, request.data))
        listing = services.list_plays(table, **parsed(ListingQuery, request.data))
        return Response(shaped(PlaysSerializer, listing))


class Verdicts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=VerdictQuery, responses=VerdictSerializer)
    def post(self, request: Request) -> Response:
        """The score and rank of one play. An illegal one is a 400 that says why."""
        asked = parsed(VerdictQuery, request.data)
        notation = asked.pop("notation")
        return Response(
            shaped(VerdictSerializer, services.judge(tables.set_table(request.user, **asked), notation))
        )
