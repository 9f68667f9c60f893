from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.permissions import BasePermission, IsAdminUser, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import BoundedList, Shape, parsed, shaped
from puzzlesite.dictionaries.fields import slug_field
from puzzlesite.reports import services
from puzzlesite.reports.models import Report


class WordReportQuery(Shape):
    word = serializers.CharField(max_length=services.MAX_WORD)
    dictionary = slug_field()
    missing = serializers.BooleanField(
        allow_null=True,
        default=None,
        help_text="True to have it added, and false removed. Left out, it is whether the version lacks it.",
    )


class WordReportSerializer(Shape):
    word = serializers.CharField()
    dictionary = serializers.CharField(source="dictionary.slug")
    missing = serializers.BooleanField(help_text="It should be added. Otherwise it should be removed.")


class SentReportSerializer(WordReportSerializer):
    already_so = serializers.BooleanField(help_text="The live version agrees with the report.")


class ReportedWordSerializer(WordReportSerializer):
    dictionary = serializers.CharField(source="slug")
    count = serializers.IntegerField()


class ReportRulingQuery(Shape):
    dictionary = serializers.SlugField(max_length=50)
    words = BoundedList(
        child=serializers.CharField(max_length=services.MAX_CHOICE),
        max_length=services.MAX_RULED,
        help_text="add:WORD or remove:WORD for the reports that ask that, or WORD for both kinds.",
    )
    accept = serializers.BooleanField()


class ReportRulingSerializer(Shape):
    version = serializers.IntegerField(allow_null=True, help_text="That dictionary's new version, if any.")
    closed = serializers.IntegerField(help_text="How many reports were waiting, and are now closed.")


class Reports(generics.ListAPIView[Report]):
    """Reported words, the most reported first. For staff."""

    serializer_class = ReportedWordSerializer

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated() if self.request.method == "POST" else IsAdminUser()]

    def get_queryset(self) -> Any:
        return services.by_count()

    @extend_schema(request=WordReportQuery, responses={201: SentReportSerializer})
    def post(self, request: Request) -> Response:
        """Report a word as missing from a dictionary, or as no word."""
        report = services.report(player(request), **parsed(WordReportQuery, request.data))
        return Response(shaped(SentReportSerializer, report), status=201)


class Rulings(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=ReportRulingQuery, responses=ReportRulingSerializer)
    def post(self, request: Request) -> Response:
        """Accept reported words into a new version, or dismiss them. For staff."""
        asked = parsed(ReportRulingQuery, request.data)
        ruling = services.settle(player(request), **asked)
        return Response({"version": ruling.number_in(asked["dictionary"]), "closed": ruling.closed})
