from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.octordle.serializers import ListsQuery, words_field
from puzzlesite.octordle.trials import services
from puzzlesite.octordle.trials.services import GAMES
from solver.octordle.rules import MAX_BOARDS
from solver.octordle.trials import MAX_GAMES


class TrialQuery(ListsQuery):
    words = words_field("The opener. With none, the assistant plays from the start.")
    boards = serializers.IntegerField(required=False, help_text=f"1 to {MAX_BOARDS}; 8 if left out.")
    games = serializers.IntegerField(required=False, help_text=f"Up to {MAX_GAMES}; {GAMES} if left out.")
    seed = serializers.IntegerField(required=False, help_text="The same seed gives the same games.")


class StartTrial(APIView):
    @extend_schema(request=TrialQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Play an opener and then the assistant over many seeded games.

        The result has `mean_guesses` and `mean_score` with their 95% margins, `win_rate`, and `histogram`,
        which maps a number of guesses to the games that took so many.
        """
        return accepted(request, services.start(player(request), **parsed(TrialQuery, request.data)))
