"""Telling an open board that its game has changed."""

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from puzzlesite.accounts import guests
from puzzlesite.core import streams
from puzzlesite.scrabble.games.api import OwnGame
from puzzlesite.scrabble.games.display import MISSING
from puzzlesite.scrabble.games.match_api import OwnMatch
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.models import Game


class Events(OwnGame):
    @extend_schema(responses={(200, streams.CONTENT_TYPE): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> StreamingHttpResponse:
        """Server-sent events: one at once, and one for each new revision of the game.

        An event's `id` is the revision, and its `data` is like `{"revision": 7}`. Get the game to see what
        changed. The stream may end at any time, and lasts 30 minutes at most. Ask again after its `retry`.
        """
        # Only the seat is read. `self.view` would play the whole game out.
        seat = stored.seat_at(guests.onlooker(request), pk, game__is_dealt=self.is_dealt)
        if not seat:
            raise NotFound(MISSING)
        player = f"user {seat.user_id}" if seat.user_id else f"guest {seat.guest_id}"
        known = streams.Known(seat.game_id, seat.game.revision)
        return streams.reply(request, streams.Watch(Game, known, player))


class MatchEvents(OwnMatch, Events):
    pass
