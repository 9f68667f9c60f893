"""The page where games are started, and a game's own page. Each button says in `do` what it asks for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.scrabble import records
from puzzlesite.scrabble.forms import USUAL_RULESET
from puzzlesite.scrabble.games import services as saved_games
from puzzlesite.scrabble.games import stored
from puzzlesite.scrabble.games.stored import Game
from puzzlesite.scrabble.kept import services as kept
from puzzlesite.scrabble.matches import services as matches
from puzzlesite.scrabble.play.display import GamePage
from puzzlesite.scrabble.play.forms import (
    CorrectionForm,
    EntryForm,
    ImportForm,
    KeepForm,
    MatchForm,
    MoveForm,
    TurnForm,
)

Actions = dict[str, tuple[Any, Callable[..., Game]]]

GAMES_LISTED = 12
OTHER_MOVES = ("pass", "swap", "withdraw")  # They go the way of a play.
STARTS: Actions = {
    "match": (MatchForm, matches.start),
    "keep": (KeepForm, kept.start),
    "import": (ImportForm, kept.bring_in),
}
IN_A_MATCH: Actions = {
    "play": (MoveForm, matches.move),
    "hint": (TurnForm, matches.take_hint),
    "hurry": (forms.Form, matches.hurry),
    "resign": (forms.Form, matches.resign),
}
IN_A_KEPT_GAME: Actions = {
    "play": (EntryForm, kept.enter),
    "take-back": (TurnForm, kept.take_back),
    "end": (forms.Form, kept.end),
    "reopen": (forms.Form, partial(kept.end, finished=False)),
}
IN_A_CORRECTION: Actions = IN_A_KEPT_GAME | {"play": (CorrectionForm, kept.correct)}


@login_required
def lobby(request: HttpRequest) -> HttpResponse:
    user = player(request)
    games = stored.of(user).defer("lines")
    last = games.exclude(level=0).first()
    usual = {"level": last.level if last else matches.DEFAULT_LEVEL} | USUAL_RULESET.of(request)
    starts = {do: form(user, auto_id=f"{do}_%s", initial=usual) for do, (form, _start) in STARTS.items()}
    # A record comes from elsewhere, and is nearly always of Scrabble.
    starts["import"].initial = {}
    if request.method == "POST":
        do, (form, start) = request.POST.get("do", ""), _action(request, STARTS)
        starts[do] = form(user, request.POST, request.FILES, auto_id=f"{do}_%s")
        if started := submit(starts[do], start, user):
            response = redirect(started)
            USUAL_RULESET.keep(request, response, {"ruleset": started.engine.rules.code})
            return response
    listed = games.order_by("finished", *stored.LATEST_FIRST)
    page = Paginator(listed, GAMES_LISTED).get_page(request.GET.get("page"))
    return render(
        request, "scrabble/games/lobby.html", {"starts": starts, "page": page, "levels": matches.LEVELS}
    )


@login_required
def game(request: HttpRequest, pk: int) -> HttpResponse:
    page = GamePage(stored.own(player(request), pk), request.GET.get("correct", ""))
    if request.method == "POST":
        return _act(request, page)
    if request.GET.get("since") == str(page.game.revision):
        return HttpResponse(status=204)
    return _show(request, page)


def _act(request: HttpRequest, page: GamePage) -> HttpResponse:
    before = page.game
    actions = IN_A_MATCH if before.level else IN_A_CORRECTION if page.correcting else IN_A_KEPT_GAME
    form_class, service = _action(request, actions)
    form = form_class(request.POST)
    if "turn" in form.fields and form["turn"].value() != str(before.turn):
        return _show(request, GamePage(before, is_behind=True))
    if submit(form, service, before):
        return redirect(before)
    return _show(request, GamePage(before, page.asked_to_correct, refused=form))


def _action(request: HttpRequest, actions: Actions) -> tuple[Any, Callable[..., Game]]:
    do = request.POST.get("do", "")
    if action := actions.get("play" if do in OTHER_MOVES else do):
        return action
    raise BadRequest


def _show(request: HttpRequest, page: GamePage) -> HttpResponse:
    response = render(request, "scrabble/games/game.html", {"page": page, "game": page.game})
    # Back must not bring back the game as it was some turns ago.
    response["Cache-Control"] = "no-store"
    return response


@login_required
def export(request: HttpRequest, pk: int) -> HttpResponse:
    return records.download(stored.own(player(request), pk))


@login_required
def on_the_board(request: HttpRequest, pk: int) -> HttpResponse:
    """The board page on a kept game's position. Saving there moves the game on."""
    kept_game = stored.own(player(request), pk, stored.GAME)
    entry, cgp = kept_game.entry, kept_game.position.to_cgp()
    query = saved_games.board_query(entry) | {"cgp": cgp, "stamp": saved_games.stamp_of(entry, entry.title)}
    return redirect(reverse("scrabble:board", query=query))
