from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import player
from puzzlesite.clubs import services
from puzzlesite.clubs.games import display, finished, serializers, tables
from puzzlesite.clubs.games.serializers import ClubMemberQuery
from puzzlesite.clubs.models import Club
from puzzlesite.core.api import parsed, shaped
from puzzlesite.scrabble.models import Game


def _member(request: Request, club: Club) -> User | None:
    username = parsed(ClubMemberQuery, request.query_params).get("member")
    return services.member_named(club, username, "member") if username else None


@extend_schema(parameters=[ClubMemberQuery])
class Games(generics.ListAPIView[Game]):
    """The games that members have finished with each other, the latest first. With `member`, only theirs."""

    queryset = Game.objects.none()
    serializer_class = serializers.ClubGameSerializer

    def get_queryset(self) -> QuerySet[Game]:
        club = services.club_of(player(self.request), self.kwargs["pk"])
        return finished.listed(club, _member(self.request, club))


class OneGame(APIView):
    @extend_schema(responses=serializers.WholeClubGameSerializer)
    def get(self, request: Request, pk: int, number: int) -> Response:
        """One of those games, by its `id`, with its turns."""
        game = finished.one(services.club_of(player(request), pk), number)
        return Response(shaped(serializers.WholeClubGameSerializer, game))


class Export(APIView):
    @extend_schema(responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int, number: int) -> HttpResponse:
        """The same game as GCG."""
        return display.download(finished.one(services.club_of(player(request), pk), number))


class Table(APIView):
    @extend_schema(responses=serializers.GamesTableSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The members' wins, draws, losses and spread, best first."""
        table = tables.table(services.club_of(player(request), pk))
        return Response(shaped(serializers.GamesTableSerializer, {"results": table}))


class TableText(APIView):
    @extend_schema(responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The same table as text to post in a chat."""
        club = services.club_of(player(request), pk)
        text = display.as_text(club, tables.table(club))
        return HttpResponse(text, content_type="text/plain; charset=utf-8")


class HeadToHead(APIView):
    @extend_schema(parameters=[ClubMemberQuery], responses=serializers.HeadToHeadSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The record of `member`, or else your own, against each other member, the most played first."""
        club = services.club_of(player(request), pk)
        member = _member(request, club) or player(request)
        record = {"member": member.username, "results": tables.head_to_head(club, member)}
        return Response(shaped(serializers.HeadToHeadSerializer, record))
