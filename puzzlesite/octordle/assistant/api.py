from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.octordle.assistant import services
from puzzlesite.octordle.assistant.serializers import (
    AdviceQuery,
    AdviceSerializer,
    SavedOpenerQuery,
    SavedOpenerSerializer,
)


class Advise(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=AdviceQuery, responses=AdviceSerializer)
    def post(self, request: Request) -> Response:
        """Each board's candidates and the best next guesses, given the turns so far."""
        advised = services.advise(request.user, parsed(AdviceQuery, request.data))
        return Response(shaped(AdviceSerializer, advised))


class OwnOpener(APIView):
    @extend_schema(responses=SavedOpenerSerializer)
    def get(self, request: Request) -> Response:
        """The opener that the assistant starts your games with."""
        return Response({"words": services.saved_opener(request.user)})

    @extend_schema(request=SavedOpenerQuery, responses=SavedOpenerSerializer)
    def put(self, request: Request) -> Response:
        """Save an opener in place of the last."""
        asked = parsed(SavedOpenerQuery, request.data)
        return Response({"words": services.save_opener(player(request), **asked)})

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Forget your opener."""
        services.save_opener(player(request))
        return Response(status=204)
