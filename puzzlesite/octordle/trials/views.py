from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import submit
from puzzlesite.octordle.forms import WORD, WORD_BOX, ListsForm, WordsField, number_box
from puzzlesite.octordle.trials import display, services
from puzzlesite.octordle.trials.services import GAMES
from solver.octordle.rules import MAX_BOARDS
from solver.octordle.trials import MAX_GAMES


class OpenersField(WordsField):
    """Such words, a group to a line."""

    def clean(self, value: Any) -> Any:
        super().clean(value)
        return [words for line in (value or "").splitlines() if (words := WORD.findall(line))]


class TrialsForm(ListsForm):
    words = OpenersField(
        label=_("Openers"),
        help_text=_("One to a line. The assistant's own play is always there to compare."),
        widget=forms.Textarea(WORD_BOX | {"rows": 3, "placeholder": "curly point shade"}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, 8)
    games = number_box(_("Games"), MAX_GAMES, GAMES)
    seed = forms.IntegerField(label=_("Seed"), required=False, widget=forms.NumberInput({"placeholder": 0}))

    def options_refused(self) -> bool:
        return bool(self.errors.keys() - {"words"})


def opener_trials(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _run_trials(request)
    openers = request.GET.getlist("words") or services.recent_openers(request.user)
    form = TrialsForm(request.user, request.GET.dict() | {"words": "\n".join(openers)})
    return _show_trials(request, form, submit(form, services.compare, request.user))


def _run_trials(request: HttpRequest) -> HttpResponse:
    form = TrialsForm(request.user, request.POST)
    address = reverse("octordle:trials", query={name: request.POST[name] for name in form.changed_data})
    if not request.user.is_authenticated:
        return redirect_to_login(address)
    if submit(form, services.run_missing, request.user):
        return redirect(f"{address}#comparison")
    if form.errors.keys() == {NON_FIELD_ERRORS}:
        messages.warning(request, str(form.non_field_errors()[0]))
        return redirect(address)
    return _show_trials(request, form, None)


def _show_trials(request: HttpRequest, form: TrialsForm, shown: services.Comparison | None) -> HttpResponse:
    context: dict[str, Any] = {"form": form, "comparison": shown}
    if shown:
        context |= {
            "guesses": display.guesses_chart(shown.trials),
            "score": display.score_chart(shown.trials),
            "cards": display.cards(shown.trials),
        }
    return render(request, "octordle/trials.html", context)
