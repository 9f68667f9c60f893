from dataclasses import asdict
from functools import partial
from typing import Any

from allauth.account import forms as allauth
from allauth.account.utils import has_verified_email
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts import admission, emails, site_settings
from puzzlesite.accounts.models import MAX_SITE_NAME, Signup, Token, User
from puzzlesite.accounts.timezones import time_zones
from puzzlesite.core.errors import QuotaError, UnavailableError, refusal


class TimeZoneForm(forms.ModelForm[User]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("You get new daily puzzles at midnight in this time zone."),
        choices=lambda: [(name, name.replace("_", " ")) for name in sorted(time_zones())],
    )

    class Meta:
        model = User
        fields = ["time_zone"]


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("Token name"),
        max_length=60,
        help_text=_("Name the program that will use it, such as “Club bot”."),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_name(self) -> str:
        """A key cannot be shown again, so the same form sent twice is refused rather than answered alike."""
        name: str = self.cleaned_data["name"]
        if Token.objects.filter(user=self.user, name=name).exists():
            message = _(
                "You already have a token of this name. If you have lost it, revoke it and make another."
            )
            raise forms.ValidationError(message)
        return name


class EmailForm(forms.Form):
    email = forms.EmailField(label=_("Email address"), max_length=emails.MAX_LENGTH, required=False)


class SignupForm(allauth.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for offer in admission.welcomes(context.request):
            if offer.checkbox:
                is_wanted = offer.checkbox in context.request.GET
                box = forms.BooleanField(label=offer.note, required=False, initial=is_wanted)
                self.fields[offer.checkbox] = box


class KeepingTokens(forms.Form):
    """For a form that sets a password: that revokes the user's tokens, unless they say otherwise."""

    user: User

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if count := Token.objects.filter(user=self.user).count():
            label = ngettext("Keep my %d API token", "Keep my %d API tokens", count) % count
            reason = _("A new password revokes your tokens. Keep them only if nobody else knew the old one.")
            self.fields["keep_tokens"] = forms.BooleanField(label=label, help_text=reason, required=False)

    def save(self) -> None:
        self.user.keeps_tokens = self.cleaned_data.get("keep_tokens", False)
        super().save()  # type: ignore[misc]


class ChangePasswordForm(KeepingTokens, allauth.ChangePasswordForm):
    pass


class ResetPasswordForm(KeepingTokens, allauth.ResetPasswordKeyForm):
    pass


class ForgottenPasswordForm(allauth.ResetPasswordForm):
    """Every address gets a mail and the same reply, but only one that is verified gets a link."""

    users: list[User]

    def save(self, request: HttpRequest, **options: Any) -> str:
        address: str = self.cleaned_data["email"]
        self.users = [user for user in self.users if has_verified_email(user, address)]
        try:
            emails.send_within_limits(request, "reset", address, partial(super().save, request, **options))
        except (QuotaError, UnavailableError) as error:
            status, code = (429, "throttled") if isinstance(error, QuotaError) else (503, "unavailable")
            unsent = refusal(request, status, code, gettext("No email was sent"), error.message)
            raise ImmediateHttpResponse(unsent) from None
        return address


class SiteForm(forms.Form):
    """It sends what it showed too, so that saving an old page cannot undo a change that it never saw."""

    name = forms.CharField(
        label=_("What the site is called"),
        max_length=MAX_SITE_NAME,
        help_text=_("Up to 60 characters. It appears in each page's title, in emails and in shared results."),
        show_hidden_initial=True,
    )
    signup = forms.ChoiceField(
        label=_("Who may sign up"),
        choices=Signup.choices,
        widget=forms.RadioSelect,
        help_text=_("Whichever you choose, users keep their accounts and guests can play."),
        show_hidden_initial=True,
    )

    private_lists = forms.BooleanField(
        label=_("Players may upload private word lists"),
        required=False,
        help_text=_("Each player and each club can then have three, which nobody else can use."),
        show_hidden_initial=True,
    )

    def __init__(self, data: Any, site: site_settings.Site) -> None:
        super().__init__(data, initial=asdict(site))
        fixed = gettext(
            "The environment variable %s sets this. To choose here instead, remove it on the server."
        )
        for field in site.set_by_environment:
            self.fields[field].disabled = True
            self.fields[field].help_text = fixed % site_settings.VARIABLES[field]

    def clean(self) -> dict[str, Any]:
        return {field: value for field, value in self.cleaned_data.items() if field in self.changed_data}


class InvitationForm(forms.Form):
    note = forms.CharField(label=_("Who is it for? (optional)"), max_length=60, required=False)
    places = forms.IntegerField(label=_("How many people may use it?"), initial=1, required=False)


class ResetLinkForm(forms.Form):
    username = forms.CharField(label=_("Username"), max_length=150)


class BlockForm(forms.Form):
    username = forms.CharField(label=_("Their username"), max_length=150)
