from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.dictionaries.admin import PublicWordsAdmin
from puzzlesite.history.models import Entry, Result, Sender


@admin.register(Entry)
class EntryAdmin(PublicWordsAdmin):
    list_display = ["id", "user", "game", "kind", "date", "title"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["title", "user__username"]
    view_on_site = False


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin):
    list_display = ["id", "user", "sender", "game", "kind", "date", "score"]
    list_select_related = ["user", "sender"]
    list_filter = ["game", "kind", "date"]
    search_fields = ["user__username"]


@admin.register(Sender)
class SenderAdmin(ReadOnlyAdmin):
    list_display = ["id", "name"]
    list_filter = ["results__contest"]
    search_fields = ["name"]
