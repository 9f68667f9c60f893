from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import BoundedList, Shape, parsed, shaped
from puzzlesite.octordle.serializers import MAX_LISTED, turns_field
from puzzlesite.octordle.shares import services
from solver.octordle.shares import MAX_LENGTH


class ShareSerializer(Shape):
    mode = serializers.CharField()
    number = serializers.IntegerField()
    boards = serializers.IntegerField(
        read_only=True, help_text="8 for Octordle, 4 for Quordle, 1 for Wordle."
    )
    solved_at = turns_field()
    score = serializers.IntegerField(help_text="As the game scores it.")


class ShareQuery(Shape):
    text = serializers.CharField(max_length=MAX_LENGTH)
    mine = BoundedList(
        child=ShareSerializer(),
        max_length=MAX_LISTED,
        required=False,
        help_text="Where a puzzle has several results, the one to keep.",
    )
    replace = serializers.BooleanField(
        default=True, help_text="False keeps a result that is already recorded."
    )


class SharesSerializer(ShareSerializer):
    """What is now recorded for the first puzzle in the text. The last three are left out when empty."""

    others = ShareSerializer(many=True, help_text="The same for any other puzzles.")
    replaced = ShareSerializer(many=True, required=False, help_text="What was recorded before, and is gone.")
    passed_over = ShareSerializer(many=True, required=False, help_text="In the text, but not recorded.")
    unreadable = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="What is wrong with each other result."
    )


class RecordShare(APIView):
    @extend_schema(request=ShareQuery, responses=dict.fromkeys([200, 201], SharesSerializer))
    def post(self, request: Request) -> Response:
        """Record results from the game's share text. 200 if each puzzle already had one.

        A puzzle keeps the last result pasted, unless `mine` or `replace` says otherwise.
        """
        user, asked = player(request), parsed(ShareQuery, request.data)
        offers = services.offers_in(user, asked["text"])
        mine = offers.choose([services.share_of(share) for share in asked.get("mine", ())], asked["replace"])
        recorded = services.record_shares(user, mine)
        status = 201 if any(new for _share, new in recorded) else 200
        return Response(shaped(SharesSerializer, offers.report(mine)), status=status)
