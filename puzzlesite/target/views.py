from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.target import entries, services
from puzzlesite.target.display import SharedGrid
from puzzlesite.target.forms import KeptWordsForm, TargetForm


def solve(request: HttpRequest) -> HttpResponse:
    """A guest's words are in the address. A user's are kept, and any in the address are added to them."""
    user, form = request.user, TargetForm.from_query(request)
    solved = submit(form, services.solve, user)
    query, to_keep = request.GET, None
    if solved and user.is_authenticated:
        if not entries.is_reopened(user, solved, request.get_full_path()):
            to_keep = solved.request | {"found": "", "add": " ".join(solved.found)}
            solved = entries.resume(user, solved)
        query, words = QueryDict(urlencode(form.grid_query)), " ".join(solved.found)
        box = {"found": words, "shown": words, "shown_for": solved.solution.grid.puzzle}
        form = KeptWordsForm(user, form.grid_query | box)
    context = {
        "form": form,
        "solved": solved,
        "query": query,
        "to_keep": to_keep,
        "shared": solved and SharedGrid(solved),
    }
    return render(request, "target/solve.html", context)


@login_required
@require_POST
def keep_words(request: HttpRequest) -> HttpResponse:
    user = player(request)
    form = KeptWordsForm(user, request.GET.dict() | request.POST.dict())
    if not submit(form, entries.keep_edits, user):
        return render(request, "target/solve.html", {"form": form})
    if "nudged" in request.POST:
        query = form.grid_query | {"nudged": form.cleaned_data["found"]}
        return redirect(reverse("target:solve", query=query, fragment="nudge"))
    return redirect(reverse("target:solve", query=form.grid_query, fragment="hints"))
