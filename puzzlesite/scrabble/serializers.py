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

CGP = """A position in CGP, such as `15/15/15/15/15/15/15/6CaT6/15/15/15/15/15/15/15 AEINRS?/ 0/8 0`.

Its fields are the rows from the top, the racks and the scores with the mover's first, the count of scoreless
turns, and operations. All but the rows may be left out. A number is a run of empty squares, lower case is a
blank, and `[CH]` is one tile. Scores of `0/0` beside a board with tiles are not known.

The operation `lex NAME;` chooses the dictionary and `bdn NAME;` the rule set, unless the request names one.
`bb N;` sets the bingo bonus, and `etl N;` the tiles that the bag needs for an exchange. In Crossplay with the
bag empty, `lt 1;` or `lt 2;` says how many turns are left. An unknown operation is a warning.

Instead of CGP you can send 15 lines with a dot for each empty square, and a rack on a 16th.
"""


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
    cgp = serializers.CharField(max_length=MAX_TEXT, help_text=CGP)
    rack = typed_field("Replaces the mover's rack.")
    other_rack = typed_field("Replaces what is known of the next player's rack.")
    premiums = typed_field(
        "Another board: 15 rows such as `T2d3T3d2T`, joined by `/`. `d` and `t` double and triple a letter, "
        "`D` and `T` a word, and a number is a run of plain squares.",
        MAX_PREMIUMS_TYPED,
    )


class PlaySerializer(Shape):
    notation = serializers.CharField(help_text="`8D WORD` is across, `D8 WORD` down, and `-QV` an exchange.")
    score = serializers.IntegerField()
    leave = serializers.CharField(help_text="The tiles that it keeps.")
    equity = serializers.FloatField(
        help_text="Its score, plus what its leave and the board that it leaves are worth."
    )
    words = strings_field(help_text="The main word first.")
    bingo = serializers.BooleanField(source="is_bingo")
    tiles = serializers.SerializerMethodField(help_text="The tiles laid, by square.")
    common = serializers.BooleanField(help_text="Whether all its words are common.")
    doubtful_words = strings_field(help_text="Those of its words that other games may refuse.")
    offensive = serializers.BooleanField(help_text="Whether any of its words may offend.")

    def get_tiles(self, play: Play) -> dict[str, str]:
        return {square_name(square): tile for square, tile in play.laid}


class TableSerializer(Answered):
    ruleset = serializers.CharField(source="table.engine.rules.code")
    cgp = serializers.CharField(source="table.position.to_cgp")
    warnings = strings_field(
        source="table.warnings", help_text="What looks wrong in the position, which is solved all the same."
    )
