from rest_framework import serializers

from puzzlesite.octordle.serializers import ListsQuery, words_field
from puzzlesite.octordle.trials.services import GAMES
from solver.octordle.rules import MAX_BOARDS
from solver.octordle.trials import MAX_GAMES


class TrialQuery(ListsQuery):
    words = words_field("The opener. With none, the assistant plays from the start.")
    boards = serializers.IntegerField(required=False, help_text=f"1 to {MAX_BOARDS}; 8 if left out.")
    games = serializers.IntegerField(required=False, help_text=f"Up to {MAX_GAMES}; {GAMES} if left out.")
    seed = serializers.IntegerField(required=False, help_text="The same seed gives the same games.")
