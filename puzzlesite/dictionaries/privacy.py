"""Who may read a private list, and who may remove it. Staff have no more right to one than anybody else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import or_

from django.db.models import Q
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Onlooker, User
from puzzlesite.dictionaries.models import Dictionaries, Dictionary, Version
from solver.errors import PuzzleError


@dataclass(frozen=True)
class Holder:
    """A kind of thing that has private lists. Each field picks dictionaries."""

    read_by: Callable[[User], Q]
    kept_by: Callable[[User], Q]
    held: Q  # By any at all.


HOLDERS = [Holder(lambda user: Q(owner=user), lambda user: Q(owner=user), Q(owner__isnull=False))]


def _private(conditions: list[Q]) -> Dictionaries:
    return Dictionary.public_and_private.filter(reduce(or_, conditions), private=True)


def readable(visitor: Onlooker) -> Dictionaries:
    """With those that have been removed, which are `hidden`, and which their history may still use."""
    if not isinstance(visitor, User):
        return Dictionary.public_and_private.none()
    return _private([holder.read_by(visitor) for holder in HOLDERS])


def kept_by(user: User) -> Dictionaries:
    return _private([holder.kept_by(user) for holder in HOLDERS]).filter(hidden=False)


def unwanted() -> Dictionaries:
    held = _private([holder.held for holder in HOLDERS]).filter(hidden=False)
    return Dictionary.public_and_private.filter(private=True).exclude(pk__in=held.values("pk"))


def require_reader(player: Onlooker, version: Version) -> None:
    """Of everyone at a game, since its hints and rulings tell of the list."""
    if not may_read(player, version):
        message = _("This game needs a private word list that some players lack. Use another dictionary.")
        raise PuzzleError("dictionary", message)


def may_read(visitor: Onlooker, version: Version) -> bool:
    return not version.dictionary.private or readable(visitor).filter(pk=version.dictionary_id).exists()
