"""Leaving a word out of a player's advice or adding one, and undoing that, from any helper's page."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts import guests
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import unless_gone
from puzzlesite.dictionaries.models import OwnWord
from puzzlesite.reports import own_words
from puzzlesite.reports.forms import OwnWordForm
from puzzlesite.reports.services import MAX_WORD

TYPED = "own word typed"
FIELDS = ("refused-word", "accepted-word")


@require_POST
@guests.welcome
def refuse(request: HttpRequest) -> HttpResponse:
    said = _("We will stop suggesting “%s”. You can undo that under “My game refused a word”.")
    return _keep(request, own_words.refuse, said)


@require_POST
@guests.welcome
def accept(request: HttpRequest) -> HttpResponse:
    said = _("We can now suggest “%s”. You can undo that under “My game accepts a word”.")
    return _keep(request, own_words.accept, said)


def _keep(request: HttpRequest, service: Callable[..., OwnWord], said: str) -> HttpResponse:
    form = OwnWordForm(request.POST)
    if own := submit(form, lambda **asked: service(guests.player(request), **asked)):
        messages.success(request, said % own.word)
    else:
        # A word that was typed gets its error beside the field, and not at the top of the page.
        field = request.POST.get("field", "")
        request.session[TYPED] = request.POST.get("word", "")[:MAX_WORD]
        messages.error(
            request, str(next(iter(form.errors.values()))[0]), extra_tags=field if field in FIELDS else ""
        )
    return _back(request)


@require_POST
@guests.welcome
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    if own := unless_gone(own_words.all_of(guests.returning(request)), pk=pk):
        said = _("We will stop suggesting “%s”.") if own.accepted else _("We can suggest “%s” again.")
        messages.success(request, said % own.word)
        own.delete()
    return _back(request)


def _back(request: HttpRequest) -> HttpResponse:
    """A helper's address changes as it is used, so only the browser knows where the player is."""
    page = request.headers.get("Referer", "")
    return redirect(page if url_has_allowed_host_and_scheme(page, request.get_host()) else "today:today")
