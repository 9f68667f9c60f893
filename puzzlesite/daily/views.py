from collections.abc import Callable
from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts import guests
from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.daily import oversight, practice, services
from puzzlesite.daily.attempts import Attempt, WordError
from puzzlesite.daily.forms import BarForm, EditionForm, MoveForm, OpenedForm
from puzzlesite.daily.models import BarredWord, Puzzle
from solver.errors import PuzzleError


@never_cache
@guests.welcome
def play(request: HttpRequest, day: date, game: str) -> HttpResponse:
    return _play(
        request, services.puzzle_on(guests.onlooker(request), day, game, EditionForm.asked_in(request))
    )


def shared(request: HttpRequest, day: date, game: str) -> HttpResponse:
    """A friend's link may be to a day that has not begun here."""
    address = reverse(
        "daily:play", args=[min(day, services.today_for(request.user)), game], query=_edition(request)
    )
    return redirect(address)


def _edition(request: HttpRequest) -> dict[str, str]:
    """As a query, for a redirect that keeps to the same puzzles."""
    language = EditionForm.asked_in(request)
    return {"language": language} if language else {}


def _back_to_tomorrow(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("daily:tomorrow", query=_edition(request)))


@require_POST
@guests.welcome
def begin_practice(request: HttpRequest, game: str) -> HttpResponse:
    try:
        return redirect(practice.begin(guests.player(request), game, EditionForm.asked_in(request)).puzzle)
    except PuzzleError as error:
        messages.error(request, error.message)
        return redirect("today:today")


@never_cache
@guests.welcome
def practise(request: HttpRequest, pk: int) -> HttpResponse:
    return _play(request, practice.puzzle_of(guests.onlooker(request), pk))


def _play(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    feedback = _act(request, puzzle) if request.method == "POST" else {}
    visitor = guests.onlooker(request)
    attempt = services.attempt_at(visitor, puzzle)
    late = puzzle.date and not services.in_time(visitor, attempt)
    return _show(request, attempt, feedback | {"day": puzzle.date, "late": late})


def _act(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    """Take a hint, give up or make a move; and say what the page should show about it."""
    form, opened = MoveForm(request.POST), OpenedForm(request.POST)
    opened_on = opened.cleaned_data["opened_on"] if opened.is_valid() else None

    def change(act: Callable[[Attempt], Any]) -> Any:
        return services.change(guests.player(request), puzzle, act, opened_on)

    try:
        if "hint" in request.POST:
            return {"hint": change(Attempt.take_hint)}
        if "reveal" in request.POST:
            return {"revealed": change(Attempt.reveal)}
        if not form.is_valid():
            return {"refusal": form.errors["move"][0]}
        return {"marked": change(lambda attempt: attempt.play(form.cleaned_data["move"]))}
    except PuzzleError as error:
        return {"refusal": error.message, "reportable": isinstance(error, WordError) and error.word}


def _show(request: HttpRequest, attempt: Attempt, context: dict[str, Any]) -> HttpResponse:
    if request.method == "POST" and attempt.finished:
        return redirect(f"{attempt.puzzle.get_absolute_url()}#result")
    if attempt.hints and context.get("hint") == attempt.hints[-1]["text"]:
        return redirect(f"{attempt.puzzle.get_absolute_url()}#hints")
    form = MoveForm(initial={"move": request.POST.get("move")} if "refusal" in context else None)
    shown = {"attempt": attempt, "form": form, "words_in": attempt.book.language}
    return render(request, f"{attempt.game}/daily.html", context | shown)


@staff_required
def tomorrow(request: HttpRequest) -> HttpResponse:
    form = BarForm(request.POST or None)
    if submit(form, oversight.bar):
        return _back_to_tomorrow(request)
    attempts = oversight.preview(player(request), EditionForm.asked_in(request))
    context = {
        "day": oversight.tomorrow(player(request)),
        "puzzles": [(attempt, oversight.lists_of(attempt)) for attempt in attempts],
        "barred": BarredWord.objects.all(),
        "form": form,
    }
    return render(request, "daily/tomorrow.html", context)


@staff_required
@require_POST
def redraw(request: HttpRequest, game: str) -> HttpResponse:
    try:
        oversight.redraw(player(request), game, EditionForm.asked_in(request))
    except PuzzleError as error:
        messages.error(request, error.message)
    return _back_to_tomorrow(request)


@staff_required
@require_POST
def unbar(request: HttpRequest, pk: int) -> HttpResponse:
    BarredWord.objects.filter(pk=pk).delete()
    return _back_to_tomorrow(request)
