from rest_framework import serializers

from puzzlesite.core.api import MAX_OFFSET, Shape
from puzzlesite.scrabble.board import services
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.serializers import PlaySerializer, PositionQuery, TableSerializer, typed_field


class ListingQuery(Shape):
    sort = serializers.ChoiceField(
        services.SORTS,
        required=False,
        help_text="`score` if left out. By `equity`, exchanges are listed too.",
    )
    through = typed_field("Only plays whose main word covers this square, such as H8.")
    common_only = serializers.BooleanField(required=False, help_text="Leave out plays that make a rare word.")
    with_doubtful = serializers.BooleanField(
        required=False, help_text="Rank the plays that make a doubtful word among the others."
    )
    limit = serializers.IntegerField(
        required=False,
        min_value=0,
        help_text=f"{services.DEFAULT_LIMIT} if left out; at most {services.MAX_LIMIT:,} are given.",
    )
    offset = serializers.IntegerField(required=False, min_value=0, max_value=MAX_OFFSET)


class PlaysQuery(PositionQuery, ListingQuery):
    pass


class VerdictQuery(PositionQuery):
    notation = serializers.CharField(
        max_length=MAX_TYPED,
        help_text="`8D WORD` across, `D8 WORD` down, `-ABC` to exchange or `-` to pass. A dot may be a "
        "tile on the board. Lower case is a blank, but a play with no capitals uses a blank only if it must.",
    )


class PlaysSerializer(TableSerializer):
    count = serializers.IntegerField(help_text="Of tile placements.")
    exchange_count = serializers.IntegerField(help_text="Of the exchanges ranked among them.")
    plays = PlaySerializer(many=True)
    doubtful_plays = PlaySerializer(
        many=True,
        help_text="Up to three that beat the first of `plays`, but make a word that games may refuse.",
    )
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
