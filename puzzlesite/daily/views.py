from datetime import date
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.daily import oversight, services
from puzzlesite.daily.attempts import WordError
from puzzlesite.daily.forms import BarForm, MoveForm
from puzzlesite.daily.models import BarredWord
from solver.errors import PuzzleError


@login_required
@never_cache
def play(request: HttpRequest, day: date, game: str) -> HttpResponse:
    feedback = _act(request, day, game) if request.method == "POST" else {}
    attempt = services.attempt_at(request.user, day, game)
    if request.method == "POST" and attempt.finished:
        return HttpResponseClientRefresh() if "HX-Request" in request.headers else redirect(attempt.puzzle)
    form = MoveForm(initial={"move": request.POST.get("move")} if "refusal" in feedback else None)
    return render(request, f"{game}/daily.html", {"attempt": attempt, "form": form, **feedback})


def _act(request: HttpRequest, day: date, game: str) -> dict[str, Any]:
    """Take a hint, give up or make a move; and say what the page should show about it."""
    user, form = player(request), MoveForm(request.POST)
    try:
        if "hint" in request.POST:
            return {"hint": services.hint(user, day, game)}
        if "reveal" in request.POST:
            return {"revealed": services.reveal(user, day, game)}
        if not form.is_valid():
            return {"refusal": form.errors["move"][0]}
        return {"marked": services.play(user, day, game, form.cleaned_data["move"])}
    except PuzzleError as error:
        return {"refusal": error.message, "reportable": isinstance(error, WordError) and error.word}


@staff_required
def tomorrow(request: HttpRequest) -> HttpResponse:
    form = BarForm(request.POST or None)
    if submit(form, oversight.bar):
        return redirect("daily:tomorrow")
    context = {
        "attempts": oversight.preview(player(request)),
        "barred": BarredWord.objects.all(),
        "form": form,
    }
    return render(request, "daily/tomorrow.html", context)


@staff_required
@require_POST
def redraw(request: HttpRequest, game: str) -> HttpResponse:
    try:
        oversight.redraw(player(request), game)
    except PuzzleError as error:
        messages.error(request, error.message)
    return redirect("daily:tomorrow")


@staff_required
@require_POST
def unbar(request: HttpRequest, pk: int) -> HttpResponse:
    BarredWord.objects.filter(pk=pk).delete()
    return redirect("daily:tomorrow")
