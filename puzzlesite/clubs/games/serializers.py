from typing import Any

from rest_framework import serializers

from puzzlesite.clubs.games.finished import Finished
from puzzlesite.core.api import Shape
from puzzlesite.scrabble.games.serializers import SheetRowSerializer
from puzzlesite.scrabble.models import Game


class ClubMemberQuery(Shape):
    member = serializers.CharField(
        max_length=150, required=False, allow_blank=True, help_text="A member's username."
    )


class ClubPlayerSerializer(Shape):
    name = serializers.CharField(help_text="A member's username, a computer's level, or such as “Player 3”.")
    is_member = serializers.BooleanField()
    score = serializers.IntegerField(allow_null=True, help_text="Null if it is not known.")
    hints = serializers.ListField(
        child=serializers.IntegerField(), help_text="The places of their turns that had one, from 0."
    )


class ClubGameSerializer(Shape):
    id = serializers.IntegerField(source="row.pk")
    dealt = serializers.BooleanField(source="row.is_dealt", help_text="False for a score sheet.")
    ruleset = serializers.CharField(source="row.ruleset")
    players = ClubPlayerSerializer(many=True, help_text="By seat.")
    winner = serializers.IntegerField(
        source="row.winner", allow_null=True, help_text="A seat, or null for a draw."
    )
    resigner = serializers.IntegerField(source="row.resigner", allow_null=True, help_text="A seat.")
    lost_on_time = serializers.BooleanField(source="row.lost_on_time", help_text="By the `resigner`.")
    finished_at = serializers.DateTimeField(
        source="row.updated_at", help_text="For a score sheet, when it was last changed."
    )

    def to_representation(self, instance: Game) -> Any:
        return super().to_representation(Finished(instance))


class WholeClubGameSerializer(ClubGameSerializer):
    dictionary = serializers.CharField(source="view.version.dictionary.public_name")
    version = serializers.IntegerField(source="view.version.number")
    cgp = serializers.CharField(source="view.position.to_cgp", help_text="At the end, with seat 0 first.")
    turns = SheetRowSerializer(source="view.game.entered", many=True)
    end_count = SheetRowSerializer(
        source="view.game.count", many=True, help_text="What the tiles left at the end add and take away."
    )


class ClubRecordSerializer(Shape):
    username = serializers.CharField()
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()
    spread = serializers.IntegerField(help_text="The sum of the margins of those games.")


class PlacedRecordSerializer(ClubRecordSerializer):
    place = serializers.IntegerField(help_text="By wins, with half for a draw, and then by spread.")


class GamesTableSerializer(Shape):
    results = PlacedRecordSerializer(many=True)


class HeadToHeadSerializer(Shape):
    member = serializers.CharField()
    results = ClubRecordSerializer(many=True, help_text="How `member` has done against each `username`.")
