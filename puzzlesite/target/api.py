from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.target import services
from solver.lexicon import Entry
from solver.target.grid import MAX_SIZE, MIN_SIZE, S_FORMS


class GridQuery(Shape):
    letters = serializers.CharField(
        max_length=services.MAX_LETTERS_TYPED, help_text=f"{MIN_SIZE} to {MAX_SIZE} letters."
    )
    centre = serializers.CharField(required=False, allow_blank=True, max_length=services.MAX_LETTERS_TYPED)
    size = serializers.IntegerField(required=False, help_text="Refuses any other number of letters.")
    min_length = serializers.IntegerField(required=False, help_text="4 if left out.")
    s_forms = serializers.ChoiceField(S_FORMS, required=False, help_text="Plurals and verb forms in s.")
    dictionary = slug_field()


class HintsQuery(GridQuery):
    found = serializers.CharField(
        required=False, allow_blank=True, max_length=services.MAX_FOUND_TYPED, help_text="Words to leave out."
    )


class TargetsSerializer(Shape):
    average = serializers.IntegerField()
    good = serializers.IntegerField()
    excellent = serializers.IntegerField()


class TargetWordSerializer(Shape):
    word = serializers.CharField()
    common = serializers.BooleanField()
    offensive = serializers.BooleanField()

    def to_representation(self, entry: Entry) -> dict[str, Any]:
        # The values are plain already, and there are hundreds of words.
        return {"word": entry.word, "common": entry.common, "offensive": entry.offensive}


class SolutionSerializer(Answered):
    count = serializers.SerializerMethodField()
    words = TargetWordSerializer(source="solution.words", many=True)
    full_words = serializers.ListField(source="solution.full_words", child=serializers.CharField())
    targets = TargetsSerializer(source="solution.targets")

    def get_count(self, solved: services.Solved) -> int:
        return len(solved.solution.words)


class TargetHintSerializer(Shape):
    length = serializers.IntegerField()
    opening = serializers.CharField()
    clue = serializers.CharField()
    inflected = serializers.BooleanField(help_text="The clue is for the word that this one is a form of.")


class TargetHintsSerializer(Answered):
    targets = TargetsSerializer(source="solution.targets")
    score = serializers.IntegerField(source="help.score", help_text="How many common words are found.")
    refused = serializers.SerializerMethodField(help_text="The reason for each word that does not count.")
    hints = TargetHintSerializer(source="help.common", many=True)
    full_word_hints = TargetHintSerializer(source="help.full", many=True)

    def get_refused(self, solved: services.Solved) -> dict[str, str]:
        return dict(solved.help.refused)


class Solve(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[GridQuery], responses=SolutionSerializer)
    def get(self, request: Request) -> Response:
        """Every word of a Target or word wheel."""
        solved = services.solve(request.user, **parsed(GridQuery, request.query_params))
        return Response(shaped(SolutionSerializer, solved))


class Hints(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[HintsQuery], responses=TargetHintsSerializer)
    def get(self, request: Request) -> Response:
        """Hints for the common words not yet found, without the words."""
        solved = services.solve(request.user, **parsed(HintsQuery, request.query_params))
        return Response(shaped(TargetHintsSerializer, solved))
