from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.octordle.trials import services
from puzzlesite.octordle.trials.serializers import TrialQuery


class StartTrial(APIView):
    @extend_schema(request=TrialQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Play an opener and then the assistant over many seeded games.

        The result has `mean_guesses` and `mean_score` with their 95% margins, `win_rate`, and `histogram`,
        which maps a number of guesses to the games that took so many.
        """
        return accepted(request, services.start(player(request), **parsed(TrialQuery, request.data)))
