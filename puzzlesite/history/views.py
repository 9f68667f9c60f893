from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from puzzlesite.accounts.services import player
from puzzlesite.core.forms import LETTERS, submit
from puzzlesite.core.pages import unless_gone
from puzzlesite.history import missed, services, stats
from puzzlesite.history.filters import EntryFilter
from puzzlesite.history.months import months
from puzzlesite.history.serializers import MAX_ANSWER

PAGE_SIZE = 40
MONTHS_SHOWN = 3


class DrillForm(forms.Form):
    answer = forms.CharField(
        label=gettext_lazy("Your word"),
        max_length=MAX_ANSWER,
        required=False,
        widget=forms.TextInput(LETTERS),
    )


@login_required
def entries(request: HttpRequest) -> HttpResponse:
    chosen = EntryFilter(request.GET, services.entries(player(request)))
    page = Paginator(chosen.qs, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "history/entries.html", {"form": chosen.form, "page": page})


@login_required
@require_POST
def delete_entry(request: HttpRequest, pk: int) -> HttpResponse:
    if entry := unless_gone(player(request).entries.all(), pk=pk):
        entry.delete()
        messages.success(request, _("“%s” is deleted.") % entry.title)
    return redirect(reverse("history:entries", query=request.GET))


@login_required
def statistics(request: HttpRequest) -> HttpResponse:
    user = player(request)
    figures = stats.stats(user)
    recent = months(figures.calendar, user.today())[:MONTHS_SHOWN]
    return render(request, "history/stats.html", {"stats": figures, "months": recent})


@login_required
def missed_words(request: HttpRequest) -> HttpResponse:
    user = player(request)
    page = Paginator(missed.words(user), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "cards": map(missed.Card, page), "due": missed.due(user).count()}
    return render(request, "history/missed.html", context)


@login_required
@require_POST
def forget_word(request: HttpRequest, pk: int) -> HttpResponse:
    if word := unless_gone(missed.words(player(request)), pk=pk):
        word.delete()
    return redirect(reverse("history:missed", query=request.GET))


@login_required
def drill(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Marks the answer to word `pk`, if one is posted, and asks the next word that is due."""
    user, drilled = player(request), None
    if pk is not None and (word := unless_gone(missed.words(user), pk=pk)):
        drilled = submit(DrillForm(request.POST or None), missed.drill, word)
    due = missed.due(user)
    card = (first := due.first()) and missed.Card(first)
    context = {"drilled": drilled, "card": card, "due": due.count(), "form": DrillForm()}
    return render(request, "history/drill.html", context)
