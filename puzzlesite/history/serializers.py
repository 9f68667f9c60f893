from rest_framework import serializers

from puzzlesite.core.api import Shape
from puzzlesite.history.models import Entry, Game


class EntrySerializer(serializers.ModelSerializer[Entry]):
    dictionary = serializers.CharField(source="version.dictionary.slug", allow_null=True)
    version = serializers.IntegerField(source="version.number", allow_null=True)
    url = serializers.CharField(source="get_absolute_url", help_text="The page that reopens it.")
    title = serializers.CharField(source="__str__")
    data = serializers.JSONField(source="contents")  # type: ignore[assignment]
    score = serializers.IntegerField(allow_null=True)
    hinted = serializers.BooleanField()
    done_on = serializers.DateField(
        allow_null=True, help_text="The puzzle's day if it was done in time, or else the player's day."
    )

    class Meta:
        model = Entry
        fields = [
            *("id", "game", "kind", "date", "title", "score", "hinted", "done_on"),
            *("dictionary", "version", "data", "url", "updated_at"),
        ]


class HelperInputSerializer(Shape):
    game = serializers.ChoiceField(Game.choices)
    input = serializers.DictField(help_text="A request to that game's helper.")


class StreaksSerializer(Shape):
    current = serializers.IntegerField()
    longest = serializers.IntegerField()


class CalendarDaySerializer(Shape):
    date = serializers.DateField()
    started = serializers.IntegerField()
    done = serializers.IntegerField()
    hinted = serializers.BooleanField()


class Counted(Shape):
    count = serializers.IntegerField()
    hinted = serializers.IntegerField(help_text="How many of them had hints.")


class ScoreBucketSerializer(Counted):
    lowest = serializers.IntegerField()
    highest = serializers.IntegerField()


class MeanScoreSerializer(Counted):
    mean = serializers.FloatField()


class MonthScoreSerializer(MeanScoreSerializer):
    month = serializers.CharField()


class SeriesSerializer(Shape):
    game = serializers.CharField()
    kind = serializers.CharField()
    mode = serializers.CharField()
    measure = serializers.CharField(source="scores.measure")
    overall = MeanScoreSerializer()
    distribution = ScoreBucketSerializer(many=True)
    trend = MonthScoreSerializer(many=True)


class StatsSerializer(Shape):
    entries = serializers.DictField(child=serializers.IntegerField(), help_text="How many, for each game.")
    streaks = StreaksSerializer()
    calendar = CalendarDaySerializer(many=True)
    results = SeriesSerializer(many=True)
