from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.api import StaffChange
from puzzlesite.jobs.api import ACCEPTED, accepted
from puzzlesite.languages import services
from solver.wordlists.packaged import PACKAGES


class LanguagesSerializer(Shape):
    languages = serializers.ListField(child=serializers.CharField(), help_text="Those that can be played in.")


class NewLanguageQuery(Shape):
    language = serializers.CharField(max_length=20, help_text=f"One of {', '.join(PACKAGES)}.")


class Languages(StaffChange):
    @extend_schema(responses=LanguagesSerializer)
    def get(self, request: Request) -> Response:
        """The languages that the site has puzzles in."""
        return Response(shaped(LanguagesSerializer, {"languages": lookup.languages()}))

    @extend_schema(request=NewLanguageQuery, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Add a language (staff). The job's result is its import report. A 400 says what to install."""
        return accepted(
            request, services.start_adding(player(request), **parsed(NewLanguageQuery, request.data))
        )
