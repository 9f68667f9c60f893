from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import asked, submit
from puzzlesite.core.pages import staff_required
from puzzlesite.history import services as history
from puzzlesite.history.models import Entry
from puzzlesite.scrabble import entries, examples, leaves, racks, reviews
from puzzlesite.scrabble.boardpage import BoardPage
from puzzlesite.scrabble.forms import LearningForm, RackForm, ReviewForm, RulesForm, SaveForm
from puzzlesite.scrabble.reviewpage import ReviewPage

REVIEWS_LISTED = 20


def rack(request: HttpRequest) -> HttpResponse:
    form = RackForm(request.user, asked(request, RackForm))
    solved = submit(form, racks.solve, request.user)
    return render(request, "scrabble/rack.html", {"form": form, "solved": solved})


@vary_on_headers("HX-Request")
def board(request: HttpRequest) -> HttpResponse:
    page = BoardPage(request.user, request.GET)
    context = {"page": page, "table": page.table, "listing": page.listing}
    if "HX-Request" not in request.headers:
        games = entries.games(player(request)) if request.user.is_authenticated else None
        extras = {"games": games, "name": page.name, "stamp": page.stamp, "example": examples.POSITION}
        return render(request, "scrabble/board.html", context | extras)
    response = render(request, "scrabble/_live.html", context | {"typing": "typing" in request.GET})
    return replace_url(response, reverse("scrabble:board", query=page.query if page.sound else request.GET))


@login_required
@require_POST
def save_game(request: HttpRequest) -> HttpResponse:
    user = player(request)
    form = SaveForm(user, request.POST)
    # The stamp of a game that the player has agreed to replace, or else of the one that they are carrying on.
    replaces = request.POST.get("replace") or request.POST.get("stamp", "")
    if saved := submit(form, partial(entries.save_game, replaces=replaces), user):
        return _games(request, saved=True, stamp=entries.stamp_of(saved[0], form.cleaned_data["name"]))
    name = request.POST.get("name", "").strip()
    other = entries.game_named(user, name) if "name" in form.errors else None
    return _games(request, errors=form.errors, replace=other and entries.stamp_of(other, name))


@login_required
@require_POST
def delete_game(request: HttpRequest, pk: int) -> HttpResponse:
    deleted, _kinds = entries.games(player(request)).filter(pk=pk).delete()
    # A game that is gone already is no error, but an entry that is not the player's game is.
    if not deleted and Entry.objects.filter(pk=pk).exists():
        raise Http404
    return _games(request)


def _games(request: HttpRequest, **outcome: Any) -> HttpResponse:
    typed = {field: request.POST.get(field, "") for field in ("name", "stamp")}
    return render(
        request, "scrabble/_games.html", {"games": entries.games(player(request))} | typed | outcome
    )


@login_required
def review_list(request: HttpRequest) -> HttpResponse:
    user = player(request)
    example = {"text": examples.RECORD} if "example" in request.GET else None
    form = ReviewForm(user, request.POST or None, request.FILES or None, initial=example)
    if job := submit(form, reviews.start, user):
        return redirect("scrabble:review-job", job.pk)
    kept = Paginator(history.entries(user, reviews.REVIEW).defer("data"), REVIEWS_LISTED)
    return render(
        request, "scrabble/reviews.html", {"form": form, "page": kept.get_page(request.GET.get("page"))}
    )


@login_required
def review_job(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = get_object_or_404(player(request).jobs, pk=pk, kind=reviews.REVIEW_JOB.name)
    if job.result and "url" in job.result:
        return redirect(job.result["url"])
    return render(request, "scrabble/review_job.html", {"job": job})


@login_required
def review(request: HttpRequest, pk: int) -> HttpResponse:
    entry = get_object_or_404(history.entries(player(request), reviews.REVIEW), pk=pk)
    turns = Paginator(entry.data["turns"], 1).get_page(request.GET.get("turn"))
    page = ReviewPage(entry, turns.number, request.GET.get("show", ""))
    return render(
        request, "scrabble/review.html", {"entry": entry, "page": page, "turn": page.turn, "turns": turns}
    )


def leave_values(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.user, request.GET)
    context = {"form": form, "in_use": submit(form, leaves.in_use, request.user)}
    return render(request, "scrabble/leaves.html", context)


@staff_required
def learn_leaves(request: HttpRequest) -> HttpResponse:
    form = LearningForm(request.user, request.POST or None, initial=request.GET.dict())
    job = submit(form, leaves.learn, player(request))
    return redirect(job) if job else render(request, "scrabble/learn.html", {"form": form})
