from typing import cast

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.request import Request

from puzzlesite.accounts import profile
from puzzlesite.accounts.models import Token, User
from solver.errors import PuzzleError

MAX_TOKENS = 100


def player(request: HttpRequest | Request) -> User:
    """The user of a request that has already been required to have one."""
    return cast(User, request.user)


def create_token(user: User, name: str) -> tuple[Token, str]:
    """The token and its key, which cannot be shown again."""
    if Token.objects.filter(user=user).count() >= MAX_TOKENS:
        raise PuzzleError("name", _("You have %d tokens, which is the most. Revoke one first.") % MAX_TOKENS)
    return cast(tuple[Token, str], Token.objects.create(user=user, name=name))


@transaction.atomic
def close_account(user: User) -> None:
    """Delete the user and all that is theirs. Dictionaries that they uploaded are the site's, and stay."""
    for stop in profile.BEFORE_CLOSING:
        stop(user)
    user.delete()
