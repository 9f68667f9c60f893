import django_filters
from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.history.models import Entry, Game

DATE = forms.DateInput({"type": "date"})


class EntryFilter(django_filters.FilterSet):
    game = django_filters.ChoiceFilter(label=_("Game"), choices=Game.choices, empty_label=_("All games"))
    since = django_filters.DateFilter("date", "gte", label=_("From"), widget=DATE)
    until = django_filters.DateFilter("date", "lte", label=_("To"), widget=DATE)

    class Meta:
        model = Entry
        fields = ["game", "kind", "date"]
