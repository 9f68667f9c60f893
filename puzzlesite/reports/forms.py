from django import forms
from django.utils.translation import gettext_lazy as _


class TickedWords(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """A report that has been closed since the page was drawn is no mistake."""
        return "\0" not in value


class RulingForm(forms.Form):
    dictionary = forms.SlugField(max_length=50)
    words = TickedWords(error_messages={"required": _("Tick at least one word.")})
    accept = forms.BooleanField(required=False)
