from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from puzzlesite.accounts import guests
from puzzlesite.accounts.languages import COOKIE, of_request
from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import staff_required
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.fields import language_menu
from puzzlesite.languages import services
from puzzlesite.languages.forms import AddForm, ChoiceForm
from solver.errors import PuzzleError

YEAR = timedelta(days=365)


def chooser(request: HttpRequest) -> dict[str, Any]:
    """No form, if there is nothing to choose."""
    has_choice = of_request() or language_menu()
    return {
        "form": ChoiceForm(initial={"language": of_request()}) if has_choice else None,
        "request": request,
    }


@require_POST
@guests.welcome
def choose(request: HttpRequest) -> HttpResponse:
    onward, form = request.POST.get("next", ""), ChoiceForm(request.POST)
    reply = redirect(
        onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else "/"
    )
    language = form.cleaned_data["language"] if form.is_valid() else of_request()
    try:
        if isinstance(request.user, User):
            services.choose(request.user, language)
        else:
            lookup.require_language(language)
            reply.set_cookie(COOKIE, language, YEAR, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")
    except PuzzleError as error:
        messages.error(request, error.message)
    return reply


@staff_required
def add(request: HttpRequest) -> HttpResponse:
    form = AddForm(request.POST or None)
    if job := submit(form, services.start_adding, player(request)):
        return redirect(job)
    return render(request, "languages/add.html", {"offers": services.offers(), "form": form})
