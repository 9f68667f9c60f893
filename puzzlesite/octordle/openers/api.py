from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.jobs.api import accepted
from puzzlesite.octordle.openers import finished, searches, serializers, services


class Searches(GenericAPIView[Any]):
    permission_classes = [IsAuthenticatedOrReadOnly]
    serializer_class = serializers.FinishedSearchSerializer

    def get_queryset(self) -> QuerySet[Any]:
        asked = parsed(serializers.FinishedSearchQuery, self.request.query_params)
        return finished.summaries(self.request.user, **asked)

    @extend_schema(
        operation_id="octordle_opener_searches_list",
        parameters=[serializers.FinishedSearchQuery],
        responses=serializer_class(many=True),
    )
    def get(self, request: Request) -> Response:
        """Finished searches, newest first. Guests see those with no fixed or banned words."""
        page = finished.read(self.paginate_queryset(self.get_queryset()) or [])
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(
        request=serializers.OpenerSearchSerializer, responses={202: serializers.OpenerJobSerializer}
    )
    def post(self, request: Request) -> Response:
        """Search for the best openers. The guess list is used exactly as given, unless you narrow it.

        By `words_left` or `entropy`, the result is proven if there are one or two words to choose, and for
        three unless that would take over half an hour of processor time. Otherwise it is the best found, and
        five are refused. Fixed words do not count as words to choose. By `guesses`, `size` must be 1. Ties
        are in alphabetical order.

        A search that anyone has finished on the same versions of the lists is answered at once. Words that
        your game has refused are left out.
        """
        asked = parsed(serializers.OpenerSearchSerializer, request.data)
        return accepted(request, searches.start(player(request), **asked))


class FinishedSearch(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=serializers.FinishedRankingSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A finished search with its whole ranking."""
        search, result = finished.one(request.user, pk)
        return Response(shaped(serializers.FinishedRankingSerializer, {"search": search, "result": result}))


class Measures(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[serializers.OpenerQuery], responses=serializers.MeasuredOpenerSerializer)
    def get(self, request: Request) -> Response:
        """All three measures of any opener, beside the best known."""
        measured = services.measure(request.user, **parsed(serializers.OpenerQuery, request.query_params))
        return Response(shaped(serializers.MeasuredOpenerSerializer, measured))


class LetterCounts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[serializers.OpenerListsQuery], responses=serializers.LetterCountsSerializer)
    def get(self, request: Request) -> Response:
        """How often each letter is in each place of the answers, most frequent first."""
        answers = services.answers(request.user, **parsed(serializers.OpenerListsQuery, request.query_params))
        return Response(shaped(serializers.LetterCountsSerializer, answers))
