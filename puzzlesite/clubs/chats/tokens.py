"""A club's token, with which a bot posts its members' results. It stands for no user."""

import secrets

from django.db import transaction
from django.utils.translation import gettext as _
from knox.crypto import hash_token

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.clubs.models import Club
from solver.errors import PuzzleError

# A user's token has only letters and digits, so neither can be taken for the other.
PREFIX = "club_"


@transaction.atomic
def make(user: User, pk: int) -> str:
    """Its key, which cannot be shown again."""
    club = services.owned_and_locked(user, pk)
    if club.token_digest:
        raise PuzzleError(
            "", _("The club already has a token. If you have lost it, revoke it and make another.")
        )
    key = PREFIX + secrets.token_hex(32)
    club.token_digest = hash_token(key)
    club.save()
    return key


@transaction.atomic
def revoke(user: User, pk: int) -> None:
    club = services.owned_and_locked(user, pk)
    club.token_digest = ""
    club.save()


def club_with(key: str) -> Club | None:
    return Club.objects.filter(token_digest=hash_token(key), owner__is_active=True).first()
