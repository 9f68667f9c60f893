"""Starting, joining, running and leaving a club. To anyone but a member, each is a 404."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from puzzlesite.accounts.admission import Welcome
from puzzlesite.accounts.models import User, Visitor, new_invitation, token_in
from puzzlesite.clubs.models import Club, Membership
from puzzlesite.dictionaries import lookup
from solver.errors import PuzzleError

MAX_CLUBS = 30
MAX_MEMBERS = 1000


def clubs_of(user: User) -> QuerySet[Club]:
    return Club.objects.filter(memberships__user=user, memberships__removed=False).select_related("owner")


def club_of(user: User, pk: int) -> Club:
    return get_object_or_404(clubs_of(user), pk=pk)


def members(club: Club) -> QuerySet[Membership]:
    """The longest-standing first."""
    return club.memberships.filter(removed=False)


def member_named(club: Club, username: str, field: str) -> User:
    """In any case, unless old accounts' names differ in nothing else."""
    alike = [each.user for each in members(club).filter(user__username__iexact=username)]
    found = [user for user in alike if user.username == username] or alike
    if len(found) != 1:
        raise PuzzleError(field, _("“%s” is not a member of this club.") % username)
    return found[0]


def lock(pk: int) -> None:
    """Changes to a club take turns, so that it always has an owner who is a member."""
    Club.objects.select_for_update(no_key=True).filter(pk=pk).first()


def owned(user: User, pk: int) -> Club:
    club = club_of(user, pk)
    if club.owner != user:
        raise PermissionDenied
    return club


def owned_and_locked(user: User, pk: int) -> Club:
    lock(pk)
    return owned(user, pk)


@transaction.atomic
def start(user: User, name: str, language: str | None = None) -> Club:
    """In its owner's language, unless another is given."""
    lookup.require_language(language or "")
    club = Club.objects.create(
        name=name, owner=user, language=user.language if language is None else language
    )
    _add(club, user)
    return club


def _add(club: Club, user: User) -> None:
    user.lock()
    if clubs_of(user).count() >= MAX_CLUBS:
        raise PuzzleError("", _("You are in %d clubs, which is the most. Leave one first.") % MAX_CLUBS)
    if members(club).count() >= MAX_MEMBERS:
        raise PuzzleError("", _("That club has %d members, which is the most.") % MAX_MEMBERS)
    club.memberships.create(user=user)


def inviting(visitor: Visitor, invitation: str) -> QuerySet[Club]:
    """The club, if any, to which a token or its whole link invites this visitor."""
    removed_from = Membership.objects.filter(user=visitor.pk, removed=True).values("club")
    return Club.objects.filter(invitation=token_in(invitation)).exclude(pk__in=removed_from)


@transaction.atomic
def join(user: User, invitation: str) -> Club:
    club = inviting(user, invitation).select_for_update(no_key=True).first()
    if club is None:
        raise Http404
    if not members(club).filter(user=user).exists():
        _add(club, user)
    return club


def welcome(token: str) -> Welcome | None:
    """Whoever has opened a club's link may join it as they sign up."""
    club = Club.objects.filter(invitation=token).select_related("owner").first()
    if club is None or members(club).count() >= MAX_MEMBERS:
        return None
    admits = club.owner.is_staff and club.owner.is_active
    note = _("Make me a member of %s") % club.name
    return Welcome(admits, note, lambda user: join(user, token), checkbox=f"join-{club.pk}")


@transaction.atomic
def replace_invitation(user: User, pk: int) -> Club:
    club = owned_and_locked(user, pk)
    _renew_link(club)
    return club


def _renew_link(club: Club) -> None:
    club.invitation = new_invitation()
    club.save()
    club.memberships.filter(removed=True).delete()


@transaction.atomic
def amend(user: User, pk: int, name: str = "", owner: str = "", language: str | None = None) -> Club:
    """Rename it, change its language, or hand it on to a member."""
    club = owned_and_locked(user, pk)
    if language is not None:
        lookup.require_language(language)
        club.language = language
    heir = member_named(club, owner or user.username, "owner")
    club.name = name or club.name
    _hand_on(club, heir)
    return club


def _hand_on(club: Club, heir: User) -> None:
    # The link to a club that staff own can let people sign up, so it must be one that staff gave out.
    if heir.is_staff and not club.owner.is_staff:
        _renew_link(club)
    if heir != club.owner:
        club.token_digest = ""  # The last owner knows the token.
    club.owner = heir
    club.save()


def _heir(club: Club, leaving: Collection[User]) -> User | None:
    """The longest-standing member who stays. One who cannot sign in comes last."""
    member = members(club).exclude(user__in=leaving).order_by("-user__is_active", "pk").first()
    return member.user if member else None


def remove(user: User, pk: int, username: str) -> None:
    """To remove oneself is to leave."""
    if username == user.username:
        leave(user, pk)
    else:
        bar(user, pk, username)


@transaction.atomic
def bar(user: User, pk: int, username: str) -> bool:
    """Shut another player out until the link is replaced, even if they have left. False if there is none."""
    club = owned_and_locked(user, pk)
    barred = User.objects.exclude(pk=user.pk).filter(username=username).first()
    if barred:
        club.memberships.update_or_create(user=barred, defaults={"removed": True})
    return barred is not None


@transaction.atomic
def leave(user: User, pk: int) -> None:
    """An owner's club passes to its longest-standing member, or ends if there is none."""
    lock(pk)
    club = club_of(user, pk)
    club.memberships.filter(user=user).delete()
    heir = _heir(club, [user])
    if heir is None:
        club.delete()
    elif club.owner == user:
        _hand_on(club, heir)


def leave_all(user: User) -> None:
    for club in clubs_of(user):
        leave(user, club.pk)


def successions(leaving: Collection[User]) -> list[str]:
    """What would become of each club that these users own."""

    def succession(club: Club) -> str:
        if heir := _heir(club, leaving):
            return _("The club “%(club)s” will pass to %(heir)s.") % {"club": club, "heir": heir}
        return _("The club “%s” will close, as it will have no members left.") % club

    return [succession(club) for club in Club.objects.filter(owner__in=leaving)]


def losses(leaving: Collection[User]) -> list[str]:
    """What the members who stay would lose with these users."""
    present = Membership.objects.filter(removed=False)
    clubs = present.filter(user__in=leaving).values("club")
    if not present.filter(club__in=clubs).exclude(user__in=leaving).exists():
        return []
    return [_("A closed account's games and results leave its clubs' tables, for its opponents too.")]


@transaction.atomic
def close(user: User, pk: int) -> None:
    owned_and_locked(user, pk).delete()
