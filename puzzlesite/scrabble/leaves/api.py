from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.scrabble.leaves import services
from puzzlesite.scrabble.leaves.serializers import LearningQuery, LeavesSerializer
from puzzlesite.scrabble.serializers import RulesQuery


class LeavesInUse(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[RulesQuery], responses=LeavesSerializer)
    def get(self, request: Request) -> Response:
        """What keeping each tile is worth, for a dictionary and rule set."""
        found = services.in_use(request.user, **parsed(RulesQuery, request.query_params))
        return Response(shaped(LeavesSerializer, found))


class LeaveSearches(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=LearningQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Learn leave values by self-play. They are in use as soon as the job succeeds."""
        return accepted(request, services.learn(player(request), **parsed(LearningQuery, request.data)))
