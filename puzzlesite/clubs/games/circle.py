"""Sharing a club is what lets one player challenge another, or name them on a score sheet."""

from typing import Any

from django.db.models import QuerySet

from puzzlesite.accounts.models import User
from puzzlesite.clubs.models import Membership


def clubmates(user: User) -> QuerySet[Any]:
    memberships = Membership.objects.filter(removed=False)
    return memberships.filter(club__in=memberships.filter(user=user).values("club")).values("user")
