from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.history.models import Entry, MissedWord, Result


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "game", "kind", "date", "title"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["title", "user__username"]
    view_on_site = False


@admin.register(MissedWord)
class MissedWordAdmin(ReadOnlyAdmin):
    list_display = ["word", "user", "game", "run", "due_on"]
    list_filter = ["game", "due_on"]
    search_fields = ["word", "user__username"]


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "game", "kind", "date", "score"]
    list_select_related = ["user"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["user__username"]
