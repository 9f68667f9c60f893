from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzlesite.core.forms import LETTERS
from puzzlesite.dictionaries.fields import DictionaryField, DictionaryForm
from puzzlesite.dictionaries.models import Role
from puzzlesite.finder.services import MAX_JUDGED_TYPED, MAX_LETTERS_TYPED
from solver.lexicon import LANGUAGES

SEARCH = ("pattern", "anagram", "rack")
SORTS = [
    ("alphabetical", _("A to Z")),
    ("length", _("Longest first")),
    ("score", _("Top score first")),
    ("frequency", _("Most used first")),
    ("probability", _("Likeliest draw first")),
]
BLANKS = [(2, _("Up to 2")), (1, _("Up to 1")), (0, _("None"))]
# How the line of settings words each that is in force.
IN_FORCE = {
    "include": _("with %s"),
    "exclude": _("without %s"),
    "min_length": _("at least %s letters"),
    "max_length": _("at most %s letters"),
    "from_rank": _("from result %s"),
    "to_rank": _("up to result %s"),
}


def _letters(label: Any, help_text: Any = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=False,
        max_length=MAX_LETTERS_TYPED,
        widget=forms.TextInput(LETTERS),
    )


class ChoiceOfDictionary(DictionaryForm):
    dictionary = DictionaryField(Role.WORDS)

    def dictionary_name(self) -> str:
        menu, chosen = dict(self.fields["dictionary"].widget.choices), self["dictionary"].value()
        return menu.get(chosen, chosen) if chosen else next(iter(menu.values()), "")


class FinderForm(ChoiceOfDictionary):
    pattern = _letters(_("Pattern"), _("Type ? for one unknown letter, and * for any number of them."))
    anagram = _letters(_("Anagram of"), _("Uses all these letters."))
    rack = _letters(_("Made from"), _("Uses some of them."))
    include = _letters(_("Must contain"))
    exclude = _letters(_("Must not contain"))
    min_length = forms.IntegerField(label=_("Fewest letters"), required=False)
    max_length = forms.IntegerField(label=_("Most letters"), required=False)
    common = forms.BooleanField(label=_("Common words only"), required=False)
    sort = forms.CharField(label=_("Order"), required=False, widget=forms.Select(choices=SORTS))
    from_rank = forms.IntegerField(label=_("Start at result"), required=False)
    to_rank = forms.IntegerField(label=_("End at result"), required=False)
    blanks = forms.IntegerField(
        label=_("Blank tiles in a draw"),
        help_text=_("“Likeliest draw first” orders words by the chance of drawing them from a Scrabble bag."),
        required=False,
        widget=forms.Select(choices=BLANKS),
    )

    def settings_in_force(self) -> list[Any]:
        given = {name: self[name].value() for name in self.fields}
        language = self.languages.get((given["dictionary"] or "").partition("@")[0])
        language = language or LANGUAGES[self.default_language or "other"]
        filters = [said % language.capital(given[name]) for name, said in IN_FORCE.items() if given[name]]
        common = [_("common words only")] if given["common"] else []
        return [self.dictionary_name(), dict(SORTS).get(given["sort"], SORTS[0][1]), *common, *filters]

    def has_refused_setting(self) -> bool:
        return bool(self.errors.keys() & (self.fields.keys() - SEARCH))


class JudgeForm(ChoiceOfDictionary):
    words = forms.CharField(
        label=_("Words"),
        help_text=_("Type every word that the play makes, with spaces between."),
        max_length=MAX_JUDGED_TYPED,
        widget=forms.TextInput(LETTERS),
    )
