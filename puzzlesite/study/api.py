from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import parsed, shaped
from puzzlesite.study import drill, missed, serializers
from puzzlesite.study.models import MissedWord


class OwnMissedWords(generics.GenericAPIView[MissedWord]):
    queryset = MissedWord.objects.none()
    serializer_class = serializers.MissedWordSerializer

    def get_queryset(self) -> QuerySet[MissedWord]:
        return missed.stored(player(self.request)) if self.request.user.pk else MissedWord.objects.none()


class MissedWords(OwnMissedWords, generics.ListAPIView[MissedWord]):
    """The words of all your decks, those due for drilling first.

    Your words of one alphagram are one card, whichever decks hold them.
    """

    def filter_queryset(self, queryset: Any) -> Any:
        return missed.in_use(player(self.request))

    def paginate_queryset(self, queryset: Any) -> Any:
        return missed.listed(player(self.request), super().paginate_queryset(queryset) or ())


class ForgetWord(OwnMissedWords, generics.DestroyAPIView[MissedWord]):
    """Take a word out of every deck, with its progress."""


class OwnCards(OwnMissedWords):
    def get_object(self) -> MissedWord:
        word = super().get_object()
        if not missed.has_card(word):
            raise NotFound(_("Every word of that card has been removed from the dictionary, or refused."))
        return word


class Drill(OwnCards):
    @extend_schema(request=serializers.DrillQuery, responses=serializers.DrilledSerializer)
    def post(self, request: Request, **_route: Any) -> Response:
        """Answer a word's anagram. Each right answer doubles the wait until it is due again."""
        drilled = missed.drill(self.get_object(), **parsed(serializers.DrillQuery, request.data))
        return Response(shaped(serializers.DrilledSerializer, drilled))


class NextCard(APIView):
    @extend_schema(operation_id="history_missed_next_card", responses=serializers.QueueSerializer)
    def get(self, request: Request) -> Response:
        """The first card that is due, with the anagrams found so far."""
        return Response(shaped(serializers.QueueSerializer, drill.queue(player(request))))


class Giving(OwnCards):
    @extend_schema(request=serializers.GivingQuery, responses=serializers.RoundSerializer)
    def post(self, request: Request, **_route: Any) -> Response:
        """Give some of a card's anagrams. A repeat costs nothing, and the last ends the round."""
        given = drill.give(self.get_object(), **parsed(serializers.GivingQuery, request.data))
        return Response(shaped(serializers.RoundSerializer, given))
