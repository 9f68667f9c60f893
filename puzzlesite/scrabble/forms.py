"""Fields that the Scrabble pages share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.forms import LETTERS
from puzzlesite.dictionaries.fields import DictionaryField, DictionaryForm
from puzzlesite.dictionaries.models import Role
from puzzlesite.history.habits import Habit
from puzzlesite.scrabble.engines import MAX_TYPED
from puzzlesite.scrabble.tables import MAX_PREMIUMS_TYPED
from solver.scrabble import RULESETS
from solver.scrabble.game.gcg import MAX_CHARACTERS
from solver.scrabble.position import MAX_TEXT

USUAL_RULESET = Habit("scrabble", ("ruleset",))
VERBATIM = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def letters_field(label: Any, required: bool = False, help_text: Any = "") -> forms.CharField:
    widget = forms.TextInput(LETTERS)
    return forms.CharField(
        label=label, required=required, help_text=help_text, max_length=MAX_TYPED, widget=widget
    )


class RulesForm(DictionaryForm):
    ruleset = forms.CharField(
        label=_("Game"), required=False, max_length=MAX_TYPED, widget=forms.Select(choices=RULESETS.items())
    )
    dictionary = DictionaryField(Role.SCRABBLE)


class RecordForm(RulesForm):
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
        for menu in (self.fields["ruleset"].widget, self.fields["dictionary"].widget):
            menu.choices = [("", _("As the record says")), *menu.choices]
        self.fields["dictionary"].help_text = _("If it names none, your usual one.")


class PositionForm(RulesForm):
    cgp = forms.CharField(
        label=_("The position as text"),
        help_text=_("CGP, or 15 lines with a dot for each empty square. Lower case is a blank."),
        required=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea(VERBATIM | {"rows": 4}),
    )
    rack = letters_field(_("Your rack"), help_text=_("Up to seven tiles, with ? for a blank."))
    other_rack = letters_field(_("Their tiles, if known"))
    premiums = forms.CharField(required=False, max_length=MAX_PREMIUMS_TYPED, widget=forms.HiddenInput)


class PlayForm(forms.Form):
    notation = forms.CharField(
        label=_("Your play"),
        required=False,
        max_length=MAX_TYPED,
        widget=forms.TextInput(VERBATIM | {"placeholder": "8D WORD"}),
    )
