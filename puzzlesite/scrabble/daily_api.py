from datetime import date

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.daily import services as daily
from puzzlesite.daily.api import DAY, SetPuzzle
from puzzlesite.daily.attempts import MAX_MOVE

ALREADY_PLAYED = "already played"


class DailyScrabbleSerializer(SetPuzzle):
    cgp = serializers.CharField(source="puzzle.data.cgp")
    tries = serializers.IntegerField()


class DailyPlayQuery(Shape):
    notation = serializers.CharField(max_length=MAX_MOVE, help_text="Such as 8D WORD.")


class MarkedPlaySerializer(Shape):
    notation = serializers.CharField()
    score = serializers.IntegerField()
    rank = serializers.IntegerField(help_text="By score. Equal plays share a rank.")
    count = serializers.IntegerField(help_text="Of the position's legal plays.")
    finished = serializers.BooleanField()
    reason = serializers.CharField(
        allow_null=True, help_text=f"`{ALREADY_PLAYED}` if you have made this play before. It costs no try."
    )


class SubmitPlay(APIView):
    @extend_schema(parameters=[DAY], request=DailyPlayQuery, responses=MarkedPlaySerializer)
    def post(self, request: Request, day: date) -> Response:
        """Make one of your three plays in the daily position. An illegal one is a 400, and costs nothing."""
        notation = parsed(DailyPlayQuery, request.data)["notation"]
        return Response(shaped(MarkedPlaySerializer, daily.play(player(request), day, "scrabble", notation)))
