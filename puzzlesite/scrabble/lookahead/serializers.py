from rest_framework import serializers

from puzzlesite.core.api import BoundedList, Shape
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.serializers import PositionQuery, strings_field, typed_field
from solver.scrabble.lookahead import endgame_search, prospects
from solver.scrabble.lookahead.prospects import Settings


def _count(lowest: int, highest: int, default: int, help_text: str) -> serializers.IntegerField:
    help_text = f"{help_text} {default:,} if left out."
    return serializers.IntegerField(required=False, min_value=lowest, max_value=highest, help_text=help_text)


class NamedPlays(Shape):
    plays = BoundedList(
        child=serializers.CharField(max_length=MAX_TYPED),
        max_length=prospects.MAX_NAMED,
        required=False,
        help_text="Notations to try beside the leaders.",
    )


class SimulationOptions(NamedPlays):
    candidates = _count(
        0,
        prospects.MAX_CANDIDATES,
        Settings.candidates,
        "How many plays to list: the leaders by equity or, with up to four in the bag, the best of all.",
    )
    rollouts = _count(1, prospects.MAX_ROLLOUTS, Settings.rollouts, "The budget over all the plays.")
    plies = _count(1, prospects.MAX_PLIES, Settings.plies, "The turns that follow each play.")
    seed = _count(0, prospects.MAX_SEED, Settings.seed, "One seed gives one result.")


class EndgameOptions(NamedPlays):
    seconds = serializers.FloatField(
        required=False,
        min_value=0,
        max_value=endgame_search.MAX_SECONDS,
        help_text=f"The longest to search. {endgame_search.DEFAULT_SECONDS} if left out.",
    )


class GlanceOptions(Shape):
    notation = typed_field("A play to try beside the leaders.")


class SimulationQuery(PositionQuery, SimulationOptions):
    pass


class EndgameQuery(PositionQuery, EndgameOptions):
    pass


class GlanceQuery(PositionQuery, GlanceOptions):
    pass


class GlanceSerializer(Shape):
    method = serializers.ChoiceField(["turns", "end", "draws", "endgame"])
    plays = serializers.ListField(child=serializers.DictField(), help_text="Best first, as a job lists them.")
    reason = serializers.CharField()
    assumes_both_turns = serializers.BooleanField(help_text="In Crossplay, where the CGP needs `lt` to say.")
    rollouts = serializers.IntegerField(required=False)
    play_count = serializers.IntegerField(required=False, help_text="With `draws`: the plays, and the pass.")
    screened = serializers.IntegerField(required=False, help_text="How many of those were tried in time.")
    inference = serializers.DictField(
        required=False, allow_null=True, help_text="What your opponent's last move suggests of their tiles."
    )
    value = serializers.IntegerField(required=False, help_text="This and the next four are an endgame's.")
    proven = serializers.BooleanField(required=False)
    line = strings_field(required=False)
    lead = serializers.IntegerField(required=False)
    other_rack = serializers.CharField(required=False)
    dictionary = serializers.CharField()
    version = serializers.IntegerField()
    ruleset = serializers.CharField()
    scores_known = serializers.BooleanField(help_text="If false, level scores were assumed.")
    warnings = strings_field()
