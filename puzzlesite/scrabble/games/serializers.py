from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.dictionaries.fields import Answered
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.games.scoring import Scored
from puzzlesite.scrabble.games.services import MAX_NAME
from puzzlesite.scrabble.serializers import PositionQuery, strings_field
from solver.scrabble.gcg import Kind
from solver.scrabble.position import square_name


class SavedGameQuery(PositionQuery):
    name = serializers.CharField(max_length=MAX_NAME)
    replace = serializers.BooleanField(
        default=True, help_text="If false, a name that another of your games has, in any case, is a 400."
    )


class NotationQuery(Shape):
    notation = serializers.CharField(
        max_length=MAX_TYPED,
        help_text="`8D WORD`, `D8 WORD`, `-ABC` or `-`; or tile by tile, `G8:C H8:a I8:T`.",
    )


class MoveQuery(NotationQuery):
    turn = serializers.IntegerField(help_text="How many turns have been made. A stale one changes nothing.")


class ScoreQuery(NotationQuery):
    seat = serializers.IntegerField(required=False, help_text="Whose rack says which tiles are blanks.")
    number = serializers.IntegerField(required=False, help_text="Of the turn that it would replace, from 1.")


class StoredGameReviewQuery(Shape):
    deep = serializers.BooleanField(required=False)


class ScoredSerializer(Shape):
    notation = serializers.CharField(source="placement.notation")
    score = serializers.IntegerField()
    words = strings_field(help_text="The main word first.")
    unknown_words = strings_field()
    tiles = serializers.SerializerMethodField(help_text="The tiles laid, by square.")

    def get_tiles(self, scored: Scored) -> dict[str, str]:
        return {square_name(square): tile for square, tile in scored.placement.laid}


class SheetRowSerializer(Shape):
    seat = serializers.IntegerField(source="line.seat")
    kind = serializers.CharField(source="line.kind", help_text=f"One of {', '.join(Kind)}.")
    notation = serializers.CharField(help_text="An exchange of tiles that you cannot see is a count: `-4`.")
    score = serializers.IntegerField()
    rack = serializers.CharField(source="line.rack", help_text="Before it, as far as you know.")
    totals = serializers.ListField(child=serializers.IntegerField(), help_text="After it, by seat.")


class GameSerializer(Answered):
    id = serializers.IntegerField(source="entry.pk", help_text="Also that of its entry in your history.")
    name = serializers.CharField(source="entry.title")
    url = serializers.CharField(source="get_absolute_url", help_text="The page's path.")
    ruleset = serializers.CharField(source="engine.rules.code")
    players = strings_field(source="shown.names", help_text="By seat. Yours is 0.")
    scores = serializers.ListField(source="shown.totals", child=serializers.IntegerField())
    cgp = serializers.CharField(source="position.to_cgp", help_text="With your rack and score first.")
    bag = serializers.IntegerField(source="shown.course.bag")
    unseen = serializers.DictField(
        child=serializers.IntegerField(), help_text="In the bag or on other racks."
    )
    turns = SheetRowSerializer(source="shown.rows", many=True)
    end_count = SheetRowSerializer(
        source="shown.count", many=True, help_text="What the tiles left at the end add and take away."
    )
    mover = serializers.IntegerField(source="shown.mover")
    finished = serializers.BooleanField()
    winner = serializers.IntegerField(
        allow_null=True, help_text="A seat. Null until the end, and for a draw."
    )
