from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.core.admin import Admin, ReadOnlyAdmin
from puzzlesite.scrabble.models import Game, LeaveValues, ReviewLink, Seat, Uptime


@admin.register(LeaveValues)
class LeaveValuesAdmin(Admin):
    """Only a job writes these. Deleting one goes back to the shipped values."""

    list_display = ["dictionary", "ruleset", "games", "learned_at"]
    list_filter = ["ruleset"]
    search_fields = ["dictionary__slug", "dictionary__name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LeaveValues | None = None) -> bool:
        return False


@admin.register(ReviewLink)
class ReviewLinkAdmin(ReadOnlyAdmin):
    """The token stays out of sight: it opens a player's review."""

    list_display = ["entry"]
    fields = ["entry"]
    list_filter = ["entry__updated_at"]
    search_fields = ["entry__title", "entry__user__username"]
    view_on_site = False


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    """The racks and the turns stay out of sight: staff play the computer too."""

    list_display = ["id", "ruleset", "is_dealt", "totals", "finished"]
    fields = ["id", "ruleset", "is_dealt", "totals", "finished"]
    list_filter = ["is_dealt", "finished", "ruleset"]
    search_fields = ["seats__name"]
    view_on_site = False


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ["game", "number", "name", "level"]
    fields = ["game", "number", "name", "user", "level", "entry"]
    list_filter = ["level"]
    search_fields = ["name", "entry__title"]


@admin.register(Uptime)
class UptimeAdmin(ReadOnlyAdmin):
    """To delete it would move every running clock on by all the time that the site has ever been down."""

    list_display = ["seen_at", "downtime"]
    list_filter = ["downtime"]
    search_fields = ["downtime"]

    def has_delete_permission(self, request: HttpRequest, obj: Uptime | None = None) -> bool:
        return False
