from datetime import timedelta
from typing import cast

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.request import Request

from puzzlesite.accounts import profile
from puzzlesite.accounts.models import Receipt, Token, User
from solver.errors import PuzzleError

MAX_TOKENS = 100


def player(request: HttpRequest | Request) -> User:
    """The user of a request that has already been required to have one."""
    return cast(User, request.user)


@transaction.atomic
def create_token(user: User, name: str) -> tuple[Token, str]:
    """The token and its key, which cannot be shown again."""
    # The lock makes two requests at once count each other.
    user.lock()
    if Token.objects.filter(user=user).count() >= MAX_TOKENS:
        raise PuzzleError("name", _("You have %d tokens, which is the most. Revoke one first.") % MAX_TOKENS)
    return cast(tuple[Token, str], Token.objects.create(user=user, name=name))


@transaction.atomic
def close_account(user: User) -> None:
    """Delete the user and all that is theirs. Dictionaries that they uploaded are the site's, and stay."""
    for stop in profile.BEFORE_CLOSING:
        stop(user)
    user.delete()


def clear_expired() -> None:
    """Sign-ins that have ended, and the receipts of writes that are older than any sign-in."""
    SessionStore.clear_expired()
    oldest = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    Receipt.objects.filter(created_at__lt=oldest).delete()
