"""Where the site departs from allauth's ways with names and mail."""

import logging
import threading
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzlesite.accounts import admission, site_settings
from puzzlesite.accounts.models import User
from puzzlesite.core.errors import UnavailableError, refusal
from solver.errors import PuzzleError

logger = logging.getLogger(__name__)

# One thread of a process sends at a time, so a silent mail server cannot hold them all.
_sending = threading.Lock()
TURN_SECONDS = 1


class Adapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return admission.may_sign_up(request, site_settings.current().signup)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hashing the password is slow, so it comes before the transaction.
        super().save_user(request, user, form, commit=False)
        try:
            admission.admit(request, user)
        except PuzzleError as error:
            refused = refusal(request, 403, "permission_denied", _("No account was made"), error.message)
            raise ImmediateHttpResponse(refused) from None
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = super().clean_username(username, shallow)
        User(username=name).require_free_name()
        return name

    def format_email_subject(self, subject: str) -> str:
        return f"[{site_settings.name()}] {subject}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not _sending.acquire(timeout=TURN_SECONDS):
            raise _unsent("the mail server is still busy with an earlier one")
        try:
            super().send_mail(template_prefix, email, context | {"site_name": site_settings.name()})
        except OSError as error:  # Those of SMTP are among them.
            raise _unsent(repr(error)) from error
        finally:
            _sending.release()

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """Only for the account itself. If the address was mistyped, a stranger has the link."""
        if request.user != email_address.user:
            messages.error(request, _("Sign in, and then open the link again."))
            return False
        return bool(super().confirm_email(request, email_address))


def _unsent(reason: str) -> UnavailableError:
    logger.error("An email was not sent: %s", reason)
    detail = _("The site could not send the email. Try again later, or ask one of its admins for help.")
    return UnavailableError("", detail)


class NamesakeBackend(ModelBackend):
    """Signs in, by their exact names, users whose names differ only in case. Allauth refuses them both."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **_others: Any,
    ) -> User | None:
        if username and User.objects.filter(username__iexact=username).count() > 1:
            return super().authenticate(request, username, password)
        return None
