from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed
from puzzlesite.history import services
from puzzlesite.history.kinds import HELPERS
from puzzlesite.history.models import Entry, Game


class EntrySerializer(serializers.ModelSerializer[Entry]):
    dictionary = serializers.CharField(source="version.dictionary.slug", allow_null=True)
    version = serializers.IntegerField(source="version.number", allow_null=True)
    url = serializers.CharField(source="get_absolute_url", help_text="The page that reopens it.")

    class Meta:
        model = Entry
        fields = [
            *("id", "game", "kind", "date", "title", "score", "hinted", "done_on"),
            *("dictionary", "version", "data", "url", "updated_at"),
        ]


class HelperInputSerializer(Shape):
    game = serializers.ChoiceField(Game.choices)
    input = serializers.DictField(help_text="A request to that game's helper.")


class OwnEntries(generics.GenericAPIView[Entry]):
    queryset = Entry.objects.none()
    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return services.entries(player(self.request))


class EntryList(OwnEntries, generics.ListAPIView[Entry]):
    """Your history, newest first."""

    @extend_schema(request=HelperInputSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Keep a puzzle entered in a helper. The same input on the same day updates one entry."""
        asked = parsed(HelperInputSerializer, request.data)
        entry = HELPERS[asked["game"]](player(request), asked["input"])
        return Response(EntrySerializer(entry).data, status=201)


class EntryDetail(OwnEntries, generics.RetrieveDestroyAPIView[Entry]):
    """One entry of your history."""
