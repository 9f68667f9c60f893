from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.api import SetPuzzle
from puzzlesite.daily.attempts import ALREADY_PLAYED, MAX_MOVE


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
