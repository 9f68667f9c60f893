from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.permissions import BasePermission, IsAdminUser, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed
from puzzlesite.dictionaries.fields import slug_field
from puzzlesite.reports import services
from puzzlesite.reports.models import Report


class WordReportQuery(Shape):
    word = serializers.CharField(max_length=services.MAX_WORD)
    dictionary = slug_field()


class WordReportSerializer(Shape):
    word = serializers.CharField()
    dictionary = serializers.CharField(source="dictionary.slug")
    missing = serializers.BooleanField(help_text="It should be added. Otherwise it should be removed.")


class ReportedWordSerializer(WordReportSerializer):
    dictionary = serializers.CharField(source="slug")
    count = serializers.IntegerField()


class ReportRulingQuery(Shape):
    dictionary = serializers.SlugField(max_length=50)
    words = serializers.ListField(
        child=serializers.CharField(max_length=services.MAX_WORD), max_length=services.MAX_RULED
    )
    accept = serializers.BooleanField()


class ReportRulingSerializer(Shape):
    version = serializers.IntegerField(allow_null=True, help_text="The new version, if one was made.")


class Reports(generics.ListAPIView[Report]):
    """Reported words, the most reported first. For staff."""

    serializer_class = ReportedWordSerializer

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated() if self.request.method == "POST" else IsAdminUser()]

    def get_queryset(self) -> Any:
        return services.by_count()

    @extend_schema(request=WordReportQuery, responses={201: WordReportSerializer})
    def post(self, request: Request) -> Response:
        """Report a word as missing from a dictionary or, if it is there, as doubtful."""
        report = services.report(player(request), **parsed(WordReportQuery, request.data))
        return Response(WordReportSerializer(report).data, status=201)


class Rulings(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=ReportRulingQuery, responses=ReportRulingSerializer)
    def post(self, request: Request) -> Response:
        """Accept reported words into a new version, or dismiss them. For staff."""
        version = services.rule(player(request), **parsed(ReportRulingQuery, request.data))
        return Response({"version": version and version.number})
