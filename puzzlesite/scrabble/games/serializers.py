from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from puzzlesite.core.api import BoundedList, Shape
from puzzlesite.dictionaries.fields import Answered
from puzzlesite.history.serializers import EntrySerializer
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.games.services.listing import Summary
from puzzlesite.scrabble.games.services.naming import Member
from puzzlesite.scrabble.games.services.saving import MAX_NAME
from puzzlesite.scrabble.games.services.scoring import Scored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import Seat
from puzzlesite.scrabble.serializers import (
    PositionQuery,
    RecordQuery,
    RulesQuery,
    strings_field,
    typed_field,
)
from puzzlesite.scrabble.tables import MAX_PREMIUMS_TYPED
from solver.scrabble.game import Kind, Turn, gcg
from solver.scrabble.game.counting import Counting
from solver.scrabble.position import square_name
from solver.scrabble.rules import MAX_PLAYERS
from solver.scrabble.tiles import write

ID_HELP = (
    "People who play each other share one. Otherwise it is also that of the game's entry in your history, "
    "so a guest's game gets a new id when they sign in. Its old id still works in paths."
)
NAME_HELP = "One that none of your games has. Left out, one is made from the players' names."

# Starting a game


def object_with(key: str) -> dict[str, Any]:
    """In the schema, one whose only field is this string."""
    return {"type": "object", "properties": {key: {"type": "string"}}, "required": [key]}


@extend_schema_field({"oneOf": [{"type": "string", "maxLength": gcg.MAX_NAME}, object_with("member")]})
class Opponent(serializers.Field[str | Member, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> str | Member:
        match data:
            case {"member": str(member), **rest} if not rest:
                return Member(serializers.CharField(max_length=150).run_validation(member))
            case dict():
                raise serializers.ValidationError(
                    _('An opponent is a name or {"member": USERNAME}.'), "invalid"
                )
        return str(serializers.CharField(max_length=gcg.MAX_NAME).run_validation(data))


class NewGameQuery(RulesQuery):
    opponents = BoundedList(
        child=Opponent(),
        max_length=MAX_PLAYERS - 1,
        required=False,
        help_text="In the order of play after you. Each is a name, which reaches nobody, "
        'or `{"member": USERNAME}` for a member of one of your clubs, who then sees the game too.',
    )
    name = typed_field(NAME_HELP, MAX_NAME)
    premiums = typed_field("Another board, as `scrabble/plays/` takes it.", MAX_PREMIUMS_TYPED)


class ImportQuery(RecordQuery):
    player = serializers.IntegerField(
        required=False, help_text="Your place in the record, from 1. Left out, that of your name, or else 1."
    )
    name = typed_field(NAME_HELP, MAX_NAME)


# Writing to one


class Write(Shape):
    revision = serializers.IntegerField(
        required=False, help_text="The one that you saw. A stale one is a 409, and changes nothing."
    )


class TimelyWrite(Write):
    turn = serializers.IntegerField(
        required=False,
        help_text="How many turns have been made. A stale one changes nothing, and is no error. "
        "Unlike `revision`, it does not notice a correction.",
    )


class NamingQuery(Write):
    seat = serializers.IntegerField(help_text="One that has only a name so far.")
    member = serializers.CharField(max_length=150, help_text="The username of a member of one of your clubs.")


class SavedGameQuery(PositionQuery, Write):
    name = serializers.CharField(max_length=MAX_NAME)
    replace = serializers.BooleanField(
        default=True, help_text="If false, a name that another of your games has, in any case, is a 400."
    )
    first = serializers.IntegerField(
        required=False, help_text="The seat that goes first, if that game has no turns."
    )


class NotationQuery(Shape):
    notation = serializers.CharField(
        max_length=MAX_TYPED,
        help_text="`8D WORD`, `D8 WORD`, `-ABC` or `-`; or tile by tile, `G8:C H8:a I8:T`.",
    )


class MoveQuery(NotationQuery, TimelyWrite):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """With neither, a move that was sent twice would be made twice."""
        if attrs.keys().isdisjoint({"revision", "turn"}):
            raise serializers.ValidationError({"turn": _("Give this or the revision.")}, "required")
        return attrs


class Particulars(Shape):
    seat = serializers.IntegerField(
        required=False, help_text="Left out, the player whose turn it is, or whose play was challenged."
    )
    rack = typed_field("That player's tiles before the turn, as far as they are known.")
    score = serializers.IntegerField(required=False, help_text="If it is not what the rules give.")


class KeptTurnQuery(MoveQuery, Particulars):
    pass


class CorrectionQuery(NotationQuery, Particulars, Write):
    respell = serializers.BooleanField(required=False, help_text="Let it change the words of later plays.")


class AmendmentQuery(TimelyWrite):
    racks = BoundedList(
        child=serializers.CharField(max_length=MAX_TYPED, allow_blank=True),
        max_length=MAX_PLAYERS,
        required=False,
        help_text="What the players now hold, by seat. At the end, these are the tiles to count.",
    )
    scores = BoundedList(
        child=serializers.IntegerField(),
        max_length=MAX_PLAYERS,
        required=False,
        help_text="What they now have, by seat, in a game that was taken up at a position.",
    )
    finished = serializers.BooleanField(
        required=False, allow_null=True, help_text="End the game early, or take it up again."
    )
    counting = serializers.ChoiceField(
        [way.value for way in Counting],
        required=False,
        help_text="At the end, which tiles count. Only `all` waits until every rack is known.",
    )


class RackText(Shape):
    rack = serializers.CharField(max_length=MAX_TYPED, allow_blank=True)


class ScoreQuery(NotationQuery):
    seat = serializers.IntegerField(required=False, help_text="Whose rack says which tiles are blanks.")
    rack = typed_field("In place of that rack.")
    number = serializers.IntegerField(required=False, help_text="Of the turn that it would replace, from 1.")


# Replies


class TilesSerializer(Shape):
    tiles = strings_field()


class ScoredSerializer(Shape):
    notation = serializers.CharField(source="placement.notation")
    score = serializers.IntegerField()
    words = strings_field(help_text="The main word first.")
    unknown_words = strings_field(allow_null=True, help_text="Null in a game with challenges.")
    tiles = serializers.SerializerMethodField(help_text="The tiles laid, by square.")

    def get_tiles(self, scored: Scored) -> dict[str, str]:
        return {square_name(square): tile for square, tile in scored.placement.laid}


class SheetRowSerializer(Shape):
    seat = serializers.IntegerField()
    kind = serializers.CharField(help_text=f"One of {', '.join(Kind)}.")
    notation = serializers.CharField(help_text="An exchange of tiles that you cannot see is a count: `-4`.")
    score = serializers.IntegerField()
    rack = serializers.SerializerMethodField(help_text="Before it, as far as you know.")
    totals = serializers.ListField(
        source="after.totals", child=serializers.IntegerField(), help_text="After it, by seat."
    )
    time = serializers.DateTimeField(allow_null=True, help_text="When it was entered, if that is known.")

    def get_rack(self, turn: Turn) -> str:
        return write(turn.rack)


class GameSerializer(Answered):
    id = serializers.IntegerField(source="seat.game_number", help_text=ID_HELP)
    revision = serializers.IntegerField(source="row.revision", help_text="It goes up with every change.")
    name = serializers.CharField(source="title")
    url = serializers.CharField(source="get_absolute_url", help_text="The page's path.")
    ruleset = serializers.CharField(source="row.ruleset")
    players = strings_field(source="shown.names", help_text="By seat.")
    seat = serializers.IntegerField(source="side", help_text="Yours. At a shared device, that of the mover.")
    scores = serializers.ListField(source="shown.totals", child=serializers.IntegerField())
    scores_known = serializers.BooleanField(
        source="shown.standing.knows_scores",
        help_text="If false, `scores` has only the points since the game was taken up at a position.",
    )
    cgp = serializers.CharField(source="position.to_cgp", help_text="With your rack and score first.")
    bag = serializers.IntegerField(source="shown.bag")
    unseen = serializers.DictField(
        child=serializers.IntegerField(), help_text="In the bag or on other racks."
    )
    turns = SheetRowSerializer(source="shown.entered", many=True)
    end_count = SheetRowSerializer(
        source="shown.count", many=True, help_text="What the tiles left at the end add and take away."
    )
    mover = serializers.IntegerField(source="shown.mover")
    finished = serializers.BooleanField(source="shown.is_over")
    resigned = serializers.SerializerMethodField()
    awaits_racks = serializers.BooleanField(
        source="shown.awaits_racks", help_text="It is over, but who holds the tiles left is not known."
    )
    winner = serializers.IntegerField(
        source="shown.winner",
        allow_null=True,
        help_text="A seat. Null until the end, while racks or scores are not known, and for a draw.",
    )
    entry = serializers.IntegerField(
        source="seat.entry_id", allow_null=True, help_text="Its id in your history. Null for a guest."
    )
    review = serializers.IntegerField(
        source="seat.review_id", allow_null=True, help_text="The id of its review in your history."
    )

    def get_resigned(self, view: View) -> bool:
        return bool(view.shown.resignation)


class KeptGameSerializer(GameSerializer):
    named = serializers.BooleanField(
        source="seat.is_named", help_text="The player in seat 0 keeps it, and has named you on it."
    )
    members = serializers.SerializerMethodField(help_text="The seats whose players have it in their games.")

    def get_members(self, view: View) -> list[int]:
        return [seat.number for seat in view.seats if seat.entry_id]


class ListedGameSerializer(EntrySerializer):
    revision = serializers.IntegerField(source="seat.game.revision")

    class Meta(EntrySerializer.Meta):
        fields = [*EntrySerializer.Meta.fields, "revision"]


class SummarySerializer(Shape):
    id = serializers.IntegerField(source="seat.game_number", help_text=ID_HELP)
    revision = serializers.IntegerField(source="game.revision")
    name = serializers.CharField(source="title")
    url = serializers.CharField(source="seat.get_absolute_url", help_text="The page's path.")
    dealt = serializers.BooleanField(
        source="game.is_dealt",
        help_text="True for one of `scrabble/matches/`.",
    )
    ruleset = serializers.CharField(source="game.ruleset")
    players = strings_field(help_text="By seat.")
    seat = serializers.IntegerField(source="seat.number", help_text="Yours.")
    scores = serializers.ListField(
        source="game.totals",
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="By seat, if known.",
    )
    waiting = serializers.BooleanField(source="game.waiting", help_text="A seat is still open.")
    mover = serializers.IntegerField(source="game.mover")
    finished = serializers.BooleanField(source="game.finished")
    winner = serializers.IntegerField(source="game.winner", allow_null=True)
    outcome = serializers.CharField(help_text="In words, such as “Won 412–388”.")
    updated_at = serializers.DateTimeField(source="game.updated_at")

    def to_representation(self, instance: Seat) -> Any:
        return super().to_representation(Summary(instance))
