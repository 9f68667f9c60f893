"""What each daily game builds its own part of the API from."""

from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.daily.attempts import MAX_MOVE
from puzzlesite.daily.models import USUAL
from solver.lexicon import LANGUAGES


class DailyWordQuery(Shape):
    word = serializers.CharField(max_length=MAX_MOVE)


class SetPuzzle(Shape):
    """The start of a puzzle's public shape."""

    dictionary = serializers.CharField(source="puzzle.version.dictionary.slug")
    version = serializers.IntegerField(source="puzzle.version.number")


class EditionQuery(Shape):
    language = serializers.ChoiceField(
        [USUAL, *LANGUAGES],
        required=False,
        help_text="Left out, it is your own. For one that the site lacks, you get the usual puzzles.",
    )
