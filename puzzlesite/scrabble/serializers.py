"""The shapes of the Scrabble API's requests and replies."""

from typing import Any

from rest_framework import serializers

from puzzlesite.core.api import MAX_OFFSET, MAX_PAGE_SIZE, Shape
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.scrabble import boards, leaves, racks
from solver.scrabble import RULESETS, Play, RackWord
from solver.scrabble.gcg import MAX_CHARACTERS
from solver.scrabble.learning import DEFAULT_GAMES
from solver.scrabble.position import MAX_TEXT, square_name

MAX_NAME = 80


def _typed(help_text: str, max_length: int = racks.MAX_TYPED) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=max_length, help_text=help_text)


def _strings(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class RackQuery(Shape):
    rack = serializers.CharField(max_length=racks.MAX_TYPED, help_text="Up to 15 tiles; `?` is a blank.")
    starts_with = _typed("Letters on the board, which the rack need not hold.")
    containing = _typed("As `starts_with`.")
    ends_with = _typed("As `starts_with`.")
    common_only = serializers.BooleanField(required=False)
    dictionary = slug_field()


class RulesQuery(Shape):
    dictionary = slug_field()
    ruleset = serializers.ChoiceField(list(RULESETS), required=False, help_text="`scrabble` if left out.")


class PositionQuery(RulesQuery):
    cgp = serializers.CharField(max_length=MAX_TEXT, help_text="A position in CGP, or 15 lines of text.")
    rack = _typed("Replaces the mover's rack.")
    premiums = _typed("Another board: 15 rows such as `T2d3T3d2T`, joined by `/`.", boards.MAX_PREMIUMS_TYPED)


class ListingQuery(Shape):
    sort = serializers.ChoiceField(boards.SORTS, required=False)
    through = _typed("Only plays whose main word covers this square, such as H8.")
    common_only = serializers.BooleanField(required=False)
    limit = serializers.IntegerField(
        required=False,
        min_value=0,
        help_text=f"{boards.DEFAULT_LIMIT} if left out; at most {MAX_PAGE_SIZE:,} are given.",
    )
    offset = serializers.IntegerField(required=False, min_value=0, max_value=MAX_OFFSET)


class PlaysQuery(PositionQuery, ListingQuery):
    pass


class VerdictQuery(PositionQuery):
    notation = serializers.CharField(
        max_length=racks.MAX_TYPED, help_text="`8D WORD`, `D8 WORD`, `-ABC` or `-`."
    )


class SavedGameQuery(PositionQuery):
    name = serializers.CharField(max_length=MAX_NAME)
    replace = serializers.BooleanField(
        default=True, help_text="If false, a name that another of your games has, in any case, is a 400."
    )


class ReviewQuery(RulesQuery):
    file = serializers.FileField(required=False, help_text="A game in GCG.")
    text = _typed("The record itself, in place of a file.", MAX_CHARACTERS)


class LearningQuery(RulesQuery):
    games = serializers.IntegerField(required=False, help_text=f"{DEFAULT_GAMES:,} if left out.")


class RackWordSerializer(Shape):
    word = serializers.CharField()
    score = serializers.IntegerField()
    blanks = serializers.ListField(child=serializers.IntegerField(), help_text="Places in `tiles`, from 0.")
    bingo = serializers.BooleanField(help_text="Seven tiles or more come from the rack.")
    tiles = _strings(help_text="Capitals are tiles, and lower case blanks.")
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
    plus_one = serializers.DictField(source="solution.plus_one", child=_strings())
    offensive = _strings(help_text="Those of all these words that may offend.")

    def get_count(self, solved: racks.SolvedRack) -> int:
        return len(solved.solution.words)


class PlaySerializer(Shape):
    notation = serializers.CharField()
    score = serializers.IntegerField()
    leave = serializers.CharField()
    equity = serializers.FloatField()
    words = _strings(help_text="The main word first.")
    bingo = serializers.BooleanField(source="is_bingo")
    tiles = serializers.SerializerMethodField(help_text="The tiles laid, by square.")
    common = serializers.BooleanField(help_text="Whether all its words are common.")
    offensive = serializers.BooleanField(help_text="Whether any of its words may offend.")

    def get_tiles(self, play: Play) -> dict[str, str]:
        return {square_name(square): tile for square, tile in play.laid}


class TableSerializer(Answered):
    ruleset = serializers.CharField(source="table.engine.rules.code")
    cgp = serializers.CharField(source="table.position.to_cgp")
    warnings = _strings(source="table.warnings")


class PlaysSerializer(TableSerializer):
    count = serializers.IntegerField(help_text="Of tile placements.")
    exchange_count = serializers.IntegerField(help_text="Of the exchanges ranked among them.")
    plays = PlaySerializer(many=True)
    bag = serializers.IntegerField(source="placements.turn.bag")
    unseen = serializers.DictField(
        source="placements.turn.unseen",
        child=serializers.IntegerField(),
        help_text="In the bag or on other racks.",
    )


class VerdictSerializer(TableSerializer):
    play = PlaySerializer()
    rank = serializers.IntegerField(
        source="verdict.rank", help_text="One more than the number of placements that score more."
    )
    equity_rank = serializers.IntegerField(source="verdict.equity_rank")
    count = serializers.IntegerField(source="verdict.count", help_text="Of tile placements.")
    choice_count = serializers.IntegerField(
        source="verdict.choice_count",
        help_text="What `equity_rank` is among: the placements, the exchanges and, for a pass, the pass.",
    )
    cgp_after = serializers.CharField(help_text="With the play made, and the leave as the mover's rack.")


class LeavesSerializer(Answered):
    ruleset = serializers.CharField()
    origin = serializers.ChoiceField(leaves.ORIGINS)
    worths = serializers.DictField(child=serializers.FloatField(), help_text="Of keeping each tile alone.")
