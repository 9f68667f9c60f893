from django.contrib import admin

from puzzlesite.core.admin import ReadOnlyAdmin
from puzzlesite.reports.models import Report


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ["word", "missing", "dictionary", "user", "created_at"]
    list_filter = ["missing", "dictionary"]
    search_fields = ["word", "user__username"]
