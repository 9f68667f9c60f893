from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.scrabble.games.api import OwnGame
from puzzlesite.scrabble.games.match_api import OwnMatch
from puzzlesite.scrabble.reviews import services
from puzzlesite.scrabble.reviews.serializers import (
    LinkSerializer,
    ReviewQuery,
    ReviewSeatSerializer,
    SharedReviewSerializer,
    StoredGameReviewQuery,
)


class Reviews(APIView):
    @extend_schema(request=ReviewQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Review a game from its GCG record. The review is kept in your history, as `entry`.

        The job's result has `players`, `turns` and `warnings`, and names the `ruleset`, `dictionary` and
        `version` that it used. `seat` is your place among the players, or null if none has your user name.

        Each turn has the five best plays by equity as `choices`, with `equity_lost` and `missed_bingos`.
        A turn's `score` is ours, while `recorded_score` and a player's `final_score` are the record's.
        With `partial_rack`, the turn is judged on the known tiles alone. A `withdrawn` play is judged as a
        pass, and an exchange of unnamed tiles as the best exchange of that many. A word outside the
        dictionary stands, and is listed in `unknown_words`. What is only odd in a record is a warning.
        A line that cannot be read, or a play that does not fit, is a 400 that gives the line's number.
        """
        return accepted(request, services.start(player(request), **parsed(ReviewQuery, request.data)))


class GameReview(OwnGame):
    @extend_schema(request=StoredGameReviewQuery, responses=ACCEPTED)
    def post(self, request: Request, pk: int) -> Response:
        """Review the game, in place of its last review.

        The bingos that you missed go to your drill, and your big mistakes to `study/mistakes/`.
        """
        return accepted(request, services.of_game(self.view, **parsed(StoredGameReviewQuery, request.data)))


class QuickReview(OwnMatch):
    @extend_schema(responses=SharedReviewSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The review of a game that is over, for a guest too. It is made at once, and nothing is kept."""
        return Response(shaped(SharedReviewSerializer, services.unkept(self.view)))


class OwnSeat(APIView):
    @extend_schema(request=ReviewSeatSerializer, responses=ReviewSeatSerializer)
    def put(self, request: Request, pk: int) -> Response:
        """Say which of a review's players you were. Its id is its `entry` in your history.

        That player's big mistakes go to `study/mistakes/`, in place of any other player's.
        """
        review = services.own(player(request), pk)
        chosen = services.choose_seat(review, **parsed(ReviewSeatSerializer, request.data))
        return Response(shaped(ReviewSeatSerializer, chosen))


class Link(APIView):
    @extend_schema(request=None, responses=LinkSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Let anyone with the link read a review. Its id is its `entry` in your history."""
        return Response(shaped(LinkSerializer, services.share(services.own(player(request), pk))))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Stop sharing it. A later link is another."""
        services.stop_sharing(services.own(player(request), pk))
        return Response(status=204)


class SharedReview(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=SharedReviewSerializer)
    def get(self, request: Request, token: UUID) -> Response:
        """A review that someone has shared."""
        return Response(shaped(SharedReviewSerializer, services.shared(token)))
