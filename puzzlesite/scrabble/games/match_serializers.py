"""What only a game that the site deals is asked, and answers."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from puzzlesite.core.api import BoundedList, Shape
from puzzlesite.dictionaries.fields import Answered
from puzzlesite.scrabble.games.serializers import ID_HELP, GameSerializer, object_with
from puzzlesite.scrabble.games.services.invitations import MAX_PLAYER_NAME
from puzzlesite.scrabble.games.services.matches import DEFAULT_LEVEL
from puzzlesite.scrabble.games.services.starting import Wanted
from puzzlesite.scrabble.serializers import (
    PlaySerializer,
    RulesQuery,
)
from solver.scrabble.game.clock import MOST_DAYS, MOST_MINUTES
from solver.scrabble.game.turn import Challenges
from solver.scrabble.rules import MAX_PLAYERS


@extend_schema_field(
    {
        "oneOf": [
            {"enum": ["open"], "type": "string"},
            {"type": "integer"},
            object_with("member"),
            object_with("here"),
        ]
    }
)
class WantedSeat(serializers.Field[Wanted, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Wanted:
        match data:
            case "open":
                return Wanted()
            case int() | "1" | "2" | "3" | "4" | "5" if not isinstance(data, bool):
                return Wanted(level=int(data))
            case {"member": str(member), **rest} if not rest:
                return Wanted(member=serializers.CharField(max_length=150).run_validation(member))
            case {"here": str(name), **rest} if not rest:
                return Wanted(here=_name_field().run_validation(name))
        raise serializers.ValidationError(
            _('A seat is "open", a level, {"member": USERNAME} or {"here": NAME}.'), "invalid"
        )


def _name_field() -> serializers.CharField:
    help_text = "For a guest: what the other players are to call you."
    return serializers.CharField(
        required=False, allow_blank=True, max_length=MAX_PLAYER_NAME, help_text=help_text
    )


class ClockSerializer(Shape):
    minutes = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text=f"For each player's whole game, up to {MOST_MINUTES}. Each minute started past them "
        "costs 10 points at the end, and 10 minutes past them loses the game.",
    )
    days = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text=f"For each move, up to {MOST_DAYS}. To take longer is to lose.",
    )


class Agreement(Shape):
    name = _name_field()
    allow_hints = serializers.BooleanField(
        required=False, help_text="A game between people has hints only if all of them say so."
    )


class MatchQuery(RulesQuery, Agreement):
    level = serializers.IntegerField(
        required=False,
        help_text=f"Of a lone computer, from 1 to 5. With no `seats` either, it is {DEFAULT_LEVEL}.",
    )
    seats = BoundedList(
        child=WantedSeat(),
        max_length=MAX_PLAYERS - 1,
        required=False,
        help_text='The other players: `"open"` for whoever has the invitation, a computer\'s level, '
        '`{"member": USERNAME}` for a member of one of your clubs, '
        'or `{"here": NAME}` for someone at your device.',
    )
    clock = ClockSerializer(required=False, allow_null=True, help_text="Either `minutes` or `days`.")
    challenges = serializers.ChoiceField(
        [rule.value for rule in Challenges],
        required=False,
        help_text="`refuse`, the default, refuses a word that the dictionary lacks. Under the others it "
        "stands unless it is challenged. A wrong challenge costs nothing, your turn, or five points.",
    )


class InvitationQuery(Shape):
    invitation = serializers.CharField(max_length=300, help_text="The token, or the whole link.")


class TakeSeatQuery(InvitationQuery, Agreement):
    pass


class DeclineQuery(InvitationQuery):
    block = serializers.BooleanField(required=False, help_text="Block the player who sent it, too.")


class ReminderQuery(Shape):
    email = serializers.BooleanField(help_text="Whether to email you when it is your turn, and at the end.")


class SeatSerializer(Shape):
    name = serializers.CharField(source="__str__")
    level = serializers.IntegerField(allow_null=True, help_text="For the computer.")
    open = serializers.BooleanField(source="is_open", help_text="It has not been taken yet.")


class TermsSerializer(Shape):
    seats = SeatSerializer(many=True)
    waiting = serializers.BooleanField(
        source="row.waiting", help_text="A seat is open, so the tiles are not dealt and nobody is to move."
    )
    clock = ClockSerializer(source="game.clock", allow_null=True)
    challenges = serializers.CharField(source="game.challenges")
    allows_hints = serializers.BooleanField(source="row.allows_hints")


class GameInvitationSerializer(Answered, TermsSerializer):
    invitation = serializers.CharField(source="row.invitation")
    ruleset = serializers.CharField(source="row.ruleset")


class MatchGameSerializer(GameSerializer, TermsSerializer):
    level = serializers.IntegerField(allow_null=True, help_text="That of the strongest computer, if any.")
    thinking = serializers.BooleanField(source="is_thinking", help_text="True until the computer has moved.")
    hints = serializers.ListField(
        source="seat.hints",
        child=serializers.IntegerField(),
        help_text="The places in `turns` of those that had one, from 0.",
    )
    invitation = serializers.CharField(
        source="own_invitation", allow_null=True, help_text="For its creator, while a seat is open."
    )
    clocks = serializers.ListField(
        child=serializers.FloatField(),
        allow_null=True,
        help_text="The seconds that each seat has left, which are negative in overtime. Null with no clock.",
    )
    lost_on_time = serializers.BooleanField(
        source="game.is_lost_on_time", help_text="The mover's time ran out, which counts as resigning."
    )
    can_challenge = serializers.BooleanField()
    awaits_acceptance = serializers.BooleanField(
        source="game.awaits_acceptance",
        help_text="The last play ends the game. The mover must pass, which accepts it, or challenge it.",
    )
    rematch_offered = serializers.BooleanField(
        source="is_offered_rematch", help_text="A seat in one is kept for you."
    )
    email = serializers.BooleanField(source="seat.wants_mail", help_text="You have asked for emails.")


class MatchHintSerializer(Shape):
    play = PlaySerializer(allow_null=True, help_text="Null if it is not your turn, or `turn` is stale.")


class ListedMatchSerializer(Shape):
    id = serializers.IntegerField(source="game_number", help_text=ID_HELP)
    revision = serializers.IntegerField(source="game.revision")
    url = serializers.CharField(source="get_absolute_url")
    level = serializers.IntegerField(source="computer", allow_null=True)
    ruleset = serializers.CharField(source="game.ruleset")
    scores = serializers.ListField(source="game.totals", child=serializers.IntegerField())
    finished = serializers.BooleanField(source="game.finished")
    updated_at = serializers.DateTimeField(source="game.updated_at")
