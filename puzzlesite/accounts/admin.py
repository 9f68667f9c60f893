from typing import Any

from allauth.account import admin as allauth_admin
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzlesite.accounts import emails, services
from puzzlesite.accounts.models import Block, Guest, Invitation, Receipt, SiteSettings, Token, User
from puzzlesite.core.admin import Admin, ReadOnlyAdmin
from solver.errors import PuzzleError

POWERS = ("is_active", "is_staff", "is_superuser")


class UserChangeForm(auth_forms.UserChangeForm[User]):
    def clean(self) -> dict[str, Any] | None:
        if any(self.initial[power] and not self.cleaned_data[power] for power in POWERS):
            try:
                services.require_an_admin_without([self.instance])
            except PuzzleError as error:
                raise ValidationError(error.message) from None
        return super().clean()


@admin.register(User)
class UserAdmin(Admin, auth_admin.UserAdmin[User]):
    """To delete a user is to close their account."""

    fieldsets = (*(auth_admin.UserAdmin.fieldsets or ()), ("Puzzles", {"fields": ["time_zone"]}))
    form = UserChangeForm

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            emails.change(obj, obj.email)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed, counts, permissions, protected = super().get_deleted_objects(objs, request)
        try:
            services.require_an_admin_without(objs)
        except PuzzleError as error:
            protected = [error.message]
        return listed, counts, permissions, protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.close_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        services.close_account(*queryset)


admin.site.unregister([EmailAddress, Group])


@admin.register(Group)
class GroupAdmin(Admin, auth_admin.GroupAdmin):
    pass


@admin.register(EmailAddress)
class EmailAddressAdmin(ReadOnlyAdmin, allauth_admin.EmailAddressAdmin):
    """Only a link verifies an address, so staff can neither mark one nor change one that is verified."""

    actions = None


@admin.register(Token)
class TokenAdmin(Admin):
    list_display = ["name", "user", "token_key", "created"]
    list_filter = ["created", "user__is_staff"]
    search_fields = ["name", "user__username"]
    readonly_fields = ["user", "token_key", "created"]
    exclude = ["digest", "expiry"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Receipt)
class ReceiptAdmin(ReadOnlyAdmin):
    list_display = ["user", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["user__username"]
    fields = ["user", "created_at"]


@admin.register(Guest)
class GuestAdmin(ReadOnlyAdmin):
    list_display = ["id", "seen_at"]
    list_filter = ["seen_at"]
    search_fields = ["id"]


@admin.register(Invitation)
class InvitationAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "places", "expires_at"]
    list_filter = ["expires_at"]
    search_fields = ["note"]


@admin.register(SiteSettings)
class SiteSettingsAdmin(ReadOnlyAdmin):
    list_display = ["name", "signup"]
    list_filter = ["signup"]
    search_fields = ["name"]


@admin.register(Block)
class BlockAdmin(ReadOnlyAdmin):
    list_display = ["user", "blocked", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["user__username", "blocked__username"]
