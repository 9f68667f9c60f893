"""A club's private word lists, which its owner keeps and its members read."""

from django.db.models import Q

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.dictionaries.privacy import Holder
from puzzlesite.dictionaries.private_lists import Shelf

HOLDER = Holder(
    read_by=lambda user: Q(club_list__club__in=services.clubs_of(user).values("pk")),
    kept_by=lambda user: Q(club_list__club__owner=user),
    held=Q(club_list__isnull=False),
)


def shelf(user: User, pk: int) -> Shelf:
    club = services.owned(user, pk)
    return Dictionary.public_and_private.filter(club_list__club=club), lambda new: club.lists.create(
        dictionary=new
    )


def owned_by(user: User) -> list[tuple[int, str]]:
    return list(services.clubs_of(user).filter(owner=user).values_list("pk", "name"))
