from django.contrib import admin

from puzzlesite.clubs.models import ChatName, Club, ClubList, Membership
from puzzlesite.core.admin import ReadOnlyAdmin


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin):
    list_display = ["name", "owner", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["name", "owner__username"]


@admin.register(Membership)
class MembershipAdmin(ReadOnlyAdmin):
    list_display = ["club", "user", "removed"]
    list_filter = ["removed"]
    search_fields = ["club__name", "user__username"]


@admin.register(ChatName)
class ChatNameAdmin(ReadOnlyAdmin):
    list_display = ["id", "club", "name", "member", "hidden"]
    list_select_related = ["club", "member"]
    list_filter = ["hidden"]
    search_fields = ["club__name", "name", "member__username"]


@admin.register(ClubList)
class ClubListAdmin(ReadOnlyAdmin):
    list_display = ["club"]
    list_filter = ["dictionary__language"]
    search_fields = ["club__name"]
    fields = ["club"]
