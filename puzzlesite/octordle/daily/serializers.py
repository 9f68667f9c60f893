from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.api import SetPuzzle
from puzzlesite.daily.attempts import ALREADY_PLAYED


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
