from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.scrabble.forms import RulesForm
from puzzlesite.scrabble.leaves import services
from puzzlesite.scrabble.leaves.forms import LearningForm


def leave_values(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.user, request.GET)
    context = {"form": form, "in_use": submit(form, services.in_use, request.user)}
    return render(request, "scrabble/leaves.html", context)


@staff_required
def learn_leaves(request: HttpRequest) -> HttpResponse:
    form = LearningForm(request.user, request.POST or None, initial=request.GET.dict())
    job = submit(form, services.learn, player(request))
    return redirect(job) if job else render(request, "scrabble/learn.html", {"form": form})
