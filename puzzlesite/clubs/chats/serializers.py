from datetime import date

from rest_framework import serializers

from puzzlesite.clubs.chats import names
from puzzlesite.clubs.models import MAX_NAME, ChatName
from puzzlesite.core.api import Shape
from solver.octordle.chats import MAX_RESULTS, LeftOut
from solver.octordle.shares import MAX_LENGTH


class ChatQuery(Shape):
    file = serializers.FileField(required=False, help_text="The exported .txt or .zip.")
    text = serializers.CharField(required=False, help_text="In place of a file, up to 1 MB of the chat.")


class ResultQuery(Shape):
    username = serializers.CharField(max_length=150)
    text = serializers.CharField(max_length=MAX_LENGTH, help_text="What the game gave the member to share.")


class ChatReportSerializer(Shape):
    added = serializers.IntegerField(help_text="How many results are new.")
    corrected = serializers.IntegerField(help_text="How many took the place of another score.")
    known = serializers.IntegerField(help_text="How many the club had already.")
    left_out = serializers.DictField(
        child=serializers.IntegerField(), help_text=f"How many do not count, by reason: {', '.join(LeftOut)}."
    )
    is_whole = serializers.BooleanField(
        help_text=f"False if only the latest {MAX_RESULTS:,} results were read."
    )
    recognised = serializers.DictField(
        child=serializers.CharField(), help_text="Each new name that was taken for an old one, with that one."
    )


class ChatNameQuery(Shape):
    name = serializers.CharField(max_length=MAX_NAME, required=False, help_text="What the tables call it.")
    member = serializers.CharField(max_length=150, required=False, allow_null=True, help_text="A username.")
    same_as = serializers.IntegerField(
        required=False, allow_null=True, help_text="The id of another name for the same person."
    )
    hidden = serializers.BooleanField(required=False, help_text="Leave it out of the tables.")


class ChatNameSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField(help_text="Empty for the results that a bot has posted for a member.")
    member = serializers.CharField(source="member.username", allow_null=True)
    same_as = serializers.IntegerField(source="same_as_id", allow_null=True)
    hidden = serializers.BooleanField()
    results = serializers.IntegerField(source="result_count")


class AmendedNameSerializer(ChatNameSerializer):
    clashes = serializers.SerializerMethodField(
        help_text="The day of each puzzle for which this person's names have different scores."
    )

    def get_clashes(self, name: ChatName) -> list[date]:
        return names.clashes(name)


class ClubTokenSerializer(Shape):
    token = serializers.CharField(help_text="It cannot be shown again.")


class HasTokenSerializer(Shape):
    exists = serializers.BooleanField()
