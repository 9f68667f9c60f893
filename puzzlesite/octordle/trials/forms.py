from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.octordle.forms import WORD, WORD_BOX, ListsForm, WordsField, number_box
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
