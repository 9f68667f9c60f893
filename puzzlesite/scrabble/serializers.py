"""Fields that the Scrabble endpoints share."""

from typing import Any

from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.tables import MAX_PREMIUMS_TYPED
from solver.scrabble import RULESETS, Play
from solver.scrabble.game.gcg import MAX_CHARACTERS
from solver.scrabble.position import MAX_TEXT, square_name


def typed_field(help_text: str, max_length: int = MAX_TYPED) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=max_length, help_text=help_text)


def strings_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class RulesQuery(Shape):
    dictionary = slug_field()
    ruleset = serializers.ChoiceField(
        list(RULESETS),
        required=False,
        help_text="Left out, it is the one that a position or a record names, or `scrabble`.",
    )


class RecordQuery(RulesQuery):
    file = serializers.FileField(required=False, help_text="A game in GCG.")
    text = typed_field("The record itself, in place of a file.", MAX_CHARACTERS)


class PositionQuery(RulesQuery):
    cgp = serializers.CharField(max_length=MAX_TEXT, help_text="A position in CGP, or 15 lines of text.")
    rack = typed_field("Replaces the mover's rack.")
    other_rack = typed_field("Replaces what is known of the next player's rack.")
    premiums = typed_field("Another board: 15 rows such as `T2d3T3d2T`, joined by `/`.", MAX_PREMIUMS_TYPED)


class PlaySerializer(Shape):
    notation = serializers.CharField()
    score = serializers.IntegerField()
    leave = serializers.CharField()
    equity = serializers.FloatField()
    words = strings_field(help_text="The main word first.")
    bingo = serializers.BooleanField(source="is_bingo")
    tiles = serializers.SerializerMethodField(help_text="The tiles laid, by square.")
    common = serializers.BooleanField(help_text="Whether all its words are common.")
    offensive = serializers.BooleanField(help_text="Whether any of its words may offend.")

    def get_tiles(self, play: Play) -> dict[str, str]:
        return {square_name(square): tile for square, tile in play.laid}


class TableSerializer(Answered):
    ruleset = serializers.CharField(source="table.engine.rules.code")
    cgp = serializers.CharField(source="table.position.to_cgp")
    warnings = strings_field(source="table.warnings")
