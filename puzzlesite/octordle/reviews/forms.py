from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.octordle.forms import WORD_BOX, RulesForm, WordsField, number_box
from solver.octordle.rules import MAX_BOARDS


class ReviewForm(RulesForm):
    answers = WordsField(
        label=_("Answers"),
        help_text=_("One for each board, in order."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 3}),
    )
    guesses = WordsField(
        label=_("Your guesses"),
        help_text=_("In the order played."),
        required=True,
        widget=forms.Textarea(WORD_BOX | {"rows": 4}),
    )
    boards = number_box(_("Boards"), MAX_BOARDS, _("One an answer"))
