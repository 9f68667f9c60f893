from typing import Any

from rest_framework import serializers

from puzzlesite.core.api import BoundedList, Shape
from puzzlesite.dictionaries.fields import Answered, slug_field
from puzzlesite.octordle.links import MAX_GAME_ID
from puzzlesite.octordle.lists import ListsQuery
from puzzlesite.octordle.trials import GAMES
from solver.octordle.rules import GOALS, MAX_BOARDS, MAX_TURNS, MODES
from solver.octordle.shares import MAX_LENGTH
from solver.octordle.trials import MAX_GAMES

MAX_WORD_TYPED = 50
# Above the games' own limits, which the solver explains better.
MAX_LISTED = 100


def words_field(help_text: str = "", required: bool = True) -> BoundedList:
    word = serializers.CharField(max_length=MAX_WORD_TYPED)
    return BoundedList(child=word, max_length=MAX_LISTED, help_text=help_text, required=required)


def turns_field(source: str | None = None) -> BoundedList:
    help_text = "The turn at which each board was solved, or null."
    turn = serializers.IntegerField(allow_null=True)
    return BoundedList(child=turn, max_length=MAX_LISTED, source=source, help_text=help_text)


# Requests


class GameRulesQuery(ListsQuery):
    boards = serializers.IntegerField(required=False, help_text=f"1 to {MAX_BOARDS}; 8 if left out.")
    mode = serializers.ChoiceField(list(MODES), required=False)
    max_guesses = serializers.IntegerField(
        required=False, allow_null=True, help_text=f"Up to {MAX_TURNS}. Left out, it is the mode's own limit."
    )
    hard = serializers.BooleanField(required=False, help_text="Wordle's hard mode.")
    goal = serializers.ChoiceField(GOALS, required=False)


class TurnQuery(Shape):
    guess = serializers.CharField(max_length=MAX_WORD_TYPED)
    colours = BoundedList(
        child=serializers.CharField(allow_null=True, max_length=MAX_WORD_TYPED),
        max_length=MAX_LISTED,
        help_text="For each board, five of G, Y and B (grey); null once it is solved, or while it is unseen.",
    )


class AdviceQuery(GameRulesQuery):
    turns: serializers.ListSerializer[Any] = serializers.ListSerializer(
        child=TurnQuery(), required=False, max_length=MAX_TURNS
    )
    opener = words_field("Words to start with. Left out, they are the opener that you saved.", required=False)


class GameReviewQuery(GameRulesQuery):
    boards = serializers.IntegerField(required=False, help_text="Refuses any other number of answers.")
    answers = words_field("One for each board.")
    guesses = words_field()


class TrialQuery(ListsQuery):
    words = words_field("The opener. With none, the assistant plays from the start.")
    boards = serializers.IntegerField(required=False, help_text=f"1 to {MAX_BOARDS}; 8 if left out.")
    games = serializers.IntegerField(required=False, help_text=f"Up to {MAX_GAMES}; {GAMES} if left out.")
    seed = serializers.IntegerField(required=False, help_text="The same seed gives the same games.")


class ShareSerializer(Shape):
    mode = serializers.CharField()
    number = serializers.IntegerField()
    solved_at = turns_field()
    score = serializers.IntegerField(help_text="As printed.")


class ShareQuery(Shape):
    text = serializers.CharField(max_length=MAX_LENGTH)
    mine = BoundedList(
        child=ShareSerializer(),
        max_length=MAX_LISTED,
        required=False,
        help_text="Where a puzzle has several results, the one to keep.",
    )
    replace = serializers.BooleanField(
        default=True, help_text="False keeps a result that is already recorded."
    )


class GameIdQuery(Shape):
    game_id = serializers.SlugField(required=False, max_length=MAX_GAME_ID)


class SavedOpenerSerializer(Shape):
    words = words_field()


class SavedOpenerQuery(SavedOpenerSerializer):
    guess_list = slug_field()


# Replies


class OnListsSerializer(Answered):
    """`dictionary` and `version` are the answer list's."""

    answer_list = serializers.CharField(source="lists.answers.dictionary.slug")
    guess_list = serializers.CharField(source="lists.guesses.dictionary.slug")
    guess_list_version = serializers.IntegerField(source="lists.guesses.number")


class SuspectSerializer(Shape):
    turn = serializers.IntegerField(help_text="From 1.")
    place = serializers.IntegerField(help_text="From 1.")
    colour = serializers.CharField(help_text="What it should probably be.")


class DeductionSerializer(Shape):
    pattern = serializers.CharField(help_text="The letters whose places are known, such as `_an_y`.")
    unplaced = serializers.CharField(help_text="The word's other known letters.")
    absent = serializers.CharField()


class BoardAdviceSerializer(Shape):
    solved_at = serializers.IntegerField(allow_null=True)
    count = serializers.IntegerField()
    likely = serializers.IntegerField(help_text="How many candidates are likely answers.")
    candidates = words_field("Up to 100, likeliest first. A solved board has its answer.")
    chances = serializers.ListField(child=serializers.FloatField())
    widened = serializers.BooleanField(help_text="No listed answer fits, so the guess list was searched.")
    unseen = serializers.BooleanField()
    suspect = SuspectSerializer(
        allow_null=True, help_text="The colours conflict: the tile most likely wrong."
    )
    note = serializers.CharField()
    offensive = words_field("The candidates that may offend.")
    unlisted = DeductionSerializer(allow_null=True, help_text="The colours agree, but fit no listed answer.")
    doubt = SuspectSerializer(
        allow_null=True, help_text="With `unlisted`: if a tile is wrong, the likeliest."
    )


class SuggestionSerializer(Shape):
    word = serializers.CharField()
    reason = serializers.CharField()
    from_opener = serializers.BooleanField()
    offensive = serializers.BooleanField()


class AdviceSerializer(OnListsSerializer):
    boards = BoardAdviceSerializer(source="advice.boards", many=True)
    suggestions = SuggestionSerializer(source="advice.suggestions", many=True)
    max_guesses = serializers.IntegerField(source="advice.max_guesses")
    turns_left = serializers.IntegerField(source="advice.turns_left")
    finished = serializers.BooleanField(source="advice.finished", help_text="Every board is solved.")
    score = serializers.IntegerField(source="advice.score", allow_null=True)
    won = serializers.BooleanField(source="advice.won", help_text="Finished within the turn limit.")


class KnownSerializer(Shape):
    count = serializers.IntegerField()
    candidates = words_field("The likeliest few.")
    colours = serializers.CharField(allow_null=True, help_text="What the guess then showed.")
    offensive = serializers.BooleanField(help_text="The candidates may offend.")


class TurnReviewSerializer(Shape):
    turn = serializers.IntegerField()
    guess = serializers.CharField()
    given = serializers.BooleanField(help_text="Rescue made this guess, not the player.")
    known = KnownSerializer(many=True, help_text="Each board before the guess.")
    solved = serializers.ListField(child=serializers.IntegerField(), help_text="Boards, from 1.")
    best = serializers.CharField(allow_null=True)
    reason = serializers.CharField()
    skill = serializers.IntegerField(allow_null=True, help_text="100 is the best guess; 0 a wasted turn.")
    luck = serializers.IntegerField(allow_null=True, help_text="The percentage of outcomes that were worse.")
    offensive = serializers.BooleanField(help_text="The best guess may offend.")


class OctordleReviewSerializer(OnListsSerializer):
    solved_at = turns_field(source="review.solved_at")
    score = serializers.IntegerField(source="review.score")
    won = serializers.BooleanField(source="review.won")
    skill = serializers.IntegerField(source="review.skill", allow_null=True)
    luck = serializers.IntegerField(source="review.luck", allow_null=True)
    turns = TurnReviewSerializer(source="review.turns", many=True)


class SharesSerializer(ShareSerializer):
    """What is now recorded for the first puzzle in the text. The last three are left out when empty."""

    others = ShareSerializer(many=True, help_text="The same for any other puzzles.")
    replaced = ShareSerializer(many=True, required=False, help_text="What was recorded before, and is gone.")
    passed_over = ShareSerializer(many=True, required=False, help_text="In the text, but not recorded.")
    unreadable = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="What is wrong with each other result."
    )
