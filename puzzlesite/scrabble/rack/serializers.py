from typing import Any

from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.rack import services
from puzzlesite.scrabble.serializers import strings_field, typed_field
from solver.scrabble import RULESETS, RackWord


class RackQuery(Shape):
    rack = serializers.CharField(
        max_length=MAX_TYPED,
        help_text="Up to 15 tiles. `?` or `_` is a blank. Where CH is one tile, `C H` is two.",
    )
    starts_with = typed_field(
        "Letters on the board, which add to the rack and score their values. The three filters take 8 in all."
    )
    containing = typed_field("As `starts_with`.")
    ends_with = typed_field("As `starts_with`.")
    common_only = serializers.BooleanField(required=False, help_text="Leave out rare words.")
    ruleset = serializers.ChoiceField(list(RULESETS), required=False, help_text="Whose tile values to use.")
    dictionary = slug_field()


class RackWordSerializer(Shape):
    word = serializers.CharField()
    score = serializers.IntegerField(help_text="The tiles' values, with no premium squares and no bonus.")
    blanks = serializers.ListField(child=serializers.IntegerField(), help_text="Places in `tiles`, from 0.")
    bingo = serializers.BooleanField(help_text="Seven tiles or more come from the rack.")
    tiles = strings_field(help_text="Capitals are tiles, and lower case blanks.")
    common = serializers.BooleanField()

    def to_representation(self, word: RackWord) -> dict[str, Any]:
        # The values are plain already, and a rack of 15 can have 90,000 words.
        return {
            "word": word.word,
            "score": word.score,
            "tiles": word.tiles,
            "blanks": word.blanks,
            "bingo": word.bingo,
            "common": word.common,
        }


class RackSerializer(Answered):
    count = serializers.SerializerMethodField()
    words = RackWordSerializer(source="solution.words", many=True)
    doubtful_words = RackWordSerializer(
        source="solution.doubtful_words",
        many=True,
        help_text="Other games may refuse these. `count` omits them.",
    )
    plus_one = serializers.DictField(
        source="solution.plus_one",
        child=strings_field(),
        help_text="The words that use the whole rack and one more letter, by that letter.",
    )
    offensive = strings_field(help_text="Those of all these words that may offend.")

    def get_count(self, solved: services.SolvedRack) -> int:
        return len(solved.solution.words)
