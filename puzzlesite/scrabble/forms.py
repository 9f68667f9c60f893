from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.api import MAX_OFFSET
from puzzlesite.core.forms import LETTERS
from puzzlesite.dictionaries.fields import DictionaryField, DictionaryForm
from puzzlesite.dictionaries.models import Role
from puzzlesite.scrabble.boards import MAX_PREMIUMS_TYPED
from puzzlesite.scrabble.racks import MAX_TYPED
from puzzlesite.scrabble.serializers import MAX_NAME
from solver.scrabble import RULESETS
from solver.scrabble.gcg import MAX_CHARACTERS
from solver.scrabble.learning import DEFAULT_GAMES
from solver.scrabble.position import MAX_TEXT

VERBATIM = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def _letters(label: Any, required: bool = False, help_text: Any = "") -> forms.CharField:
    widget = forms.TextInput(LETTERS)
    return forms.CharField(
        label=label, required=required, help_text=help_text, max_length=MAX_TYPED, widget=widget
    )


class RackForm(DictionaryForm):
    rack = _letters(_("Your tiles"), required=True, help_text=_("Up to 15, with ? for a blank."))
    starts_with = _letters(_("Starts with"))
    # A field named "contains" would hide the form's DOM method of that name.
    containing = _letters(_("Contains"))
    ends_with = _letters(_("Ends with"))
    dictionary = DictionaryField(Role.SCRABBLE)
    common_only = forms.BooleanField(label=_("Hide rare words"), required=False)
    length = forms.IntegerField(required=False, widget=forms.HiddenInput)


class RulesForm(DictionaryForm):
    ruleset = forms.CharField(
        label=_("Game"), required=False, max_length=MAX_TYPED, widget=forms.Select(choices=RULESETS.items())
    )
    dictionary = DictionaryField(Role.SCRABBLE)


class PositionForm(RulesForm):
    cgp = forms.CharField(
        label=_("The position as text"),
        help_text=_("CGP, or 15 lines with a dot for each empty square. Lower case is a blank."),
        required=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea(VERBATIM | {"rows": 4}),
    )
    rack = _letters(_("Your rack"), help_text=_("Up to seven tiles, with ? for a blank."))
    premiums = forms.CharField(required=False, max_length=MAX_PREMIUMS_TYPED, widget=forms.HiddenInput)


class ListingForm(forms.Form):
    sort = forms.ChoiceField(
        label=_("Rank by"),
        required=False,
        choices=[("score", _("Score")), ("equity", _("Equity"))],
    )
    through = forms.CharField(required=False, max_length=MAX_TYPED, widget=forms.HiddenInput)
    common_only = forms.BooleanField(label=_("Hide rare words"), required=False)
    offset = forms.IntegerField(required=False, min_value=0, max_value=MAX_OFFSET, widget=forms.HiddenInput)


class PlayForm(forms.Form):
    notation = forms.CharField(
        label=_("Your play"),
        required=False,
        max_length=MAX_TYPED,
        widget=forms.TextInput(VERBATIM | {"placeholder": "8D WORD"}),
    )


class SaveForm(PositionForm):
    name = forms.CharField(label=_("Name this game"), max_length=MAX_NAME)


class ReviewForm(RulesForm):
    file = forms.FileField(label=_("A GCG file"), required=False, widget=forms.FileInput)
    text = forms.CharField(
        label=_("Or paste the record"),
        required=False,
        strip=False,
        max_length=MAX_CHARACTERS,
        widget=forms.Textarea(VERBATIM | {"rows": 7}),
    )

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, **kwargs)
        menu = self.fields["dictionary"].widget
        menu.choices = [("", _("As the record says")), *menu.choices]
        self.fields["dictionary"].help_text = _("If it names none, your usual one.")


class LearningForm(RulesForm):
    games = forms.IntegerField(
        label=_("Games of self-play"),
        help_text=_("A thousand take a worker about half a minute."),
        required=False,
        widget=forms.NumberInput({"placeholder": DEFAULT_GAMES}),
    )
