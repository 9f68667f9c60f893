"""The names in a club's chat, and whose results they stand for."""

import re
from collections.abc import Collection, Mapping
from datetime import date
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Lower
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.clubs.models import MAX_NAME, ChatName, Club
from puzzlesite.core.digests import digest_of
from puzzlesite.history.models import Result
from solver.errors import PuzzleError
from solver.storable import storable

MAX_NAMES = 1000
PHONE_NUMBER = re.compile(r"\+?(?:[ ()\u2010-\u2015.-]{0,3}\d){7,15}")


def _digits(sender: str) -> str:
    return re.sub(r"\D", "", sender) if PHONE_NUMBER.fullmatch(sender) else ""


def key_of(sender: str) -> str:
    return digest_of(_digits(sender) or sender)


def new_name(club: Club, sender: str, taken: Collection[str]) -> ChatName:
    """A club's members may not be in its chat, so only the end of a phone number is shown.

    It is numbered if it would look like one of the names that are `taken`.
    """
    digits = _digits(sender)
    plain = f"…{digits[-4:]}" if digits else storable(sender)
    endings = chain([""], (f" ({number})" for number in count(2)))
    choices = (plain[: MAX_NAME - len(ending)] + ending for ending in endings)
    return ChatName(club=club, key=key_of(sender), name=next(each for each in choices if each not in taken))


def of_bot(club: Club, member: User) -> ChatName:
    return club.names.get_or_create(key=digest_of(member.pk), defaults={"member": member})[0]


def listed(club: Club) -> QuerySet[ChatName]:
    names = club.names.select_related("member", "same_as").annotate(result_count=Count("results"))
    return names.order_by(Lower("name"), "pk")


def unmatched(club: Club) -> QuerySet[ChatName]:
    return club.names.filter(member=None, same_as=None, hidden=False)


def clashes(name: ChatName) -> list[date]:
    """The day of each puzzle for which this person's names have different scores. Only one counts."""
    main = name.same_as or name
    if main.hidden:
        return []
    mains = name.club.names.filter(Q(member=main.member_id) if main.member_id else Q(pk=main.pk))
    own = name.club.names.filter(Q(pk__in=mains) | Q(same_as__in=mains))
    puzzles = Result.objects.filter(sender__in=own.values("pk")).values("contest", "day")
    clashing = puzzles.annotate(scores=Count("score", distinct=True)).filter(scores__gt=1)
    return sorted(puzzle["day"] for puzzle in clashing.order_by() if puzzle["day"])


def named(club: Club, number: int) -> ChatName:
    return get_object_or_404(listed(club), pk=number)


@transaction.atomic
def amend(user: User, pk: int, number: int, **changes: Any) -> ChatName:
    """Change its `name`, and say who it is: a `member`, the `same_as` another name, or `hidden`.

    Any of those three undoes the others, and an empty one leaves it as a name.
    """
    club = services.owned_and_locked(user, pk)
    name = named(club, number)
    if name.is_from_bot:
        raise PuzzleError("", _("A bot's results stay with the member for whom they were posted."))
    name.name = changes.pop("name", name.name)
    if changes:
        _match(name, **changes)
    name.save()
    return name


def _match(
    name: ChatName, member: str | None = None, same_as: int | None = None, hidden: bool = False
) -> None:
    if bool(member) + (same_as is not None) + hidden > 1:
        raise PuzzleError("", _("Give only one of member, same_as and hidden."))
    name.member = services.member_named(name.club, member, "member") if member else None
    name.same_as = None if same_as is None else _main_name(name, same_as)
    name.hidden = hidden
    if name.same_as:
        name.other_names.update(same_as=name.same_as)


def _main_name(name: ChatName, number: int) -> ChatName:
    other = name.club.names.exclude(name="").filter(pk=number).first()
    if other is None:
        raise PuzzleError("same_as", _("That name is not in this club's chat."))
    if name.pk == other.pk:
        raise PuzzleError("same_as", _("A name cannot be matched to itself. Choose another."))
    if name.pk == other.person:
        raise PuzzleError(
            "same_as", _("“%(other)s” already counts as “%(name)s”.") % {"other": other, "name": name}
        )
    return other.same_as or other


@transaction.atomic
def amend_each(user: User, pk: int, changes: Mapping[int, dict[str, Any]]) -> dict[int, str]:
    """Why each refused change was refused. If any was, none is made. A removed name is passed over."""
    club = services.owned_and_locked(user, pk)
    refusals = {}
    for number in club.names.filter(pk__in=changes).order_by("pk").values_list("pk", flat=True):
        try:
            amend(user, pk, number, **changes[number])
        except PuzzleError as error:
            refusals[number] = error.message
    transaction.set_rollback(bool(refusals))
    return refusals


@transaction.atomic
def remove(user: User, pk: int, number: int) -> None:
    """With its results, and any other names that count as it."""
    named(services.owned_and_locked(user, pk), number).delete()


def rows(club: Club, members: Mapping[int, int]) -> tuple[dict[int, int], list[str]]:
    """Each name's row in a table, given the members' rows; and the headings of the rows that follow those.

    Someone who has left the club has no row, as with their own results.
    """
    names = list(club.names.filter(hidden=False))
    others = [name for name in names if not name.member_id and not name.same_as_id]
    matched = {name.pk: name.member_id for name in names if name.member_id}
    of_person = {person: members[member] for person, member in matched.items() if member in members}
    of_person |= {name.pk: row for row, name in enumerate(others, len(members))}
    of_name = {name.pk: of_person[name.person] for name in names if name.person in of_person}
    return of_name, [name.name for name in others]


def results_of(user: User) -> list[dict[str, Any]]:
    """For the export."""
    names = ChatName.objects.filter(Q(member=user) | Q(same_as__member=user))
    clubs = dict(names.values_list("pk", "club__name"))
    results = Result.objects.filter(sender__in=clubs).values_list("sender", "game", "contest", "day", "score")
    return [
        {"club": clubs[sender], "game": game, "contest": contest, "date": day, "score": score}
        for sender, game, contest, day, score in results
    ]
