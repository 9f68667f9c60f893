from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.study.models import MissedWord


@admin.register(MissedWord)
class MissedWordAdmin(ReadOnlyAdmin):
    list_display = ["word", "user", "game", "run", "due_on"]
    list_filter = ["game", "due_on"]
    search_fields = ["word", "user__username"]
