from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import LETTERS
from puzzlesite.daily.attempts import MAX_MOVE


class MoveForm(forms.Form):
    move = forms.CharField(
        max_length=MAX_MOVE,
        widget=forms.TextInput(LETTERS | {"enterkeyhint": "send", "aria-describedby": "feedback"}),
    )


class OpenedForm(forms.Form):
    """The player's day when the page was drawn: they may think past midnight before their first move."""

    opened_on = forms.DateField()


class BarForm(forms.Form):
    word = forms.CharField(label=_("Word to bar"), max_length=MAX_MOVE, widget=forms.TextInput(LETTERS))
