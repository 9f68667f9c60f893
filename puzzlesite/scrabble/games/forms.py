from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.scrabble.forms import PositionForm
from puzzlesite.scrabble.games.services import MAX_NAME


class SaveForm(PositionForm):
    name = forms.CharField(label=_("Name this game"), max_length=MAX_NAME)
