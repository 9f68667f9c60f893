from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from solver.wordlists.builtin import notices


def today(request: HttpRequest) -> HttpResponse:
    return render(request, "today/today.html")


def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "today/help.html", {"notices": notices()})
