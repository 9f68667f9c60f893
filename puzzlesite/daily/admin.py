from django.contrib import admin

from puzzlesite.core.admin import Admin, ReadOnlyAdmin
from puzzlesite.daily.models import Attempt, BarredWord, Puzzle, Secret


@admin.register(Puzzle)
class PuzzleAdmin(ReadOnlyAdmin):
    list_display = ["date", "game", "language", "version", "draw"]
    list_select_related = ["version__dictionary"]
    list_filter = ["game", "date"]
    search_fields = ["date", "version__dictionary__slug"]


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = ["puzzle", "user", "begun_on"]
    list_select_related = ["puzzle", "user"]
    list_filter = ["puzzle__game", "begun_on"]
    search_fields = ["user__username"]


@admin.register(BarredWord)
class BarredWordAdmin(Admin):
    list_display = ["word", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["word"]


@admin.register(Secret)
class SecretAdmin(ReadOnlyAdmin):
    """Shows that there is one, and never its value."""

    list_display = ["__str__", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["id"]
    fields = ["created_at"]
