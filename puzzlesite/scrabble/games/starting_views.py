"""The pages that start a game, and the one that an invitation opens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from puzzlesite.accounts import guests
from puzzlesite.accounts.services import player
from puzzlesite.core.errors import refusal
from puzzlesite.core.forms import submit
from puzzlesite.scrabble.games import starting_forms as forms
from puzzlesite.scrabble.games.services import invitations, keeping, listing, matches, starting, stored
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.models import LEVELS
from solver.errors import PuzzleError


@never_cache
@guests.welcome
def play(request: HttpRequest) -> HttpResponse:
    visitor = guests.onlooker(request)
    usual = {"level": matches.usual_level(visitor), "ruleset": listing.usual_ruleset(visitor, is_dealt=True)}
    form = forms.MatchForm(request.user, request.POST or None, initial=usual)
    return _start(request, form, partial(_deal, request), "play.html", levels=LEVELS, visitor=visitor)


@never_cache
@guests.welcome
def play_friends(request: HttpRequest) -> HttpResponse:
    """`with` in the address names a member of a club to challenge."""
    usual = {"ruleset": listing.usual_ruleset(guests.onlooker(request), is_dealt=True)}
    form = forms.FriendsForm(
        request.user, request.POST or None, initial=usual, member=request.GET.get("with", "")
    )
    return _start(request, form, partial(_deal, request), "play_friends.html")


def _deal(request: HttpRequest, **asked: Any) -> View:
    sender = {"address": request.META["REMOTE_ADDR"], "key": request.headers.get("Idempotency-Key", "")}
    return starting.start(guests.player(request), **asked, **sender)


@never_cache
@login_required
def keep_score(request: HttpRequest) -> HttpResponse:
    usual = {"ruleset": listing.usual_ruleset(player(request), is_dealt=False)}
    form = forms.KeepForm(request.user, request.POST or None, initial=usual)
    return _start(request, form, partial(keeping.start, player(request)), "keep_score.html")


@login_required
def from_app(request: HttpRequest) -> HttpResponse:
    return render(request, "scrabble/games/from_app.html")


@never_cache
@login_required
def import_game(request: HttpRequest) -> HttpResponse:
    form = forms.ImportForm(request.user, request.POST or None, request.FILES or None)
    return _start(request, form, partial(keeping.bring_in, player(request)), "import.html")


def _start(
    request: HttpRequest, form: forms.StartForm, start: Callable[..., View], template: str, **context: Any
) -> HttpResponse:
    if started := submit(form, start):
        return redirect(started)
    return render(request, f"scrabble/games/{template}", context | {"form": form})


@never_cache
@guests.welcome
def join(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return _answer(request, token)
    except Http404:
        detail = _("The game has been cancelled, or the link is mistyped. Ask whoever sent it for a new one.")
        return refusal(request, 404, "not_found", _("That invitation does not work"), detail)


def _answer(request: HttpRequest, token: str) -> HttpResponse:
    def take_seat(**asked: Any) -> View:
        return invitations.join(guests.player(request), token, **asked, address=request.META["REMOTE_ADDR"])

    visitor, view = guests.returning(request), invitations.inviting(token)
    if taken := stored.seat_at(visitor, view.row.pk):
        return redirect(taken)
    if "decline" in request.POST:
        block = request.POST["decline"] == "block"
        invitations.decline(visitor, token, block)
        blocked = _("You have declined the invitation, and blocked %s.") % view.seat
        messages.success(request, blocked if block else _("You have declined the invitation."))
        return redirect("scrabble:my-games")
    form = forms.JoinForm(request.POST if request.method == "POST" else None)
    if joined := submit(form, take_seat):
        return redirect(joined)
    if form.is_bound:  # The seat may have just been taken.
        view = invitations.inviting(token)
    context: dict[str, Any] = {"view": view, "form": form}
    try:
        context["seat"] = invitations.seat_for(visitor, view)
    except PuzzleError as error:
        context["refusal"] = error.message
    return render(request, "scrabble/games/join.html", context)
