"""Who can reach whom: those who share a club, unless one has blocked the other."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Block, Onlooker, User
from solver.errors import PuzzleError

MAX_BLOCKS = 1000
# Each selects the ids of the users whom another app has brought together with this one.
CIRCLES: list[Callable[[User], QuerySet[Any]]] = []


def kept_apart_from(player: Onlooker) -> QuerySet[User]:
    """Those whom the player has blocked, and those who have blocked the player."""
    if not isinstance(player, User):
        return User.objects.none()
    blocked = Block.objects.filter(user=player).values("blocked")
    blockers = Block.objects.filter(blocked=player).values("user")
    return User.objects.filter(Q(pk__in=blocked) | Q(pk__in=blockers))


def reachable(player: Onlooker) -> QuerySet[User]:
    if not isinstance(player, User):
        return User.objects.none()
    together = Q(pk__in=[])
    for circle in CIRCLES:
        together |= Q(pk__in=circle(player))
    others = User.objects.filter(together, is_active=True).exclude(pk=player.pk)
    return others.exclude(pk__in=kept_apart_from(player)).order_by(Lower("username"))


def find(player: Onlooker, username: str, field: str) -> User:
    """The refusal is the same for a stranger, a block and a name that nobody has."""
    if found := reachable(player).filter(username=username).first():
        return found
    raise PuzzleError(field, _("“%s” is not a member of your clubs whom you can invite.") % username)


def blocked_by(user: User) -> list[str]:
    return list(user.blocks.values_list("blocked__username", flat=True))


@transaction.atomic
def block(user: User, username: str) -> User:
    user.lock()
    other = User.objects.exclude(pk=user.pk).filter(username=username).first()
    if not other:
        raise PuzzleError("username", _("There is no other player named “%s”.") % username)
    if user.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
        raise PuzzleError("username", _("You can block at most %d players. Unblock one first.") % MAX_BLOCKS)
    user.blocks.get_or_create(blocked=other)
    return other


def unblock(user: User, username: str) -> None:
    user.blocks.filter(blocked__username=username).delete()
