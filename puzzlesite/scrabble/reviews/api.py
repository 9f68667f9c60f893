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
from puzzlesite.scrabble.reviews import services
from puzzlesite.scrabble.reviews.serializers import (
    LinkSerializer,
    ReviewQuery,
    SharedReviewSerializer,
    StoredGameReviewQuery,
)


class Reviews(APIView):
    @extend_schema(request=ReviewQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Review a game. The result has `players`, `turns` and `warnings`, and is kept in your history."""
        return accepted(request, services.start(player(request), **parsed(ReviewQuery, request.data)))


class GameReview(OwnGame):
    @extend_schema(request=StoredGameReviewQuery, responses=ACCEPTED)
    def post(self, request: Request, pk: int) -> Response:
        """Review the game, in place of its last review. The bingos that you missed go to your drill."""
        return accepted(request, services.of_game(self.view, **parsed(StoredGameReviewQuery, request.data)))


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
