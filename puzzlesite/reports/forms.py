from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.reports.services import MAX_WORD


class TickedWords(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """A report that has been closed since the page was drawn is no mistake."""
        return "\0" not in value


class RulingForm(forms.Form):
    dictionary = forms.SlugField(max_length=50)
    words = TickedWords(error_messages={"required": _("Tick at least one word.")})
    accept = forms.BooleanField(required=False)


class OwnWordForm(forms.Form):
    word = forms.CharField(max_length=MAX_WORD, error_messages={"required": _("Type the word.")})
    dictionary = forms.CharField(required=False, max_length=50)
