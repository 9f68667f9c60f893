import json
from collections.abc import Callable, Sequence
from functools import partial

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.finder import services
from puzzlesite.finder.forms import ChoiceOfDictionary, FinderForm, JudgeForm
from puzzlesite.study.decks import display
from puzzlesite.study.decks.forms import DestinationForm
from puzzlesite.study.decks.services import Added
from solver.lexicon.finder import Match

WORDS_A_PAGE = 200
SHORT_LENGTHS = (2, 3)


def find(request: HttpRequest, refused: DestinationForm | None = None) -> HttpResponse:
    form = FinderForm.from_query(request)
    found = submit(form, services.find, request.user)
    page = found and Paginator(found.matches, WORDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "found": found, "page": page, **_folded(page or [])}
    return render(request, "finder/find.html", context | {"destination": refused or _destination(request)})


def _folded(matches: Sequence[Match]) -> dict[str, list[Match]]:
    """Words that may offend are listed apart, for those who ask."""
    return {
        "matches": [match for match in matches if not match.offensive],
        "offensive": [match for match in matches if match.offensive],
    }


def one_word(request: HttpRequest, word: str, refused: DestinationForm | None = None) -> HttpResponse:
    form = ChoiceOfDictionary(request.user, request.GET)
    described = submit(form, services.describe, request.user, word)
    context = {
        "form": form,
        "word": word,
        "described": described,
        "words_in": described and described.book.language,
    }
    return render(request, "finder/word.html", context | {"destination": refused or _destination(request)})


def short_words(request: HttpRequest, length: int) -> HttpResponse:
    if length not in SHORT_LENGTHS:
        raise Http404
    form = ChoiceOfDictionary(request.user, request.GET)
    found = submit(form, lambda **chosen: services.find(request.user, pattern="?" * length, **chosen))
    listed = found.matches[: services.MOST_LISTED] if found else []
    context = {"form": form, "length": length, "lengths": SHORT_LENGTHS, "found": found, **_folded(listed)}
    return render(request, "finder/short_words.html", context)


def judge(request: HttpRequest) -> HttpResponse:
    form = JudgeForm.from_query(request)
    return render(
        request, "finder/judge.html", {"form": form, "judged": submit(form, services.judge, request.user)}
    )


def club_judge(request: HttpRequest) -> HttpResponse:
    """Its script asks the API for each ruling, so that no challenge reaches the address."""
    form = ChoiceOfDictionary(request.user, request.GET)
    submit(form, services.choose, request.user)
    return render(request, "finder/club.html", {"form": form, "most_typed": services.MAX_JUDGED_TYPED})


def club_worker(request: HttpRequest) -> HttpResponse:
    """A service worker looks after only the pages in its own folder, so it cannot be a static file."""
    script = f"importScripts({json.dumps(static('finder/club-worker.js'))});"
    return HttpResponse(script, content_type="text/javascript")


@login_required
@require_POST
def drill_search(request: HttpRequest) -> HttpResponse:
    asked = FinderForm(request.user, request.GET)
    if refused := _add(request, asked, services.drill_search):
        return find(request, refused)
    return redirect(reverse("finder:find", query=request.GET))


@login_required
@require_POST
def drill_word(request: HttpRequest, word: str) -> HttpResponse:
    asked = ChoiceOfDictionary(request.user, request.GET)
    if refused := _add(request, asked, partial(services.drill_word, word=word)):
        return one_word(request, word, refused)
    return redirect(reverse("finder:word", args=[word], query=request.GET))


def _add(request: HttpRequest, asked: forms.Form, service: Callable[..., Added]) -> DestinationForm | None:
    """Add what the address asks for to the deck that the form names. A refusal comes back on the form."""
    form = DestinationForm(player(request), request.POST)
    added = submit(asked, lambda **query: submit(form, partial(service, player(request), **query)))
    if not added:
        return form
    display.tell(request, added)
    return None


def _destination(request: HttpRequest) -> DestinationForm | None:
    return DestinationForm(player(request)) if request.user.is_authenticated else None
