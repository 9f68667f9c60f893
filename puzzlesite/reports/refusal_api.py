from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.dictionaries.fields import slug_field
from puzzlesite.dictionaries.models import RefusedWord
from puzzlesite.reports import refusals
from puzzlesite.reports.services import MAX_WORD


class RefusedWordQuery(Shape):
    word = serializers.CharField(max_length=MAX_WORD)
    dictionary = slug_field()


class RefusedWordSerializer(Shape):
    id = serializers.IntegerField()
    word = serializers.CharField()
    language = serializers.CharField(help_text="It is left out of every dictionary in this language.")


class OwnRefusedWords(generics.GenericAPIView[RefusedWord]):
    serializer_class = RefusedWordSerializer

    def get_queryset(self) -> QuerySet[RefusedWord]:
        return refusals.listed(self.request.user)


class RefusedWords(OwnRefusedWords, generics.ListAPIView[RefusedWord]):
    """The words that are left out of your advice, the latest first."""

    @extend_schema(request=RefusedWordQuery, responses={201: RefusedWordSerializer})
    def post(self, request: Request) -> Response:
        """Leave a word out of your advice, since your game refuses it."""
        refused = refusals.refuse(player(request), **parsed(RefusedWordQuery, request.data))
        return Response(shaped(RefusedWordSerializer, refused), status=201)


class OneRefusedWord(OwnRefusedWords, generics.DestroyAPIView[RefusedWord]):
    """Allow a word again."""
