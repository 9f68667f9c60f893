from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.history.models import Entry, Scorecard


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["title", "user", "game", "kind", "date", "score"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["title", "user__username"]
    view_on_site = False


@admin.register(Scorecard)
class ScorecardAdmin(ReadOnlyAdmin):
    list_display = ["user", "month", "contest"]
    list_filter = ["contest", "month"]
    search_fields = ["user__username"]
