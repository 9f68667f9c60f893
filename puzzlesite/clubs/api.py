from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.clubs import comparing, serializers, services, tables
from puzzlesite.clubs.display import TablePage
from puzzlesite.clubs.models import Club
from puzzlesite.clubs.serializers import TableQuery, WholeClubSerializer
from puzzlesite.core.api import parsed, shaped
from puzzlesite.core.spreadsheets import spreadsheet
from puzzlesite.daily.api import DAY, GAME

LAST_COLUMNS = ("hinted", "gave_up", "as_guest", "in_play", "is_member")


def _whole(request: Request, club: Club, status: int = 200) -> Response:
    return Response(WholeClubSerializer(club, context={"request": request}).data, status=status)


def _table(request: Request, pk: int) -> tables.Table:
    club = services.club_of(player(request), pk)
    asked: dict[str, Any] = {name: value for name, value in request.query_params.items() if value}
    return tables.table(player(request), club, **parsed(TableQuery, asked))


class Clubs(generics.ListAPIView[Club]):
    """Your clubs."""

    queryset = Club.objects.none()
    serializer_class = serializers.ClubSerializer

    def get_queryset(self) -> QuerySet[Club]:
        return services.clubs_of(player(self.request))

    @extend_schema(request=serializers.NewClubQuery, responses={201: WholeClubSerializer})
    def post(self, request: Request) -> Response:
        """Start a club."""
        return _whole(
            request, services.start(player(request), **parsed(serializers.NewClubQuery, request.data)), 201
        )


class Join(APIView):
    @extend_schema(request=serializers.JoinQuery, responses=WholeClubSerializer)
    def post(self, request: Request) -> Response:
        """Join a club. An invitation that has been replaced is a 404."""
        return _whole(request, services.join(player(request), **parsed(serializers.JoinQuery, request.data)))


class OwnClub(APIView):
    @extend_schema(responses=WholeClubSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A club that you are in."""
        return _whole(request, services.club_of(player(request), pk))

    @extend_schema(request=serializers.ClubChangeQuery, responses=WholeClubSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Rename it, change its language or hand it on. For its owner."""
        changes = parsed(serializers.ClubChangeQuery, request.data)
        return _whole(request, services.amend(player(request), pk, **changes))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Close it. Its members keep their own results, but not those from its chat. For its owner."""
        services.close(player(request), pk)
        return Response(status=204)


class ReplaceInvitation(APIView):
    @extend_schema(request=None, responses=WholeClubSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Replace the invitation, so that the old one no longer works. For the owner."""
        return _whole(request, services.replace_invitation(player(request), pk))


class Member(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, username: str) -> Response:
        """Leave; or, as the owner, remove a member, who cannot return by the present invitation."""
        services.remove(player(request), pk, username)
        return Response(status=204)


class ClubTable(APIView):
    @extend_schema(parameters=[TableQuery], responses=serializers.TableSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Those who played, best first."""
        return Response(shaped(serializers.TableSerializer, _table(request, pk)))


class TableExport(APIView):
    @extend_schema(parameters=[TableQuery], responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The same table as CSV."""
        table = _table(request, pk)
        names = [contest.name for contest in table.contests]
        rows = (
            [*row[:4], *map(row.scores.get, names), *(getattr(row, column) for column in LAST_COLUMNS)]
            for row in table.results
        )
        heading = ["place", "username", "points", "played", *names, *LAST_COLUMNS]
        return spreadsheet(f"club-{pk}-{table.puzzle}-{table.period}-{table.first}", [heading, *rows])


class TableText(APIView):
    @extend_schema(parameters=[TableQuery], responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The same table as text to post in a chat."""
        page = TablePage(_table(request, pk), player(request).username, player(request).today())
        return HttpResponse(page.text, content_type="text/plain; charset=utf-8")


class Compare(APIView):
    @extend_schema(
        parameters=[DAY, GAME], responses=serializers.ComparisonSerializer, operation_id="clubs_compare"
    )
    def get(self, request: Request, pk: int, day: date, game: str) -> Response:
        """What the best 100 members played. A 403 until your own attempt at that puzzle has ended."""
        comparison = comparing.compare(player(request), services.club_of(player(request), pk), day, game)
        if comparison.results is None:
            raise exceptions.PermissionDenied(_("Finish that puzzle first."))
        return Response(shaped(serializers.ComparisonSerializer, comparison))
