from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.history import exports, serializers, services, stats
from puzzlesite.history.filters import EntryFilter
from puzzlesite.history.kinds import HELPERS
from puzzlesite.history.models import Entry
from solver.errors import PuzzleError


class OwnEntries(generics.GenericAPIView[Entry]):
    queryset = Entry.objects.none()
    serializer_class = serializers.EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return services.entries(player(self.request)) if self.request.user.pk else Entry.objects.none()


class EntryList(OwnEntries, generics.ListAPIView[Entry]):
    """Your history, newest first, with unfinished attempts."""

    filter_backends = [DjangoFilterBackend]
    filterset_class = EntryFilter

    @extend_schema(request=serializers.HelperInputSerializer, responses={201: serializers.EntrySerializer})
    def post(self, request: Request) -> Response:
        """Keep a puzzle entered in a helper. The same input on the same day updates one entry."""
        asked = parsed(serializers.HelperInputSerializer, request.data)
        entry = HELPERS[asked["game"]](player(request), asked["input"])
        return Response(shaped(serializers.EntrySerializer, entry), status=201)


class EntryDetail(OwnEntries, generics.RetrieveDestroyAPIView[Entry]):
    """One entry of your history. A deleted daily puzzle leaves your streak, and gives no second try."""


class Statistics(APIView):
    @extend_schema(responses=serializers.StatsSerializer)
    def get(self, request: Request) -> Response:
        """Your streaks, calendar, trends and score distributions."""
        return Response(shaped(serializers.StatsSerializer, stats.stats(player(request))))


class Export(APIView):
    @extend_schema(
        parameters=[OpenApiParameter("as", enum=exports.FORMS, default="json")],
        responses={(200, "application/json"): OpenApiTypes.OBJECT, (200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request) -> HttpResponse:
        """Everything that you have stored."""
        form = request.query_params.get("as", "json")
        if form not in exports.FORMS:
            raise PuzzleError("as", _("Choose json or csv."))
        return exports.download(player(request), form)
