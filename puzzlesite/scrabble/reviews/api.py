from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.scrabble.reviews import services
from puzzlesite.scrabble.reviews.serializers import ReviewQuery


class Reviews(APIView):
    @extend_schema(request=ReviewQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Review a game. The result has `players`, `turns` and `warnings`, and is kept in your history."""
        return accepted(request, services.start(player(request), **parsed(ReviewQuery, request.data)))
