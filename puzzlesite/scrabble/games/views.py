"""My games, and a game's own page, whose buttons say in `do` what they ask for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url

from puzzlesite.accounts import guests
from puzzlesite.accounts.services import player
from puzzlesite.core.errors import refusal
from puzzlesite.core.forms import submit
from puzzlesite.scrabble.games import forms
from puzzlesite.scrabble.games.display import MISSING, GamePage
from puzzlesite.scrabble.games.services import (
    invitations,
    keeping,
    leaving,
    listing,
    matches,
    naming,
    records,
    reminders,
    saving,
    starting,
    stored,
)
from puzzlesite.scrabble.games.services.stored import View
from puzzlesite.scrabble.tables import board_url
from solver.errors import PuzzleError

Actions = dict[str, tuple[Any, Callable[..., View]]]

GAMES_LISTED = 18
IN_A_MATCH: Actions = {
    "play": (forms.MoveForm, matches.move),
    "dispute": (forms.WriteForm, matches.challenge),
    "hint": (forms.WriteForm, matches.take_hint),
    "hurry": (forms.WriteForm, matches.hurry),
    "resign": (forms.WriteForm, matches.resign),
}
IN_A_KEPT_GAME: Actions = {
    "play": (forms.EntryForm, keeping.enter),
    "take-back": (forms.TakeBackForm, keeping.take_back),
    "end": (forms.WriteForm, partial(keeping.amend, finished=True)),
    "reopen": (forms.WriteForm, partial(keeping.amend, finished=False)),
    "count": (forms.CountForm, keeping.amend),
    "no-count": (forms.NoCountForm, keeping.amend),
    "scores": (forms.ScoresForm, keeping.amend),
    "name": (forms.NamingForm, naming.name),
}
IN_A_CORRECTION: Actions = IN_A_KEPT_GAME | {"play": (forms.CorrectionForm, keeping.correct)}


@never_cache
def my_games(request: HttpRequest) -> HttpResponse:
    visitor = guests.onlooker(request)
    page = Paginator(listing.my_games(visitor), GAMES_LISTED).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "games": [listing.Summary(seat) for seat in page],
        "invitations": invitations.invitations_to(visitor),
    }
    return render(request, "scrabble/games/my_games.html", context)


# A game's own page


def _at_own_game(show: Callable[[HttpRequest, View], HttpResponse]) -> Callable[..., HttpResponse]:
    @guests.welcome
    @wraps(show)
    def found(request: HttpRequest, pk: int) -> HttpResponse:
        seat = stored.seat_at(guests.returning(request), pk)
        return show(request, stored.view_for(seat)) if seat else _missing(request, pk)

    return found


def _missing(request: HttpRequest, pk: int) -> HttpResponse:
    """It says the same of a game that is deleted and of somebody else's."""
    if request.user.is_authenticated:
        detail = str(MISSING)
    elif pk in stored.GUEST_NUMBERS:
        detail = _(
            "This game has been deleted, or it was played in another browser. "
            "If you have kept it in an account, sign in to see it."
        )
    else:
        return redirect_to_login(request.get_full_path())
    return refusal(request, 404, "not_found", _("That game is not here"), detail)


@never_cache  # Back must not bring back a game as it was some turns ago.
@_at_own_game
def game(request: HttpRequest, view: View) -> HttpResponse:
    if request.method == "POST":
        return _act(request, view)
    return _show(request, _page(request, view))


def _page(request: HttpRequest, view: View) -> GamePage:
    """A shared device shows a rack only once its player has asked for it, on this very turn."""
    has_asked = view.is_own_turn and request.GET.get("turn") == str(view.turn)
    return GamePage(view if has_asked else view.for_its_holder, request.GET.get("correct", ""))


def _act(request: HttpRequest, seen: View) -> HttpResponse:
    seen.require_keeper()
    page = _page(request, seen)
    actions = (
        IN_A_MATCH if seen.row.is_dealt else IN_A_CORRECTION if page.asked_to_correct else IN_A_KEPT_GAME
    )
    form_class, service = _action(request, actions)
    form = form_class(request.POST)
    if done := submit(form, service, seen):
        # After a hint, the same player still has the shared device.
        return redirect(request.get_full_path() if done.shares_device and done.turn == seen.turn else seen)
    now = stored.view_for(seen.seat)
    if form["revision"].value() != str(now.row.revision):
        behind = GamePage(now.for_its_holder, is_behind=True)
        return replace_url(_show(request, behind), now.get_absolute_url())
    return _show(request, replace(page, refused=form))


def _action(request: HttpRequest, actions: Actions) -> tuple[Any, Callable[..., View]]:
    do = request.POST.get("do", "")
    if do == "mail":
        return forms.MailForm, partial(reminders.ask, origin=request.build_absolute_uri("/"))
    if action := actions.get("play" if do in (*forms.BUTTONS, "swap") else do):
        return action
    raise BadRequest


def _show(request: HttpRequest, page: GamePage) -> HttpResponse:
    context = {"page": page, "view": page.view, "game": page.view.shown}
    return render(request, "scrabble/games/game.html", context)


@require_POST
@_at_own_game
def rematch(request: HttpRequest, view: View) -> HttpResponse:
    try:
        return redirect(starting.rematch(view, request.META["REMOTE_ADDR"]))
    except PuzzleError as error:
        messages.error(request, error.message)
        return redirect(view)


@_at_own_game
def export(request: HttpRequest, view: View) -> HttpResponse:
    return records.download(view)


@guests.welcome
@require_POST
def delete_game(request: HttpRequest, pk: int) -> HttpResponse:
    visitor = guests.returning(request)
    if seat := stored.seat_at(visitor, pk):
        is_cancelled = seat.game.waiting and seat.number == 0
        leaving.leave(seat)
        messages.success(request, _("The game is cancelled.") if is_cancelled else _("The game is deleted."))
    elif isinstance(visitor, AnonymousUser) or stored.is_taken(pk):
        # Otherwise an earlier tap or another tab has deleted it, which is no error.
        return _missing(request, pk)
    return redirect("scrabble:my-games")


# The board page's saved games


@login_required
def on_the_board(request: HttpRequest, pk: int) -> HttpResponse:
    """The board page on a kept game's position. Saving there moves the game on."""
    view = stored.own(player(request), pk, game__is_dealt=False)
    view.require_keeper()
    entry, cgp = view.entry, view.shown.position(view.side).to_cgp()
    query = saving.board_query(entry) | {"cgp": cgp, "stamp": saving.stamp_of(entry, entry.title)}
    return redirect(board_url(query))


@login_required
@require_POST
def save_game(request: HttpRequest) -> HttpResponse:
    user = player(request)
    form = forms.SaveForm(user, request.POST)
    # The stamp of a game that the player has agreed to replace, or else of the one that they are carrying on.
    replaces = request.POST.get("replace") or request.POST.get("stamp", "")
    if saved := submit(form, partial(saving.save_game, replaces=replaces), user):
        return _saving(request, saved=saved[0], stamp=saving.stamp_of(saved[0], form.cleaned_data["name"]))
    name = request.POST.get("name", "").strip()
    other = saving.game_named(user, name) if "name" in form.errors else None
    return _saving(request, errors=form.errors, replace=other and saving.stamp_of(other, name))


def _saving(request: HttpRequest, **outcome: Any) -> HttpResponse:
    typed = {field: request.POST.get(field, "") for field in ("name", "stamp")}
    return render(request, "scrabble/_games.html", typed | outcome)
