from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from puzzlesite.core.forms import submit
from puzzlesite.finder import services
from puzzlesite.finder.forms import ChoiceOfDictionary, FinderForm, JudgeForm

WORDS_A_PAGE = 200
SHORT_LENGTHS = (2, 3)


def find(request: HttpRequest) -> HttpResponse:
    asked = request.GET.keys() - {"dictionary"}
    form = FinderForm(request.user, request.GET if asked else None, initial=request.GET.dict())
    found = submit(form, services.find, request.user)
    page = found and Paginator(found.matches, WORDS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "finder/find.html", {"form": form, "found": found, "page": page})


def word(request: HttpRequest, word: str) -> HttpResponse:
    form = ChoiceOfDictionary(request.user, request.GET)
    described = submit(form, services.describe, request.user, word)
    return render(request, "finder/word.html", {"form": form, "word": word, "described": described})


def short_words(request: HttpRequest, length: int) -> HttpResponse:
    if length not in SHORT_LENGTHS:
        raise Http404
    form = ChoiceOfDictionary(request.user, request.GET)
    found = submit(form, lambda **chosen: services.find(request.user, pattern="?" * length, **chosen))
    context = {
        "form": form,
        "length": length,
        "found": found,
        "matches": found and found.matches[: services.MOST_LISTED],
    }
    return render(request, "finder/short_words.html", context)


def judge(request: HttpRequest) -> HttpResponse:
    form = JudgeForm(
        request.user, request.GET if "words" in request.GET else None, initial=request.GET.dict()
    )
    return render(
        request, "finder/judge.html", {"form": form, "judged": submit(form, services.judge, request.user)}
    )
