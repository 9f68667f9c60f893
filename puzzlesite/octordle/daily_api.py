from datetime import date

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.daily import services as daily
from puzzlesite.daily.api import DAY, DailyWordQuery, SetPuzzle

ALREADY_PLAYED = "already played"


class DailyOctordleSerializer(SetPuzzle):
    boards = serializers.IntegerField(source="rules.boards")
    max_guesses = serializers.IntegerField(source="rules.turn_limit")


class MarkedGuessSerializer(Shape):
    colours = serializers.ListField(
        child=serializers.CharField(allow_null=True), help_text="Null for a board solved earlier."
    )
    finished = serializers.BooleanField()
    reason = serializers.CharField(
        allow_null=True, help_text=f"`{ALREADY_PLAYED}` for a word sent again. It costs no guess."
    )


class SubmitGuess(APIView):
    @extend_schema(parameters=[DAY], request=DailyWordQuery, responses=MarkedGuessSerializer)
    def post(self, request: Request, day: date) -> Response:
        """Guess in the daily Octordle. A word that is not in the dictionary is a 400, and costs nothing."""
        marked = daily.play(player(request), day, "octordle", parsed(DailyWordQuery, request.data)["word"])
        return Response(shaped(MarkedGuessSerializer, marked))
