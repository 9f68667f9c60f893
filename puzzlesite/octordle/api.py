from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.octordle import entries, pastes, services, trials
from puzzlesite.octordle import serializers as shapes


class Advise(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.AdviceQuery, responses=shapes.AdviceSerializer)
    def post(self, request: Request) -> Response:
        """Each board's candidates and the best next guesses, given the turns so far."""
        advised = services.advise(request.user, **parsed(shapes.AdviceQuery, request.data))
        return Response(shaped(shapes.AdviceSerializer, advised))


class ReviewGame(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.GameReviewQuery, responses=shapes.OctordleReviewSerializer)
    def post(self, request: Request) -> Response:
        """For each turn: what was known, the best guess, and the skill and luck of the one played."""
        reviewed = services.review(request.user, **parsed(shapes.GameReviewQuery, request.data))
        return Response(shaped(shapes.OctordleReviewSerializer, reviewed))


class StartTrial(APIView):
    @extend_schema(request=shapes.TrialQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Play an opener and then the assistant over many seeded games.

        The result has `mean_guesses` and `mean_score` with their 95% margins, `win_rate`, and `histogram`,
        which maps a number of guesses to the games that took so many.
        """
        return accepted(request, trials.start(player(request), **parsed(shapes.TrialQuery, request.data)))


class RecordShare(APIView):
    @extend_schema(request=shapes.ShareQuery, responses=dict.fromkeys([200, 201], shapes.SharesSerializer))
    def post(self, request: Request) -> Response:
        """Record results from the game's share text. 200 if each puzzle already had one.

        A puzzle keeps the last result pasted, unless `mine` or `replace` says otherwise.
        """
        user, asked = player(request), parsed(shapes.ShareQuery, request.data)
        offers = pastes.offers_in(user, asked["text"])
        mine = offers.choose([pastes.share_of(share) for share in asked.get("mine", ())], asked["replace"])
        recorded = entries.record_shares(user, asked["text"], mine)
        status = 201 if any(new for _share, new in recorded) else 200
        return Response(shaped(shapes.SharesSerializer, offers.report(mine)), status=status)


class OwnOpener(APIView):
    @extend_schema(responses=shapes.SavedOpenerSerializer)
    def get(self, request: Request) -> Response:
        """The opener that the assistant starts your games with."""
        return Response({"words": services.saved_opener(request.user)})

    @extend_schema(request=shapes.SavedOpenerQuery, responses=shapes.SavedOpenerSerializer)
    def put(self, request: Request) -> Response:
        """Save an opener in place of the last."""
        asked = parsed(shapes.SavedOpenerQuery, request.data)
        return Response({"words": services.save_opener(player(request), **asked)})

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Forget your opener."""
        services.save_opener(player(request))
        return Response(status=204)
