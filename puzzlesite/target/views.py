from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.target import entries, services
from puzzlesite.target.display import SharedGrid, settings_line
from puzzlesite.target.forms import BeeForm, GridForm, KeptBeeForm, KeptTargetForm, TargetForm


@dataclass(frozen=True)
class Page:
    route: str
    words_route: str
    template: str
    form: type[GridForm]
    kept_form: type[GridForm]


TARGET = Page("target:solve", "target:words", "target/solve.html", TargetForm, KeptTargetForm)
BEE = Page("target:bee", "target:bee-words", "bee/solve.html", BeeForm, KeptBeeForm)


def target(request: HttpRequest) -> HttpResponse:
    """Links that people have shared ask this address for a Spelling Bee, with `repeats`."""
    is_bee = forms.CheckboxInput().value_from_datadict(request.GET, request.FILES, "repeats")
    return _solve(request, BEE if is_bee else TARGET)


def bee(request: HttpRequest) -> HttpResponse:
    return _solve(request, BEE)


@login_required
@require_POST
def keep_target_words(request: HttpRequest) -> HttpResponse:
    return _keep_words(request, TARGET)


@login_required
@require_POST
def keep_bee_words(request: HttpRequest) -> HttpResponse:
    return _keep_words(request, BEE)


def _solve(request: HttpRequest, page: Page) -> HttpResponse:
    """A guest's words are in the address. A user's are kept, and any in the address are added to them."""
    user, form = request.user, page.form.from_query(request)
    solved = submit(form, services.solve, user)
    query, to_keep = request.GET, None
    if solved and user.is_authenticated:
        if not entries.is_reopened(user, solved, request.get_full_path()):
            to_keep = solved.request | {"found": "", "add": " ".join(solved.found)}
            solved = entries.resume(user, solved)
        query, words = QueryDict(urlencode(form.grid_query)), " ".join(solved.found)
        box = {"found": words, "shown": words, "shown_for": solved.solution.grid.puzzle}
        form = page.kept_form(user, form.grid_query | box)
    return _show(request, page, form, solved, query=query, to_keep=to_keep)


def _keep_words(request: HttpRequest, page: Page) -> HttpResponse:
    user = player(request)
    form = page.kept_form(user, request.GET.dict() | request.POST.dict())
    if not submit(form, entries.keep_edits, user):
        return _show(request, page, form)
    if "nudged" in request.POST:
        query = form.grid_query | {"nudged": form.cleaned_data["found"]}
        return redirect(reverse(page.route, query=query, fragment="nudge"))
    return redirect(reverse(page.route, query=form.grid_query))


def _show(
    request: HttpRequest, page: Page, form: GridForm, solved: services.Solved | None = None, **more: Any
) -> HttpResponse:
    context = {
        "page": page,
        "form": form,
        "solved": solved,
        "words_in": solved and solved.book.language,
        "settings": settings_line(form, solved),
        "shared": solved and SharedGrid(solved),
    }
    return render(request, page.template, context | more)
