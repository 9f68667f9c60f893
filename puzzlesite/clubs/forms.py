from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.clubs import tables
from puzzlesite.clubs.models import MAX_NAME
from puzzlesite.dictionaries.fields import LanguageField


class NameForm(forms.Form):
    name = forms.CharField(label=_("Club name"), max_length=MAX_NAME)


class LanguageForm(forms.Form):
    language = LanguageField(_("The table counts the puzzles in"))


class MemberForm(forms.Form):
    username = forms.CharField(max_length=150)


class TableForm(forms.Form):
    date = forms.DateField(required=False)
    period = forms.ChoiceField(required=False, choices={period: period for period in tables.PERIODS})
    puzzle = forms.ChoiceField(required=False, choices=lambda: {name: name for name in tables.puzzles()})
