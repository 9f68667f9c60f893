from datetime import date
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.daily import oversight, services
from puzzlesite.daily.attempts import WordError
from puzzlesite.daily.forms import BarForm, MoveForm, OpenedForm
from puzzlesite.daily.models import BarredWord
from solver.errors import PuzzleError


@login_required
@never_cache
def play(request: HttpRequest, day: date, game: str) -> HttpResponse:
    user, posted = player(request), request.method == "POST"
    feedback = _act(request, day, game) if posted else {}
    attempt = services.attempt_at(user, day, game)
    if posted and attempt.finished:
        return redirect(f"{attempt.puzzle.get_absolute_url()}#result")
    if attempt.hints and feedback.get("hint") == attempt.hints[-1]["text"]:
        return redirect(f"{attempt.puzzle.get_absolute_url()}#hints")
    context = {
        "attempt": attempt,
        "form": MoveForm(initial={"move": request.POST.get("move")} if "refusal" in feedback else None),
        "late": not services.in_time(user, attempt.puzzle),
    }
    return render(request, f"{game}/daily.html", context | feedback)


def _act(request: HttpRequest, day: date, game: str) -> dict[str, Any]:
    """Take a hint, give up or make a move; and say what the page should show about it."""
    user, form, opened = player(request), MoveForm(request.POST), OpenedForm(request.POST)
    opened_on = opened.cleaned_data["opened_on"] if opened.is_valid() else None
    try:
        if "hint" in request.POST:
            return {"hint": services.hint(user, day, game, opened_on)}
        if "reveal" in request.POST:
            return {"revealed": services.reveal(user, day, game)}
        if not form.is_valid():
            return {"refusal": form.errors["move"][0]}
        return {"marked": services.play(user, day, game, form.cleaned_data["move"], opened_on)}
    except PuzzleError as error:
        return {"refusal": error.message, "reportable": isinstance(error, WordError) and error.word}


@staff_required
def tomorrow(request: HttpRequest) -> HttpResponse:
    form = BarForm(request.POST or None)
    if submit(form, oversight.bar):
        return redirect("daily:tomorrow")
    attempts = oversight.preview(player(request))
    context = {
        "day": attempts[0].puzzle.date,
        "puzzles": [(attempt, oversight.lists_of(attempt)) for attempt in attempts],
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
