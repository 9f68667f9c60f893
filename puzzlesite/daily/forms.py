from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import LETTERS
from puzzlesite.daily.attempts import MAX_MOVE
from puzzlesite.daily.models import USUAL
from solver.lexicon import LANGUAGES


class MoveForm(forms.Form):
    move = forms.CharField(
        max_length=MAX_MOVE,
        widget=forms.TextInput(LETTERS | {"enterkeyhint": "send", "aria-describedby": "feedback"}),
    )


class OpenedForm(forms.Form):
    """The player's day when the page was drawn: they may think past midnight before their first move."""

    opened_on = forms.DateField()


class EditionForm(forms.Form):
    language = forms.ChoiceField(choices=[(name, name) for name in (USUAL, *LANGUAGES)])

    @classmethod
    def asked_in(cls, request: HttpRequest) -> str:
        """A move names the puzzle on its page, since the player may have changed language in another tab."""
        form = cls(request.POST if "language" in request.POST else request.GET)
        return form.cleaned_data["language"] if form.is_valid() else ""


class BarForm(forms.Form):
    word = forms.CharField(label=_("Word to bar"), max_length=MAX_MOVE, widget=forms.TextInput(LETTERS))
