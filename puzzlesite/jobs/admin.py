from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.jobs.models import Job, Part, StoredResult, Worker


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin):
    """Results stay out of sight, here and below: they may hold the words of a private list."""

    list_display = ["__str__", "user", "state", "progress", "created_at"]
    list_filter = ["state", "kind", "created_at"]
    search_fields = ["id", "user__username", "error"]
    list_select_related = ["user"]
    exclude = ["so_far", "result"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        return super().get_queryset(request).defer("so_far", "result")


@admin.register(Part)
class PartAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "worker", "attempt", "losses", "due_at"]
    list_filter = ["job__state", "job__kind"]
    search_fields = ["job__id", "worker"]


@admin.register(StoredResult)
class StoredResultAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "params", "created_at"]
    list_filter = ["kind", "created_at"]
    search_fields = ["key", "kind"]
    exclude = ["result"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredResult]:
        return super().get_queryset(request).defer("result")


@admin.register(Worker)
class WorkerAdmin(ReadOnlyAdmin):
    list_display = ["name", "started_at", "seen_at"]
    list_filter = ["seen_at"]
    search_fields = ["name"]
