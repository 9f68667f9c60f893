from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.api import MAX_OFFSET
from puzzlesite.scrabble.engines import MAX_TYPED


class OwnDictionaryForm(forms.Form):
    """What the player had chosen before an example, or a pasted position, brought a dictionary of its own."""

    own_dictionary = forms.CharField(required=False, max_length=MAX_TYPED, widget=forms.HiddenInput)


class ListingForm(forms.Form):
    sort = forms.ChoiceField(
        label=_("Rank plays by"),
        help_text=_(
            "Equity is the score, plus the worth of the tiles that you keep and the board that you leave."
        ),
        required=False,
        choices=[("score", _("Score")), ("equity", _("Equity"))],
    )
    through = forms.CharField(required=False, max_length=MAX_TYPED, widget=forms.HiddenInput)
    common_only = forms.BooleanField(label=_("Hide rare words"), required=False)
    with_doubtful = forms.BooleanField(label=_("List doubtful words among the others"), required=False)
    offset = forms.IntegerField(required=False, min_value=0, max_value=MAX_OFFSET, widget=forms.HiddenInput)
