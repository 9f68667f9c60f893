from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzlesite.core.admin import Admin, ReadOnlyAdmin
from puzzlesite.dictionaries import versions
from puzzlesite.dictionaries.models import Chunk, Default, Dictionary, OwnWord, Version


class PublicWordsAdmin(ReadOnlyAdmin):
    """For rows that hold words of their `version`. Those of a private list are left out."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).exclude(version__dictionary__private=True)


@admin.register(Dictionary)
class DictionaryAdmin(Admin):
    list_display = ["slug", "name", "language", "live", "hidden"]
    list_select_related = ["live__dictionary"]
    list_filter = ["language", "hidden"]
    search_fields = ["slug", "name"]
    readonly_fields = ["slug", "language", "live", "hidden"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Dictionary, form: Any, change: bool) -> None:
        versions.change(obj, name=obj.name)


@admin.register(Version)
class VersionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "word_count", "created_by", "created_at"]
    list_select_related = ["dictionary", "created_by"]
    list_filter = ["dictionary", "built_in"]
    search_fields = ["dictionary__slug", "dictionary__name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Version]:
        return super().get_queryset(request).filter(dictionary__private=False)


@admin.register(Chunk)
class ChunkAdmin(ReadOnlyAdmin):
    list_display = ["digest", "number", "stored_at"]
    exclude = ["data"]
    list_filter = ["stored_at"]
    search_fields = ["digest"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Chunk]:
        return super().get_queryset(request).defer("data")


@admin.register(Default)
class DefaultAdmin(Admin):
    list_display = ["role", "dictionary", "user"]
    list_select_related = ["dictionary", "user"]
    list_filter = ["role", "dictionary"]
    search_fields = ["user__username", "dictionary__slug"]
    autocomplete_fields = ["user"]


@admin.register(OwnWord)
class OwnWordAdmin(ReadOnlyAdmin):
    list_display = ["word", "language", "accepted", "user"]
    list_select_related = ["user"]
    list_filter = ["language", "accepted"]
    search_fields = ["word", "user__username"]
