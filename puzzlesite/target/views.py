from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzlesite.core.forms import submit
from puzzlesite.target import services
from puzzlesite.target.forms import TargetForm


def solve(request: HttpRequest) -> HttpResponse:
    form = TargetForm(request.user, request.GET or None)
    solved = submit(form, services.solve, request.user)
    if solved:
        form = TargetForm(request.user, request.GET.dict() | {"size": solved.request["size"]})
    return render(request, "target/solve.html", {"form": form, "solved": solved})
