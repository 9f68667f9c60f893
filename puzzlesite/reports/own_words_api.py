from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts import guests
from puzzlesite.accounts.api import PlayerView
from puzzlesite.core.api import Shape, parsed, shaped
from puzzlesite.dictionaries.fields import slug_field
from puzzlesite.dictionaries.models import OwnWord
from puzzlesite.reports import own_words
from puzzlesite.reports.services import MAX_WORD


class OwnWordQuery(Shape):
    word = serializers.CharField(max_length=MAX_WORD)
    dictionary = slug_field()


class OwnWordSerializer(Shape):
    id = serializers.IntegerField()
    word = serializers.CharField()
    language = serializers.CharField(help_text="It holds for every dictionary in this language.")


class OwnWords(PlayerView, generics.GenericAPIView[OwnWord]):
    queryset = OwnWord.objects.none()
    serializer_class = OwnWordSerializer
    accepted = False

    def get_queryset(self) -> QuerySet[OwnWord]:
        return own_words.listed(guests.onlooker(self.request), self.accepted)


class RefusedWords(OwnWords, generics.ListAPIView[OwnWord]):
    """The words that are left out of your advice, the latest first."""

    @extend_schema(request=OwnWordQuery, responses={201: OwnWordSerializer})
    def post(self, request: Request) -> Response:
        """Leave a word out of your advice, since your game refuses it."""
        refused = own_words.refuse(guests.player(request), **parsed(OwnWordQuery, request.data))
        return Response(shaped(OwnWordSerializer, refused), status=201)


class OneRefusedWord(OwnWords, generics.DestroyAPIView[OwnWord]):
    """Allow a word again."""


class AcceptedWords(OwnWords, generics.ListAPIView[OwnWord]):
    """The words that are added to your advice, the latest first."""

    accepted = True

    @extend_schema(request=OwnWordQuery, responses={201: OwnWordSerializer})
    def post(self, request: Request) -> Response:
        """Add a word to your advice, since your game accepts it."""
        accepted = own_words.accept(guests.player(request), **parsed(OwnWordQuery, request.data))
        return Response(shaped(OwnWordSerializer, accepted), status=201)


class OneAcceptedWord(OwnWords, generics.DestroyAPIView[OwnWord]):
    """Take out a word that you added."""

    accepted = True
