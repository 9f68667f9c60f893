from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from puzzlesite.accounts import guests
from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble import examples
from puzzlesite.scrabble.games.services import stored
from puzzlesite.scrabble.reviews import services
from puzzlesite.scrabble.reviews.display import ReviewPage
from puzzlesite.scrabble.reviews.forms import ReviewForm, SeatForm
from puzzlesite.scrabble.reviews.kept import KeptReview
from solver.errors import PuzzleError

REVIEWS_LISTED = 10
GAMES_OFFERED = 3


@login_required
def review_list(request: HttpRequest) -> HttpResponse:
    user = player(request)
    example = {"text": examples.RECORD} if "example" in request.GET else None
    form = ReviewForm(user, request.POST or None, request.FILES or None, initial=example)
    if job := submit(form, services.start, user):
        return redirect("scrabble:review-job", job.pk)
    page = Paginator(history.entries(user, services.REVIEW), REVIEWS_LISTED).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "seats": services.unreviewed(user)[:GAMES_OFFERED]}
    return render(request, "scrabble/reviews/list.html", context)


@login_required
def review_job(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = get_object_or_404(player(request).jobs, pk=pk, kind=services.REVIEW_JOB.name)
    if job.result and "url" in job.result:
        return redirect(job.result["url"])
    return render(request, "scrabble/reviews/job.html", {"job": job})


@login_required
def review(request: HttpRequest, pk: int) -> HttpResponse:
    return _show(request, services.own(player(request), pk), is_own=True)


def shared_review(request: HttpRequest, token: UUID) -> HttpResponse:
    response = _show(request, services.shared(token), is_own=False)
    response["X-Robots-Tag"] = "noindex"
    return response


def unkept_review(request: HttpRequest, pk: int) -> HttpResponse:
    view = stored.own(guests.onlooker(request), pk, game__is_dealt=True)
    try:
        return _show(request, services.unkept(view), is_own=False, game_url=view.get_absolute_url())
    except PuzzleError as error:
        messages.error(request, error.message)
        return redirect(view)


def _show(request: HttpRequest, entry: Entry, *, is_own: bool, game_url: str = "") -> HttpResponse:
    turns = Paginator(entry.data["turns"], 1).get_page(request.GET.get("turn"))
    page = ReviewPage(KeptReview(entry), is_own, turns.number, request.GET.get("show", ""))
    context = {"entry": entry, "review": page.review, "page": page, "turn": page.turn, "turns": turns}
    return render(request, "scrabble/reviews/review.html", context | {"game_url": game_url})


@login_required
@require_POST
def choose_seat(request: HttpRequest, pk: int) -> HttpResponse:
    entry, form = services.own(player(request), pk), SeatForm(request.POST)
    if not submit(form, services.choose_seat, entry):
        messages.error(request, " ".join(map(str, form.errors["seat"])))
    return redirect(entry)


@login_required
@require_POST
def deepen(request: HttpRequest, pk: int) -> HttpResponse:
    entry = services.own(player(request), pk)
    return _begin(request, partial(services.deepen, player(request), entry), entry)


@login_required
@require_POST
def review_game(request: HttpRequest, pk: int) -> HttpResponse:
    view = stored.own(player(request), pk)
    return _begin(request, partial(services.of_game, view), view)


def _begin(request: HttpRequest, start: Callable[[], Job], back_to: Entry | stored.View) -> HttpResponse:
    try:
        return redirect("scrabble:review-job", start().pk)
    except PuzzleError as error:
        messages.error(request, error.message)
        return redirect(back_to.get_absolute_url())


@login_required
@require_POST
def link(request: HttpRequest, pk: int) -> HttpResponse:
    entry = services.own(player(request), pk)
    try:
        (services.stop_sharing if "stop" in request.POST else services.share)(entry)
    except PuzzleError as error:
        messages.error(request, error.message)
    came_from = request.POST.get("next", "")
    back = came_from if url_has_allowed_host_and_scheme(came_from, None) else entry.get_absolute_url()
    return HttpResponseRedirect(f"{back}#link")
