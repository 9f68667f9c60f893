from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.dictionaries.fields import LanguageField


class ChoiceForm(forms.Form):
    language = LanguageField(_("Play in"))


class AddForm(forms.Form):
    language = forms.CharField(max_length=20, widget=forms.HiddenInput)
