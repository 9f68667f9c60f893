from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny, BasePermission, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed
from puzzlesite.core.limits import staff_may_send
from puzzlesite.dictionaries import imports, lookup
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.jobs.api import ACCEPTED, accepted
from solver.wordlists import MAX_BYTES


class GraphSerializer(Shape):
    states = serializers.IntegerField()
    arcs = serializers.IntegerField()
    branching_states = serializers.IntegerField()
    bytes = serializers.IntegerField()


class DictionarySerializer(serializers.ModelSerializer[Dictionary]):
    version = serializers.IntegerField(source="live.number")
    word_count = serializers.IntegerField(source="live.word_count")
    graph = GraphSerializer(source="live.graph")

    class Meta:
        model = Dictionary
        fields = ["slug", "name", "language", "version", "word_count", "graph"]


class UploadSerializer(Shape):
    file = serializers.FileField()
    slug = serializers.SlugField(max_length=50)
    name = serializers.CharField(max_length=100, required=False)
    language = serializers.CharField(required=False)
    min_length = serializers.IntegerField(required=False)
    max_length = serializers.IntegerField(required=False)
    publish = serializers.BooleanField(default=True)


class Dictionaries(generics.GenericAPIView[Dictionary]):
    permission_classes = [AllowAny]
    serializer_class = DictionarySerializer
    lookup_field = "slug"

    def get_queryset(self) -> QuerySet[Dictionary]:
        return lookup.visible(self.request.user)


@staff_may_send(MAX_BYTES)
class DictionaryList(Dictionaries, generics.ListAPIView[Dictionary]):
    """The dictionaries that you may use."""

    parser_classes = [MultiPartParser]

    def get_permissions(self) -> list[BasePermission]:
        return [IsAdminUser() if self.request.method == "POST" else AllowAny()]

    @extend_schema(request=UploadSerializer, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Upload a word list. The job's result is the import report."""
        upload = parsed(UploadSerializer, request.data)
        return accepted(request, imports.start_import(player(request), upload.pop("file").read(), **upload))


class DictionaryDetail(Dictionaries, generics.RetrieveAPIView[Dictionary]):
    """A dictionary and its live version."""
