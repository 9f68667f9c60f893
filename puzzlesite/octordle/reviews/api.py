from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.core.api import parsed, shaped
from puzzlesite.octordle.reviews import services
from puzzlesite.octordle.reviews.serializers import GameReviewQuery, OctordleReviewSerializer


class ReviewGame(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=GameReviewQuery, responses=OctordleReviewSerializer)
    def post(self, request: Request) -> Response:
        """For each turn: what was known, the best guess, and the skill and luck of the one played."""
        reviewed = services.review(request.user, **parsed(GameReviewQuery, request.data))
        return Response(shaped(OctordleReviewSerializer, reviewed))
