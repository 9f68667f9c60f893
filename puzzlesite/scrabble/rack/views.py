from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzlesite.core.forms import asked, submit
from puzzlesite.scrabble.rack import services
from puzzlesite.scrabble.rack.forms import RackForm


def rack(request: HttpRequest) -> HttpResponse:
    form = RackForm(request.user, asked(request, RackForm))
    solved = submit(form, services.solve, request.user)
    return render(request, "scrabble/rack.html", {"form": form, "solved": solved})
