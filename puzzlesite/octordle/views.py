from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import NON_FIELD_ERRORS
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import asked, submit
from puzzlesite.core.pages import preferences
from puzzlesite.history import services as history
from puzzlesite.octordle import charts, entries, examples, forms, links, pastes, services, trials
from puzzlesite.octordle.sheet import Sheet, open_sheet
from solver.octordle.shares import Share

SHARES_ON_A_PAGE = 24


def assistant(request: HttpRequest) -> HttpResponse:
    form = forms.AssistantForm(request.user, request.GET)
    if sheet := _sheet(request, form):
        form = forms.AssistantForm(request.user, links.query_of(sheet.state))
    context = {"form": form, "sheet": sheet or _salvage(request, form), "example": examples.GAME}
    response = render(request, "octordle/assistant.html", context)
    return push_url(response, sheet.url) if sheet else response


def _sheet(request: HttpRequest, form: forms.AssistantForm) -> Sheet | None:
    return submit(form, open_sheet, request.user, preferences(request)["prefers"]["answers"])


def _salvage(request: HttpRequest, refused: forms.AssistantForm) -> Sheet | None:
    """As much of the game as is sound, so that a refused guess or setting loses nothing."""
    query = request.GET.dict()
    for dropped in refused.errors, ["draft"], ["colours"], ["guesses", "guess"], list(query):
        query = {name: value for name, value in query.items() if name not in dropped}
        if sheet := _sheet(request, forms.AssistantForm(request.user, query)):
            return sheet
    return None


def review(request: HttpRequest) -> HttpResponse:
    form = forms.ReviewForm(request.user, asked(request, forms.ReviewForm))
    reviewed = submit(form, services.review, request.user)
    return render(
        request, "octordle/review.html", {"form": form, "reviewed": reviewed, "example": examples.REVIEW}
    )


def opener_trials(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _run_trials(request)
    openers = request.GET.getlist("words") or trials.recent_openers(request.user)
    form = forms.TrialsForm(request.user, request.GET.dict() | {"words": "\n".join(openers)})
    return _show_trials(request, form, submit(form, trials.compare, request.user))


def _run_trials(request: HttpRequest) -> HttpResponse:
    form = forms.TrialsForm(request.user, request.POST)
    address = reverse("octordle:trials", query={name: request.POST[name] for name in form.changed_data})
    if not request.user.is_authenticated:
        return redirect_to_login(address)
    if submit(form, trials.run_missing, request.user):
        return redirect(f"{address}#comparison")
    if form.errors.keys() == {NON_FIELD_ERRORS}:
        messages.warning(request, str(form.non_field_errors()[0]))
        return redirect(address)
    return _show_trials(request, form, None)


def _show_trials(
    request: HttpRequest, form: forms.TrialsForm, shown: trials.Comparison | None
) -> HttpResponse:
    context: dict[str, Any] = {"form": form, "comparison": shown}
    if shown:
        context |= {measure: charts.error_chart(shown.trials, measure) for measure in ("guesses", "score")}
        context |= {"cards": charts.cards(shown.trials)}
    return render(request, "octordle/trials.html", context)


@login_required
@require_POST
def save_opener(request: HttpRequest) -> HttpResponse:
    form = forms.OpenerForm(request.POST)
    words = submit(form, services.save_opener, request.user)
    if words is None:
        messages.error(request, str(next(iter(form.errors.values()))[0]))
    elif words:
        messages.success(request, _("Your games now start with %s.") % " ".join(words).upper())
    else:
        messages.success(request, _("Your opener is forgotten."))
    return redirect("octordle:assistant")


@login_required
def shares(request: HttpRequest) -> HttpResponse:
    form = forms.ShareForm(request.POST or None)
    offers = submit(form, pastes.offers_in, request.user)
    if not offers:
        return _shares_page(request, form)
    which = forms.WhichIsMineForm(offers, request.POST)
    if not which.is_valid():
        return _shares_page(
            request, form, which if "asked" in request.POST else forms.WhichIsMineForm(offers)
        )
    mine = which.mine()
    entries.record_shares(player(request), form.cleaned_data["text"], mine)
    for offer in offers.puzzles:
        messages.success(request, _outcome(offer, mine))
    for fault in offers.unreadable:
        messages.warning(request, _("Left out: %s") % fault)
    return redirect("octordle:shares")


def _outcome(offer: pastes.Offer, mine: list[Share]) -> str:
    kept = next((share for share in offer.results if share in mine), None)
    if not kept:
        return _("Nothing was recorded for #%d.") % offer.pasted[0].number
    facts = {"number": kept.number, "score": kept.score}
    if not offer.recorded:
        return _("Recorded #%(number)d: score %(score)d.") % facts
    if kept == offer.recorded:
        return _("#%(number)d was already recorded: score %(score)d.") % facts
    return _("Recorded #%(number)d: score %(score)d, in place of %(old)d.") % (
        facts | {"old": offer.recorded.score}
    )


def _shares_page(
    request: HttpRequest, form: forms.ShareForm, which: forms.WhichIsMineForm | None = None
) -> HttpResponse:
    recorded = history.entries(player(request), entries.SHARE)
    page = Paginator(recorded, SHARES_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "octordle/shares.html", {"form": form, "which": which, "page": page})


@login_required
def share(request: HttpRequest, pk: int) -> HttpResponse:
    entry = get_object_or_404(history.entries(player(request), entries.SHARE), pk=pk)
    return render(request, "octordle/shares.html", {"form": forms.ShareForm(), "page": [entry], "one": True})
