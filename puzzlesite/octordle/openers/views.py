from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.jobs.models import UNFINISHED, Job
from puzzlesite.octordle.lists import Lists
from puzzlesite.octordle.openers import finished, searches, services
from puzzlesite.octordle.openers.forms import AnswersForm, MeasureForm, SearchForm, search_query
from puzzlesite.octordle.trials import display
from puzzlesite.octordle.trials import services as trials
from puzzlesite.octordle.trials.forms import TrialsForm
from solver.search import Json

SEARCHES_ON_A_PAGE = 10


def lab(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return openers_page(request)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    form = SearchForm(request.user, request.POST)
    job = submit(form, searches.start_from_page, player(request))
    if not job:
        return openers_page(request, search_form=form)
    if job.params["objective"] != form.cleaned_data["objective"]:
        said = _(
            "No word uses just the commonest of the other letters, so we looked for the fewest words left."
        )
        messages.info(request, said)
    return redirect("octordle:opener-job", job.pk)


def openers_page(
    request: HttpRequest, search_form: SearchForm | None = None, trials_form: TrialsForm | None = None
) -> HttpResponse:
    """The address fills in each form that is not given. Of its openers, the first is measured."""
    user, query = request.user, request.GET
    openers = [line for typed in query.getlist("words") for line in typed.splitlines() if line.strip()]
    measuring = query.dict() | {"words": openers[0]} if openers else None
    measure_form = MeasureForm(user, measuring, initial=query.dict(), auto_id="measure_%s")
    page = Paginator(finished.summaries(user), SEARCHES_ON_A_PAGE).get_page(query.get("page"))
    context: dict[str, Any] = {
        "search_form": search_form or SearchForm(user, initial=query.dict()),
        "measure_form": measure_form,
        "measured": submit(measure_form, services.measure, user),
        "answers": submit(AnswersForm(user, query), services.answers, user),
        "running": Job.objects.filter(user=user.pk, kind=searches.SEARCH.name, state__in=UNFINISHED),
        "page": page,
        "finished": finished.read(page),
    }
    if answers := context["answers"]:
        context["words_in"] = answers.lists.words.language
    if trials_form:
        context["trials_form"] = trials_form
    elif not measure_form.errors:
        context |= _trials(request, openers)
    return render(request, "octordle/openers/lab.html", context)


def _trials(request: HttpRequest, openers: list[str]) -> dict[str, Any]:
    """Of the openers in the address, or else of those that the player last tried."""
    openers = openers or trials.recent_openers(request.user)
    if not openers and "boards" not in request.GET:
        return {}
    form = TrialsForm(request.GET.dict() | {"words": "\n".join(openers)})
    comparison = submit(form, trials.compare, request.user)
    if not comparison:
        return {"trials_form": form}
    return {
        "trials_form": form,
        "comparison": comparison,
        "guesses": display.guesses_chart(comparison.trials),
        "score": display.score_chart(comparison.trials),
        "cards": display.cards(comparison.trials),
    }


@login_required
def job(request: HttpRequest, pk: UUID) -> HttpResponse:
    own = get_object_or_404(player(request).jobs.defer("so_far"), pk=pk, kind=searches.SEARCH.name)
    return _search_page(request, own.params, own.result, job=own)


def result(request: HttpRequest, pk: int) -> HttpResponse:
    search, ranking = finished.one(request.user, pk)
    return _search_page(request, search.params, ranking)


def _search_page(request: HttpRequest, params: Json, ranking: Json, job: Job | None = None) -> HttpResponse:
    answers = services.Answers.of(Lists.named_in(params), likely=params["likely_answers"])
    title = searches.title(params, (ranking or {}).get("proven_among"))
    context = {"title": title, "params": params, "again": search_query(params), "answers": answers}
    context["words_in"] = answers.lists.words.language
    return render(request, "octordle/openers/search.html", context | {"job": job, "result": ranking})
