from typing import Any

from rest_framework import serializers

from puzzlesite.clubs import services, tables
from puzzlesite.clubs.models import MAX_NAME, Club
from puzzlesite.core.api import Shape


def _language(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=20, required=False, allow_blank=True, help_text=help_text)


class NewClubQuery(Shape):
    name = serializers.CharField(max_length=MAX_NAME)
    language = _language("Of the puzzles in its tables. Left out, it is your own.")


class ClubChangeQuery(Shape):
    name = serializers.CharField(max_length=MAX_NAME, required=False)
    owner = serializers.CharField(max_length=150, required=False, help_text="The member to hand it on to.")
    language = _language("Of the puzzles in its tables. Empty for the site's usual ones.")


class JoinQuery(Shape):
    invitation = serializers.CharField(max_length=300, help_text="The token, or the whole link.")


class ClubSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    owner = serializers.CharField(source="owner.username")
    language = serializers.CharField(help_text="Empty for the site's usual puzzles.")
    invitation = serializers.SerializerMethodField(help_text="Null for all but the owner.")
    invitation_url = serializers.SerializerMethodField()

    def get_invitation(self, club: Club) -> str | None:
        return club.invitation if club.owner == self.context["request"].user else None

    def get_invitation_url(self, club: Club) -> str | None:
        return self.get_invitation(club) and club.invitation_path


class WholeClubSerializer(ClubSerializer):
    members = serializers.SerializerMethodField()

    def get_members(self, club: Club) -> list[str]:
        return list(services.members(club).values_list("user__username", flat=True))


class TableQuery(Shape):
    date = serializers.DateField(
        required=False,
        help_text="Any day of the period, or else your today. A week runs from Monday.",
    )
    period = serializers.ChoiceField(tables.PERIODS, required=False, allow_blank=True)

    def get_fields(self) -> dict[str, Any]:
        puzzle = serializers.ChoiceField(tables.puzzles(), required=False, allow_blank=True)
        return super().get_fields() | {"puzzle": puzzle}


class StandingSerializer(Shape):
    place = serializers.IntegerField()
    username = serializers.CharField(help_text="For one who is not a member, their name in the club's chat.")
    is_member = serializers.BooleanField()
    points = serializers.IntegerField()
    played = serializers.IntegerField()
    scores = serializers.DictField(
        child=serializers.IntegerField(), help_text="By puzzle: its score for a day, or else its points."
    )
    hinted = serializers.IntegerField(help_text="In how many results, as are the next three.")
    gave_up = serializers.IntegerField()
    as_guest = serializers.IntegerField()
    in_play = serializers.IntegerField()


class TableSerializer(Shape):
    period = serializers.CharField()
    puzzle = serializers.CharField()
    first = serializers.DateField()
    last = serializers.DateField()
    results = StandingSerializer(many=True)


class RivalSerializer(Shape):
    username = serializers.CharField()
    summary = serializers.CharField(source="attempt.summary")
    moves = serializers.ListField(source="attempt.moves")


class ComparisonSerializer(Shape):
    results = RivalSerializer(many=True)
