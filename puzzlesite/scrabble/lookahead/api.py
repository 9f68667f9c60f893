from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.scrabble import tables
from puzzlesite.scrabble.lookahead import serializers, services
from puzzlesite.scrabble.serializers import PositionQuery


def _table(request: Request) -> tables.Table:
    return tables.set_table(request.user, **parsed(PositionQuery, request.data))


class Simulations(APIView):
    @extend_schema(request=serializers.SimulationQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Play the leading plays forward. The result has `rollouts`, and `plays` best first.

        Each play has its `win_chance`, its mean `spread`, and the opponent's `reply_score` and
        `reply_bingo_rate`. Its `margin` is a 95% interval for the luck of the draws alone. `reason` says why
        the winner is not the top score.

        `method` is `turns` with eight tiles or more in the bag, `end` with five to seven, and otherwise
        `draws`, which tries every draw. Each play then lists the `draws` that win, tie and lose, and is
        `proven` if the winner of every draw is certain. `screened` says how many of the `play_count` plays
        were tried.

        If the position gives the last move, `inference` has the chance that the opponent holds each tile.

        If the position has no scores, level ones are assumed and `scores_known` is false.
        """
        options = parsed(serializers.SimulationOptions, request.data)
        return accepted(request, services.simulate(player(request), _table(request), **options))


class Endgames(APIView):
    @extend_schema(request=serializers.EndgameQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Solve a position whose bag is empty. The result has `value`, `proven`, `line` and `plays`.

        `value` is what the mover gains on the other player from here, and `line` is both players' best turns.
        `proven` is false if time ran out first. `plays` has the five leaders and those named, best first,
        each with a `value`, `line` and `proven` of its own. In Crossplay, `assumes_both_turns` says that the
        position did not tell how many turns are left, and that we assumed two.
        """
        options = parsed(serializers.EndgameOptions, request.data)
        return accepted(request, services.solve_endgame(player(request), _table(request), **options))


class Glances(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=serializers.GlanceQuery, responses=serializers.GlanceSerializer)
    def post(self, request: Request) -> Response:
        """Half a second of simulation or, with the bag empty, of endgame search."""
        options = parsed(serializers.GlanceOptions, request.data)
        return Response(shaped(serializers.GlanceSerializer, services.glance(_table(request), **options)))
