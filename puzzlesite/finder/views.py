from collections.abc import Sequence

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from puzzlesite.core.forms import submit
from puzzlesite.finder import services
from puzzlesite.finder.forms import ChoiceOfDictionary, FinderForm, JudgeForm
from solver.lexicon.finder import Match

WORDS_A_PAGE = 200
SHORT_LENGTHS = (2, 3)


def find(request: HttpRequest) -> HttpResponse:
    form = FinderForm.from_query(request)
    found = submit(form, services.find, request.user)
    page = found and Paginator(found.matches, WORDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "found": found, "page": page, **_folded(page or [])}
    return render(request, "finder/find.html", context)


def _folded(matches: Sequence[Match]) -> dict[str, list[Match]]:
    """Words that may offend are listed apart, for those who ask."""
    return {
        "matches": [match for match in matches if not match.offensive],
        "offensive": [match for match in matches if match.offensive],
    }


def word(request: HttpRequest, word: str) -> HttpResponse:
    form = ChoiceOfDictionary(request.user, request.GET)
    described = submit(form, services.describe, request.user, word)
    return render(request, "finder/word.html", {"form": form, "word": word, "described": described})


def short_words(request: HttpRequest, length: int) -> HttpResponse:
    if length not in SHORT_LENGTHS:
        raise Http404
    form = ChoiceOfDictionary(request.user, request.GET)
    found = submit(form, lambda **chosen: services.find(request.user, pattern="?" * length, **chosen))
    listed = found.matches[: services.MOST_LISTED] if found else []
    context = {"form": form, "length": length, "found": found, **_folded(listed)}
    return render(request, "finder/short_words.html", context)


def judge(request: HttpRequest) -> HttpResponse:
    form = JudgeForm.from_query(request)
    return render(
        request, "finder/judge.html", {"form": form, "judged": submit(form, services.judge, request.user)}
    )
