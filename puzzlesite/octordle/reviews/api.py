from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.octordle.reviews import services
from puzzlesite.octordle.serializers import (
    GameRulesQuery,
    GuessWarningSerializer,
    OnListsSerializer,
    turns_field,
    words_field,
)


class GameReviewQuery(GameRulesQuery):
    boards = serializers.IntegerField(required=False, help_text="Refuses any other number of answers.")
    answers = words_field("One for each board.")
    guesses = words_field()


class KnownSerializer(Shape):
    count = serializers.IntegerField()
    candidates = words_field("The likeliest few.")
    colours = serializers.CharField(allow_null=True, help_text="What the guess then showed.")
    offensive = serializers.BooleanField(help_text="The candidates may offend.")
    left = serializers.IntegerField(allow_null=True, help_text="The words that fit afterwards; 0 if solved.")


class TurnReviewSerializer(Shape):
    turn = serializers.IntegerField()
    guess = serializers.CharField()
    given = serializers.BooleanField(help_text="Rescue made this guess, not the player.")
    known = KnownSerializer(many=True, help_text="Each board before the guess.")
    solved = serializers.ListField(child=serializers.IntegerField(), help_text="Boards, from 1.")
    best = serializers.CharField(allow_null=True)
    reason = serializers.CharField()
    skill = serializers.IntegerField(allow_null=True, help_text="100 is the best guess; 0 costs a turn more.")
    skill_reason = serializers.CharField(help_text="Why `skill` is below 100.")
    luck = serializers.IntegerField(allow_null=True, help_text="The percentage of outcomes that were worse.")
    offensive = serializers.BooleanField(help_text="The best guess may offend.")
    equal = serializers.BooleanField(help_text="The guess is not `best`, but is as good.")


class OctordleReviewSerializer(OnListsSerializer):
    solved_at = turns_field(source="review.solved_at")
    score = serializers.IntegerField(source="review.score")
    won = serializers.BooleanField(source="review.won")
    skill = serializers.IntegerField(source="review.skill", allow_null=True)
    luck = serializers.IntegerField(source="review.luck", allow_null=True)
    turns = TurnReviewSerializer(source="review.turns", many=True)
    warnings = GuessWarningSerializer(source="review.warnings", many=True)


class ReviewGame(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=GameReviewQuery, responses=OctordleReviewSerializer)
    def post(self, request: Request) -> Response:
        """For each turn: what was known, the best guess, and the skill and luck of the one played."""
        reviewed = services.review(request.user, **parsed(GameReviewQuery, request.data))
        return Response(shaped(OctordleReviewSerializer, reviewed))
