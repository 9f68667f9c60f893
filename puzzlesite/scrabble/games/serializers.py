from rest_framework import serializers

from puzzlesite.scrabble.board.serializers import PositionQuery
from puzzlesite.scrabble.games.services import MAX_NAME


class SavedGameQuery(PositionQuery):
    name = serializers.CharField(max_length=MAX_NAME)
    replace = serializers.BooleanField(
        default=True, help_text="If false, a name that another of your games has, in any case, is a 400."
    )
