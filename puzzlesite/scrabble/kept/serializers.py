from rest_framework import serializers

from puzzlesite.core.api import BoundedList, Shape
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.games.serializers import MoveQuery, NotationQuery
from puzzlesite.scrabble.games.services import MAX_NAME
from puzzlesite.scrabble.serializers import RecordQuery, RulesQuery, typed_field
from puzzlesite.scrabble.tables import MAX_PREMIUMS_TYPED
from solver.scrabble import gcg
from solver.scrabble.rules import MAX_PLAYERS

NAME_HELP = "One that none of your games has. Left out, one is made from the players' names."


class NewGameQuery(RulesQuery):
    opponents = BoundedList(
        child=serializers.CharField(max_length=gcg.MAX_NAME),
        max_length=MAX_PLAYERS - 1,
        required=False,
        help_text="Their names, in the order of play after you.",
    )
    name = typed_field(NAME_HELP, MAX_NAME)
    premiums = typed_field("Another board, as `scrabble/plays/` takes it.", MAX_PREMIUMS_TYPED)


class ImportQuery(RecordQuery):
    player = serializers.IntegerField(
        required=False, help_text="Your place in the record, from 1. Left out, that of your name, or else 1."
    )
    name = typed_field(NAME_HELP, MAX_NAME)


class CorrectionQuery(NotationQuery):
    seat = serializers.IntegerField(required=False, help_text="Left out, the player whose turn it is.")
    rack = typed_field("That player's tiles before the turn, as far as they are known.")
    score = serializers.IntegerField(required=False, help_text="If it is not what the rules give.")


class KeptTurnQuery(CorrectionQuery, MoveQuery):
    pass


class ChangeQuery(Shape):
    racks = BoundedList(
        child=serializers.CharField(max_length=MAX_TYPED, allow_blank=True),
        max_length=MAX_PLAYERS,
        required=False,
        help_text="What the players now hold, by seat.",
    )
    turn = serializers.IntegerField(required=False, help_text="With a stale one, `racks` changes nothing.")
    finished = serializers.BooleanField(
        required=False, allow_null=True, help_text="End the game early, or take it up again."
    )
