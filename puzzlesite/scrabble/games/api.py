from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.history.models import Entry
from puzzlesite.history.serializers import EntrySerializer
from puzzlesite.scrabble.games import services
from puzzlesite.scrabble.games.serializers import SavedGameQuery


class Games(generics.ListAPIView[Entry]):
    """Your games in progress. They are entries of your history, and are deleted there."""

    queryset = Entry.objects.none()
    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return services.games(player(self.request))

    @extend_schema(request=SavedGameQuery, responses={200: EntrySerializer, 201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Keep a position under a name. A name that you have used already is overwritten."""
        asked = parsed(SavedGameQuery, request.data)
        replaces = None if asked.pop("replace") else ""
        entry, new = services.save_game(player(request), replaces=replaces, **asked)
        return Response(shaped(EntrySerializer, entry), status=201 if new else 200)
