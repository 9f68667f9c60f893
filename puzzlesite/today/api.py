from datetime import date
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.timezones import validate_time_zone
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.daily import services as daily
from puzzlesite.daily.api import DAY
from puzzlesite.daily.attempts import GAMES
from puzzlesite.daily.shapes import EditionQuery


class GuestDayQuery(EditionQuery):
    time_zone = serializers.CharField(
        required=False,
        max_length=64,
        validators=[validate_time_zone],
        help_text="For guests. UTC if left out.",
    )


class DaySerializer(Shape):
    date = serializers.DateField()

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: game.puzzle_shape() for name, game in GAMES.items()}


class Today(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[GuestDayQuery], responses=DaySerializer)
    def get(self, request: Request, day: date | None = None) -> Response:
        """A day's puzzles, without their answers. A day yet to come in your time zone is a 404."""
        query = parsed(GuestDayQuery, request.query_params)
        with timezone.override(query.pop("time_zone", "") or timezone.get_current_timezone()):
            day = day or daily.today_for(request.user)
            return Response(
                shaped(DaySerializer, {"date": day, **daily.puzzles_on(request.user, day, **query)})
            )


@extend_schema_view(get=extend_schema(parameters=[DAY], operation_id="daily_on_day"))
class OnDay(Today):
    pass
