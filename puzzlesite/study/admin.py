from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.dictionaries.admin import PublicWordsAdmin
from puzzlesite.study.models import Deck, MissedWord, Quiz


@admin.register(MissedWord)
class MissedWordAdmin(PublicWordsAdmin):
    list_display = ["word", "user", "game", "run", "due_on"]
    list_filter = ["game", "due_on"]
    search_fields = ["word", "user__username"]


@admin.register(Deck)
class DeckAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "user"]
    list_filter = ["origin"]
    search_fields = ["name", "user__username"]
    exclude = ["words"]


@admin.register(Quiz)
class QuizAdmin(PublicWordsAdmin):
    list_display = ["id", "user", "kind", "started_at", "ended_at"]
    list_filter = ["kind"]
    search_fields = ["user__username"]
