from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import MAX_OFFSET, BoundedList, Shape, parsed, shaped
from puzzlesite.core.bodies import may_send
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.octordle.serializers import TurnQuery
from puzzlesite.screenshots import services
from solver.scrabble.position import square_name
from solver.screenshots.files import MAX_PICTURES


class ScreenshotsQuery(Shape):
    file = BoundedList(
        child=serializers.FileField(),
        max_length=MAX_PICTURES,
        help_text="PNG, JPEG, WebP or HEIC, of up to 10 MB and 25 megapixels each. A larger one is a 413.",
    )
    dictionary = slug_field()
    game = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_OFFSET,
        help_text="The id of a saved game that the board may carry on.",
    )
    first = serializers.IntegerField(
        required=False, help_text="For a photo, the seat that goes first, if that game has no turns."
    )
    corners = serializers.CharField(
        required=False,
        max_length=200,
        help_text="For a photo whose board was not found: the corners of its squares, in order round it. "
        "Each is across and down, as shares of the photo, such as `0.1,0.2 0.9,0.2 0.9,0.8 0.1,0.8`.",
    )


class PictureDoubtSerializer(Shape):
    message = serializers.CharField()
    square = serializers.CharField(allow_null=True, help_text="The doubtful square of a board, such as H8.")
    board = serializers.IntegerField(allow_null=True, help_text="The doubtful one of several grids, from 1.")
    turn = serializers.IntegerField(allow_null=True, help_text="The doubtful guess, from 1.")
    place = serializers.IntegerField(allow_null=True, help_text="In a guess, the rack or the wheel, from 1.")


class NewTurnSerializer(Shape):
    seat = serializers.IntegerField(source="turn.seat")
    notation = serializers.CharField(source="turn.notation")
    score = serializers.IntegerField(source="turn.score")


class ReadSerializer(Answered):
    kind = serializers.CharField(source="reading.kind", help_text="`board`, `grids` or `wheel`.")
    doubts = PictureDoubtSerializer(source="reading.doubts", many=True)


class ReadBoardSerializer(ReadSerializer):
    cgp = serializers.CharField(source="reading.cgp")
    ruleset = serializers.CharField(source="reading.ruleset")
    premiums = serializers.CharField(source="reading.premiums")
    scores = serializers.ListField(
        source="reading.scores",
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="The player's first. Null if they were not read.",
    )
    corners = serializers.SerializerMethodField(
        help_text="Where a photo's board was found, as you may send them."
    )
    name = serializers.CharField(
        source="game.entry.title",
        allow_null=True,
        help_text="The name of your saved game that this board carries on. To add its turns, post it with "
        "`cgp` to `scrabble/games/`.",
    )
    saved_tiles = serializers.SerializerMethodField(
        help_text="By square, the tiles of that game that the picture lacks or contradicts."
    )

    new_turns = NewTurnSerializer(many=True, help_text="The plays that this board would add to that game.")

    def get_corners(self, read: services.Read) -> str | None:
        return read.corners or None

    def get_saved_tiles(self, read: services.Read) -> dict[str, str]:
        return {square_name(square): tile for square, tile in read.saved_tiles}


class ReadGridsSerializer(ReadSerializer):
    boards = serializers.IntegerField(source="reading.boards")
    turns = TurnQuery(source="reading.turns", many=True)


class ReadWheelSerializer(ReadSerializer):
    letters = serializers.CharField(source="reading.letters")
    centre = serializers.CharField(source="reading.centre")


SHAPES: dict[str, Any] = {
    "board": ReadBoardSerializer,
    "grids": ReadGridsSerializer,
    "wheel": ReadWheelSerializer,
}


@may_send(services.MAX_UPLOAD)
class Screenshots(APIView):
    permission_classes = [AllowAny]
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=ScreenshotsQuery, responses=PolymorphicProxySerializer("Screenshot", SHAPES, "kind")
    )
    def post(self, request: Request) -> Response:
        """Read a board, a game's grids or a wheel from screenshots or photos. They are not stored.

        By its `kind`, the reply has the fields that `scrabble/plays/`, `octordle/advice/` or `target/solve/`
        takes. Several pictures of grids make one game. Of other pictures, only the last is read.
        """
        read = services.read(request.user, **parsed(ScreenshotsQuery, request.data))
        return Response(shaped(SHAPES[read.reading.kind], read))
