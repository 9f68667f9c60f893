from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.scrabble.games.serializers import GameSerializer
from puzzlesite.scrabble.matches.services import DEFAULT_LEVEL
from puzzlesite.scrabble.serializers import PlaySerializer, RulesQuery


class MatchQuery(RulesQuery):
    level = serializers.IntegerField(required=False, help_text=f"From 1 to 5; {DEFAULT_LEVEL} if left out.")


class HintQuery(Shape):
    turn = serializers.IntegerField(required=False, help_text="A stale one changes nothing.")


class MatchGameSerializer(GameSerializer):
    level = serializers.IntegerField()
    thinking = serializers.BooleanField(help_text="True until the computer has moved.")
    resigned = serializers.BooleanField(source="stopped")
    hints = serializers.ListField(
        child=serializers.IntegerField(), help_text="The places in `turns` of those that had one, from 0."
    )


class MatchHintSerializer(Shape):
    play = PlaySerializer(allow_null=True, help_text="Null if it is not your turn, or `turn` is stale.")


class ListedMatchSerializer(Shape):
    id = serializers.IntegerField(source="pk")
    url = serializers.CharField(source="get_absolute_url")
    level = serializers.IntegerField()
    ruleset = serializers.CharField()
    scores = serializers.ListField(source="totals", child=serializers.IntegerField())
    finished = serializers.BooleanField()
    updated_at = serializers.DateTimeField(source="entry.updated_at")
