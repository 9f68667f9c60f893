from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import unless_gone
from puzzlesite.study.models import Quiz
from puzzlesite.study.quizzes import display, forms, services
from puzzlesite.study.quizzes.services import Standing
from solver.lexicon import LANGUAGES

START_FORMS: dict[str, type[forms.StartForm]] = {
    Quiz.Kind.TIMED: forms.TimedStartForm,
    Quiz.Kind.HOOKS: forms.HooksStartForm,
}


@login_required
def start(request: HttpRequest, kind: str) -> HttpResponse:
    user = player(request)
    earlier = [standing for standing in services.recent(user) if standing.quiz.kind == kind]
    initial = (_choices_of(earlier[0].quiz) if earlier else {}) | request.GET.dict()
    form = START_FORMS[kind](user, request.POST or None, initial=initial)
    if quiz := submit(form, lambda **chosen: services.start(user, kind=kind, **chosen)):
        return redirect(quiz)
    context = {"form": form, "kind": Quiz.Kind(kind), "earlier": earlier}
    return render(request, "study/start_quiz.html", context)


def _choices_of(quiz: Quiz) -> dict[str, Any]:
    """The next quiz starts from the last one's, where the menus offer them."""
    choices = {"source": quiz.ready_list or quiz.deck_id}
    if len(quiz.questions) in forms.SIZES:
        choices["size"] = len(quiz.questions)
    return choices | ({"minutes": quiz.minutes} if quiz.minutes in forms.MINUTES else {})


@login_required
@never_cache  # Or Back would show the time that was left before.
def one_quiz(request: HttpRequest, pk: int) -> HttpResponse:
    if not (quiz := _own(request, pk)):
        return _gone(request)
    return _timed(request, quiz) if quiz.kind == Quiz.Kind.TIMED else _hooks(request, quiz)


@login_required
@require_POST
def end(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = _own(request, pk)
    return redirect(services.end(quiz).quiz) if quiz else _gone(request)


def _own(request: HttpRequest, pk: int) -> Quiz | None:
    return unless_gone(services.stored(player(request)), pk=pk)


def _gone(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("That quiz is gone. Only your last %d are kept.") % services.MOST_KEPT)
    return redirect("study:home")


def _timed(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    """A repeat changes nothing, so it needs no redirect."""
    form = forms.AnagramsForm(request.POST if request.method == "POST" else None)
    given = submit(form, lambda answer="": services.give(quiz, [answer]))
    standing = given or Standing(quiz)
    return _page(request, "timed", standing, form=forms.AnagramsForm() if given else form)


def _hooks(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    form = forms.HooksForm(request.POST or None)
    if submit(form, services.give_hooks, quiz):
        return redirect(reverse("study:quiz", args=[quiz.pk], query={"word": form.cleaned_data["word"]}))
    standing = Standing(quiz)
    # An address names the word just answered, and a refused answer its own word.
    word = request.POST.get("word") or request.GET.get("word")
    named = (
        each for each in standing.questions if each.letters == word and (each.closed or not standing.over)
    )
    question = next(named, None if standing.over else standing.next_question)
    if not question:
        return _page(request, "hooks", standing)
    current = display.Shown(standing, question)
    return _page(
        request, "hooks", standing, form=form, current=current, number=standing.questions.index(question) + 1
    )


def _page(request: HttpRequest, name: str, standing: Standing, **context: Any) -> HttpResponse:
    context |= {
        "standing": standing,
        "quiz": standing.quiz,
        "questions": display.shown(standing),
        "left": display.on_a_clock(standing.seconds_left or 0),
        "used": display.on_a_clock(standing.seconds_used),
        "words_in": LANGUAGES[standing.quiz.version.language],
    }
    return render(request, f"study/{name}_quiz.html", context)
