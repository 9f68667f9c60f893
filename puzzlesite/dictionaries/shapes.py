"""The requests and replies of the dictionaries' API."""

from typing import Any

from rest_framework import serializers

from puzzlesite.core.api import MAX_OFFSET, BoundedList, Shape
from puzzlesite.dictionaries.exports import EXTENSIONS
from puzzlesite.dictionaries.models import Dictionary, Role, Version
from solver.lexicon import LANGUAGES
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.wordlists.options import CAPITALISED, FORMATS, LISTS

MAX_WORDS_REVISED = 5000


class GraphSerializer(Shape):
    states = serializers.IntegerField()
    arcs = serializers.IntegerField()
    branching_states = serializers.IntegerField()
    bytes = serializers.IntegerField()


class DictionarySerializer(serializers.ModelSerializer[Dictionary]):
    version = serializers.IntegerField(source="live.number")
    word_count = serializers.IntegerField(source="live.word_count")
    graph = GraphSerializer(source="live.graph")

    class Meta:
        model = Dictionary
        fields = [
            "slug",
            "name",
            "language",
            "version",
            "word_count",
            "graph",
            "hidden",
            "offline",
            "private",
        ]


class DictionaryChangeSerializer(Shape):
    name = serializers.CharField(max_length=100, required=False)
    hidden = serializers.BooleanField(required=False, help_text="Only staff can see or use it.")
    offline = serializers.BooleanField(
        required=False, help_text="The judge may hand its words to any browser."
    )


class VersionSerializer(serializers.ModelSerializer[Version]):
    dictionary = serializers.CharField(source="dictionary.slug")
    version = serializers.IntegerField(source="number")
    live = serializers.BooleanField(source="is_live")
    graph = GraphSerializer()

    class Meta:
        model = Version
        fields = [
            *("dictionary", "version", "live", "published", "word_count", "graph"),
            *("built_in", "revises_built_in", "created_at"),
        ]


class VersionReportSerializer(VersionSerializer):
    report = serializers.DictField(help_text="The import report. Empty for the built-in dictionary.")

    class Meta(VersionSerializer.Meta):
        fields = [*VersionSerializer.Meta.fields, "report"]


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=200, required=False, allow_blank=True, help_text=help_text)


class UploadSerializer(Shape):
    file = serializers.FileField()
    slug = serializers.SlugField(max_length=50, help_text="A known slug gets a new version.")
    name = serializers.CharField(max_length=100, required=False, allow_blank=True)
    language = serializers.ChoiceField(list(LANGUAGES), required=False, help_text="english if left out.")
    capitalised = serializers.ChoiceField(CAPITALISED, required=False, help_text="auto if left out.")
    min_length = serializers.IntegerField(required=False, help_text="2 if left out.")
    max_length = serializers.IntegerField(required=False)
    format = serializers.ChoiceField(
        FORMATS, required=False, allow_blank=True, help_text="Detected if left out."
    )
    encoding = _text("Detected if left out.")
    column = _text("The words' heading, JSON key or number from 1; or all.")
    member = _text("Which file of an archive to read.")
    publish = serializers.BooleanField(default=True)
    private = serializers.BooleanField(
        default=False, help_text="Only you can use it. If its slug is taken, the job's result gives another."
    )
    club = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_OFFSET,
        help_text="A club that you own. Only its members can use it.",
    )
    list = serializers.ChoiceField(LISTS, required=False, help_text="For a game page. Both if left out.")


def _words() -> BoundedList:
    word = serializers.CharField(max_length=MAX_WORD_LENGTH)
    return BoundedList(child=word, required=False, max_length=MAX_WORDS_REVISED)


class RevisionSerializer(Shape):
    add = _words()
    remove = _words()


class ExportQuery(Shape):
    version = serializers.IntegerField(required=False, help_text="The live one if left out.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"as": serializers.ChoiceField(list(EXTENSIONS), default="words")}


class DefaultsSerializer(Shape):
    """The slug of the dictionary for each use."""

    def get_fields(self) -> dict[str, Any]:
        return {role: serializers.CharField() for role in Role.values}


class DefaultsChangeSerializer(Shape):
    """Null clears a choice."""

    def get_fields(self) -> dict[str, Any]:
        return {
            role: serializers.CharField(max_length=50, required=False, allow_null=True)
            for role in Role.values
        }
