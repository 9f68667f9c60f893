from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import submit
from puzzlesite.core.pages import unless_gone
from puzzlesite.study import drill, missed
from puzzlesite.study.forms import DrillForm

PAGE_SIZE = 40


@login_required
def missed_words(request: HttpRequest) -> HttpResponse:
    user = player(request)
    page = Paginator(missed.in_use(user), PAGE_SIZE).get_page(request.GET.get("page"))
    counts = {"due": missed.due(user).count(), "chosen": missed.chosen(user).count()}
    context = {"page": page, "cards": missed.listed(user, page), **counts}
    return render(request, "study/missed.html", context)


@login_required
@require_POST
def forget_word(request: HttpRequest, pk: int) -> HttpResponse:
    if word := unless_gone(missed.stored(player(request)), pk=pk):
        word.delete()
    return redirect(reverse("study:missed", query=request.GET))


@login_required
@require_POST
def forget_chosen(request: HttpRequest) -> HttpResponse:
    missed.chosen(player(request)).delete()
    messages.success(request, _("The words that you added from the finder are removed."))
    return redirect("study:missed")


@login_required
def next_card(request: HttpRequest) -> HttpResponse:
    return _card_page(request, DrillForm())


@login_required
def answer_card(request: HttpRequest, pk: int) -> HttpResponse:
    """A repeat changes nothing, so it needs no redirect."""
    word = unless_gone(missed.stored(player(request)), pk=pk)
    if not word or not missed.has_card(word):
        return next_card(request)
    form = DrillForm(request.POST or None)
    # An empty answer has always given up. The page's script sends none by accident.
    given = submit(form, lambda give_up, answer="": drill.give(word, [answer], give_up or not answer))
    return _card_page(request, DrillForm() if given else form, given or drill.round_of(word))


def _card_page(request: HttpRequest, form: DrillForm, card: drill.Round | None = None) -> HttpResponse:
    queue = drill.queue(player(request))
    return render(request, "study/drill.html", {"card": card or queue.card, "due": queue.due, "form": form})
