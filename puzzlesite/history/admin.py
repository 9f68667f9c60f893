from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.history.models import Entry, Result


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "game", "kind", "date", "title"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["title", "user__username"]
    view_on_site = False


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "game", "kind", "date", "score"]
    list_select_related = ["user"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["user__username"]
