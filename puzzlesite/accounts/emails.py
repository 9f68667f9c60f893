"""A user's email address. Reset links go to it only once the user has verified it.

To verify takes both the link, which shows that they read its mail, and a sign-in or the password, which shows
that the account is theirs. So a stranger who gets the link by a slip of the finger gains nothing.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import require_password
from puzzlesite.core import counters
from puzzlesite.core.digests import digest_of
from puzzlesite.core.errors import QuotaError
from solver.errors import PuzzleError

MAX_LENGTH = 254
HOUR = 60 * 60
MAILS_FOR_A_CLIENT = 60
MAILS_TO_AN_ADDRESS = 5


def other_addresses(user: User) -> QuerySet[EmailAddress]:
    """An account from release 1.1.0 may have several."""
    return EmailAddress.objects.filter(user=user).exclude(email__iexact=user.email)


@transaction.atomic
def change(user: User, email: str) -> None:
    """Make this the user's only address. A new one is unverified, and links to an earlier one die."""
    user.lock()
    user.email = email.lower()
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()


def send_link(request: HttpRequest, user: User) -> bool:
    """Mail the link that verifies the user's address. False if there is no call for one."""
    if not awaits_verifying(user):
        return False
    address = EmailAddress.objects.add_email(request, user, user.email)
    send_within_limits(request, "verification", user.email, partial(address.send_confirmation, request))
    return True


def awaits_verifying(user: User) -> bool:
    return settings.SENDS_MAIL and bool(user.email) and not user.has_verified_email()


def send_link_and_say_so(request: HttpRequest, user: User, **_signal: Any) -> None:
    """For a page. The account or its new address stands, whether or not the mail goes."""
    try:
        if send_link(request, user):
            messages.info(request, _("To verify %s, open the link that we have sent there.") % user.email)
    except PuzzleError as error:
        messages.error(request, _("Your email address is saved, but not verified. %s") % error.message)


def verify(user: User, key: str, password: str) -> None:
    """For a program. A token alone must not be enough, or it could be turned into a new password."""
    require_password(user, password)
    confirmation = EmailConfirmationHMAC.from_key(key)
    if confirmation is None or confirmation.email_address.user != user:
        raise PuzzleError("key", _("That key has been used, is too old, or is for another address."))
    confirmation.email_address.set_verified()


def send_within_limits(request: HttpRequest, purpose: str, address: str, send: Callable[[], object]) -> None:
    """An address that has had its fill gets nothing, in silence: to say so would show that others use it."""
    if not settings.RATE_LIMITS:
        send()
        return
    if counters.add(f"mail for {request.META['REMOTE_ADDR']}", 1, HOUR).amount > MAILS_FOR_A_CLIENT:
        raise QuotaError("", _("You have asked for too many emails. Try again in an hour."))
    received = f"{purpose} mail to {digest_of(address.lower())}"
    if counters.add(received, 0, HOUR).amount < MAILS_TO_AN_ADDRESS:
        send()
        counters.add(received, 1, HOUR)
