"""Playing without an account. A guest begins at a first move, and ends by signing in or staying away."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import ngettext
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from puzzlesite.accounts.models import Guest, Onlooker, Player, User
from puzzlesite.accounts.owners import GUEST_KEY
from puzzlesite.core.digests import digest_of
from puzzlesite.core.pages import View

SPENT_COOKIE = "spent session"
ON_ITS_WAY = timedelta(minutes=2)
RENEWAL = timedelta(hours=1)
# Each hands a guest's things to a user, and says in how many puzzles some moves were left out.
ADOPTERS: list[Callable[[User, Guest], int]] = []


def _known(request: HttpRequest | Request) -> Player | None:
    """The session's guest; or the user that they became, if this request set out before they signed in."""
    if pk := request.session.get(GUEST_KEY):
        guest = Guest.objects.filter(pk=pk).first()
        return guest and (guest.became or guest)
    # Left in place, a cookie whose session has gone is deleted by the reply, and may by then be a new one.
    cookies = request.COOKIES
    cookie = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(SPENT_COOKIE)
    lately = Guest.objects.filter(seen_at__gt=timezone.now() - ON_ITS_WAY, became__is_active=True)
    guest = lately.filter(last_session=digest_of(cookie)).first() if cookie else None
    if guest and settings.SESSION_COOKIE_NAME in cookies:
        cookies[SPENT_COOKIE] = cookies.pop(settings.SESSION_COOKIE_NAME)
    return guest and guest.became


def onlooker(request: HttpRequest | Request) -> Onlooker:
    return request.user if request.user.is_authenticated else _known(request) or request.user


def player(request: HttpRequest | Request) -> Player:
    """For a move: a visitor becomes a guest, and a guest's session lasts from now."""
    known = onlooker(request)
    if isinstance(known, User):
        return known
    # Seldom, since a reply that renews the cookie may arrive after the one that signs them in.
    if isinstance(known, Guest) and known.seen_at > timezone.now() - RENEWAL:
        return known
    guest = known if isinstance(known, Guest) else Guest.objects.create()
    Guest.objects.filter(pk=guest.pk).update(seen_at=timezone.now())
    request.session[GUEST_KEY] = guest.pk
    return guest


def returning(request: HttpRequest | Request) -> Onlooker:
    """For something that is theirs already: a write keeps a guest's session alive, but makes no guest."""
    known = onlooker(request)
    return player(request) if isinstance(known, Guest) and request.method not in SAFE_METHODS else known


def welcome(view: View) -> View:
    """A page that guests may write to. A user whose sign-in has ended must not carry on as one unawares."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.headers.get("X-Page-User") and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        return view(request, *args, **kwargs)

    return checked


def adopt(request: HttpRequest, user: User, **_signal: Any) -> None:
    """At signing in or up."""
    if GUEST_KEY not in request.session:
        return
    with transaction.atomic():
        # Not its key, or a rematch that keeps a seat for the guest would wait for this, and this for that.
        guests = Guest.objects.select_for_update(no_key=True).filter(
            pk=request.session.pop(GUEST_KEY), became=None
        )
        taken = sum(adopter(user, guest) for guest in guests for adopter in ADOPTERS)
        cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        guests.update(became=user, last_session=digest_of(cookie), seen_at=timezone.now())
    if taken:
        message = ngettext(
            "In %d puzzle, your account was further on than you were as a guest. We kept its moves.",
            "In %d puzzles, your account was further on than you were as a guest. We kept its moves.",
            taken,
        )
        messages.info(request, message % taken)


def prune() -> None:
    """Those who have signed in, and those whose sessions have ended, with all that they played."""
    Guest.objects.filter(became__isnull=False, seen_at__lt=timezone.now() - ON_ITS_WAY).delete()
    Guest.objects.filter(seen_at__lt=timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)).delete()
