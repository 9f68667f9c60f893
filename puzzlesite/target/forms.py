from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.forms import LETTERS
from puzzlesite.dictionaries.fields import DictionaryField, DictionaryForm
from puzzlesite.dictionaries.models import Role
from puzzlesite.target.services import MAX_FOUND_TYPED, MAX_LETTERS_TYPED, PRINTED, usual_s_forms
from solver.target.grid import MAX_SIZE, MIN_LENGTH, MIN_SIZE

SIZES = list(range(MIN_SIZE, MAX_SIZE + 1))
GRID_FIELDS = ("letters", "centre", "min_length", "s_forms", "repeats", *PRINTED, "dictionary")


class TargetForm(DictionaryForm):
    game_fields = ("repeats",)

    letters = forms.CharField(
        label=_("Letters"),
        help_text=_("All of them, with the centre one: row by row, or round a wheel."),
        max_length=MAX_LETTERS_TYPED,
        widget=forms.TextInput(LETTERS | {"data-sizes": " ".join(map(str, SIZES))}),
    )
    centre = forms.CharField(
        label=_("Centre"), required=False, max_length=MAX_LETTERS_TYPED, widget=forms.TextInput(LETTERS)
    )
    found = forms.CharField(
        label=_("Words you have found"),
        help_text=_("Optional. The hints will leave them out."),
        required=False,
        max_length=MAX_FOUND_TYPED,
        widget=forms.Textarea({"rows": 2, "autocapitalize": "none", "spellcheck": "false"}),
    )
    min_length = forms.IntegerField(
        label=_("Shortest word"), required=False, widget=forms.NumberInput({"placeholder": MIN_LENGTH})
    )
    s_forms = forms.CharField(
        label=_("Plurals and verbs in s"),
        required=False,
        widget=forms.Select(
            choices=[("", _("As the game has it")), ("exclude", _("Not allowed")), ("include", _("Allowed"))]
        ),
    )
    repeats = forms.BooleanField(label=_("Spelling Bee: letters may repeat"), required=False)
    average = forms.IntegerField(label=_("Average"), required=False)
    good = forms.IntegerField(label=_("Good"), required=False)
    excellent = forms.IntegerField(label=_("Excellent"), required=False)
    dictionary = DictionaryField(Role.TARGET)

    def __init__(self, user: Visitor, data: Any = None, **options: Any) -> None:
        super().__init__(user, data, **options)
        # A link may spell out its game's rule on plurals, which must not follow the grid to the other game.
        if self.data.get("s_forms") == usual_s_forms(self["repeats"].data):
            self.data = {name: value for name, value in self.data.items() if name != "s_forms"}

    @property
    def grid_query(self) -> dict[str, str]:
        """What was typed, but for the words."""
        return {name: self.data[name] for name in GRID_FIELDS if self.data.get(name)}

    def options_refused(self) -> bool:
        return bool(self.errors.keys() & {"min_length", "s_forms", "dictionary"})

    def targets_refused(self) -> bool:
        return bool(self.errors.keys() & PRINTED)


class KeptWordsForm(TargetForm):
    """A signed-in player's. It says what its box held, so that only their changes to that are written."""

    shown = forms.CharField(required=False, max_length=2 * MAX_FOUND_TYPED, widget=forms.HiddenInput)
    shown_for = forms.CharField(required=False, max_length=MAX_LETTERS_TYPED, widget=forms.HiddenInput)
