from rest_framework import serializers

from puzzlesite.dictionaries.fields import Answered
from puzzlesite.scrabble.leaves import services
from puzzlesite.scrabble.serializers import RulesQuery
from solver.scrabble.learning import DEFAULT_GAMES


class LearningQuery(RulesQuery):
    games = serializers.IntegerField(required=False, help_text=f"{DEFAULT_GAMES:,} if left out.")


class LeavesSerializer(Answered):
    ruleset = serializers.CharField()
    origin = serializers.ChoiceField(services.ORIGINS)
    worths = serializers.DictField(child=serializers.FloatField(), help_text="Of keeping each tile alone.")
