from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.scrabble.models import LeaveValues


@admin.register(LeaveValues)
class LeaveValuesAdmin(admin.ModelAdmin[LeaveValues]):
    """Only a job writes these. Deleting one goes back to the shipped values."""

    list_display = ["dictionary", "ruleset", "games", "learned_at"]
    list_filter = ["ruleset"]
    search_fields = ["dictionary__slug", "dictionary__name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LeaveValues | None = None) -> bool:
        return False
