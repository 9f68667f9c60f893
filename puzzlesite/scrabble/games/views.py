from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.history.models import Entry
from puzzlesite.scrabble.games import services
from puzzlesite.scrabble.games.forms import SaveForm


@login_required
@require_POST
def save_game(request: HttpRequest) -> HttpResponse:
    user = player(request)
    form = SaveForm(user, request.POST)
    # The stamp of a game that the player has agreed to replace, or else of the one that they are carrying on.
    replaces = request.POST.get("replace") or request.POST.get("stamp", "")
    if saved := submit(form, partial(services.save_game, replaces=replaces), user):
        return _games(request, saved=True, stamp=services.stamp_of(saved[0], form.cleaned_data["name"]))
    name = request.POST.get("name", "").strip()
    other = services.game_named(user, name) if "name" in form.errors else None
    return _games(request, errors=form.errors, replace=other and services.stamp_of(other, name))


@login_required
@require_POST
def delete_game(request: HttpRequest, pk: int) -> HttpResponse:
    deleted, _kinds = services.games(player(request)).filter(pk=pk).delete()
    # A game that is gone already is no error, but an entry that is not the player's game is.
    if not deleted and Entry.objects.filter(pk=pk).exists():
        raise Http404
    return _games(request)


def _games(request: HttpRequest, **outcome: Any) -> HttpResponse:
    typed = {field: request.POST.get(field, "") for field in ("name", "stamp")}
    return render(
        request, "scrabble/_games.html", {"games": services.games(player(request))} | typed | outcome
    )
