"""Who may sign up, and the links by which staff let people in."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.models import Invitation, Signup, User
from puzzlesite.core.messages import filled
from solver.errors import PuzzleError, require_range

KEY = "invitation"
LASTS = timedelta(days=14)
MAX_PLACES = 1000
MAX_INVITATIONS = 200


@dataclass(frozen=True)
class Welcome:
    """What an invitation's link offers to somebody who signs up."""

    admits: bool  # On a site that takes only the invited.
    note: str
    accept: Callable[[User], object]  # Raises PuzzleError if the offer has gone meanwhile.
    checkbox: str = ""  # If the offer can be declined, the field of the sign-up form that accepts it.


def invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(places__gt=0, expires_at__gt=timezone.now())


def _from_staff(token: str) -> Welcome | None:
    invitation = invitations().filter(token=token)

    def take_a_place(_user: User) -> None:
        if not invitation.update(places=F("places") - 1) and site_settings.current().signup != Signup.OPEN:
            raise PuzzleError("", _("That invitation has been used up."))

    return (
        Welcome(True, _("You have been invited to this site."), take_a_place) if invitation.exists() else None
    )


# Each knows one kind of link by its token. Other apps add theirs.
INVITERS: list[Callable[[str], Welcome | None]] = [_from_staff]


def hold(request: HttpRequest, token: str) -> None:
    """A visitor may play a puzzle between following a link and signing up."""
    request.session[KEY] = [*(held for held in request.session.get(KEY, []) if held != token), token][-2:]


def welcomes(request: HttpRequest) -> list[Welcome]:
    """Two at most: one to the site, say, and one to a club."""
    offers = (inviter(token) for token in request.session.get(KEY, []) for inviter in INVITERS)
    return list(filter(None, offers))


def _admits(signup: str, offers: list[Welcome]) -> bool:
    is_invited = signup == Signup.INVITATION and any(offer.admits for offer in offers)
    return is_invited or signup == Signup.OPEN


def may_sign_up(request: HttpRequest, signup: str) -> bool:
    return _admits(signup, welcomes(request) if signup == Signup.INVITATION else [])


@transaction.atomic
def admit(request: HttpRequest, user: User) -> None:
    """Save a new user, and take up the offers that they want. Neither happens without the other."""
    offers = welcomes(request)
    if not _admits(site_settings.current().signup, offers):
        raise PuzzleError("", _("Sign-up has just closed, or your invitation no longer works."))
    user.save()
    for offer in offers:
        if not offer.checkbox or offer.checkbox in request.POST:
            offer.accept(user)
    request.session.pop(KEY, None)


def invite(note: str = "", places: int = 1) -> Invitation:
    refusal = _("The number of people must be from {lowest:,} to {highest:,}, not {value:,}.")
    require_range("places", partial(filled, refusal), places, 1, MAX_PLACES)
    Invitation.objects.exclude(pk__in=invitations()).delete()
    if invitations().count() >= MAX_INVITATIONS:
        raise PuzzleError(
            "", _("The site can have at most %d invitations. Revoke one first.") % MAX_INVITATIONS
        )
    return Invitation.objects.create(note=note, places=places, expires_at=timezone.now() + LASTS)


def reset_path(staff: User, username: str) -> str:
    """Where that user can set a password, once. It would give away an account, so none above the giver's."""
    users = User.objects.filter(is_active=True)
    user = users.filter(username=username).first() or users.filter(username__iexact=username).first()
    if user is None:
        raise PuzzleError("username", _("There is no user named “%s”.") % username)
    if (user.is_staff or user.is_superuser) and not staff.is_superuser:
        raise PuzzleError("username", _("Only a superuser can reset the password of staff."))
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", kwargs={"uidb36": user_pk_to_url_str(user), "key": key})
