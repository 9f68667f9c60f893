from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import defaults, lookup
from puzzlesite.dictionaries.models import Role, language_choices
from puzzlesite.dictionaries.revisions import MAX_TYPED
from solver.wordlists import ImportOptions
from solver.wordlists.options import FORMATS

PLAIN = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}

FORMAT_NAMES = {
    "list": lazy("A word a line"),
    "run": lazy("A run of words"),
    "definitions": lazy("Words with definitions"),
    "table": lazy("A table"),
    "hunspell": lazy("Hunspell"),
    "json": lazy("JSON"),
    "script": lazy("A saved page or script"),
    "graph": lazy("A text graph"),
}


def _option(label: Any, placeholder: Any) -> forms.CharField:
    widget = forms.TextInput(PLAIN | {"placeholder": placeholder})
    return forms.CharField(label=label, required=False, max_length=200, widget=widget)


class UploadForm(forms.Form):
    file = forms.FileField(label=lazy("Word list"), help_text=lazy("Up to 256 MB and 10 million words."))
    name = forms.CharField(label=lazy("Name"), required=False, max_length=100)
    slug = forms.SlugField(
        label=lazy("Slug"),
        help_text=lazy("Its name in addresses, like twl06. A slug that is in use gets a new version."),
        max_length=50,
        widget=forms.TextInput(PLAIN),
    )
    language = forms.ChoiceField(label=lazy("Language"), choices=language_choices, required=False)
    capitalised = forms.ChoiceField(
        label=lazy("Capitalised"),
        required=False,
        choices=[("auto", lazy("Automatic")), ("keep", lazy("Keep")), ("drop", lazy("Drop"))],
    )
    format = forms.ChoiceField(
        label=lazy("Format"),
        required=False,
        choices=[("", lazy("Automatic")), *((name, FORMAT_NAMES[name]) for name in FORMATS)],
    )
    list = forms.ChoiceField(
        label=lazy("Game page list"),
        required=False,
        choices=[("", lazy("Both")), ("answers", lazy("Answers")), ("allowed", lazy("Allowed"))],
    )
    min_length = forms.IntegerField(
        label=lazy("Shortest word"), required=False, widget=forms.NumberInput({"placeholder": 2})
    )
    max_length = forms.IntegerField(
        label=lazy("Longest word"), required=False, widget=forms.NumberInput({"placeholder": lazy("Any")})
    )
    column = _option(lazy("Column"), lazy("Automatic"))
    encoding = _option(lazy("Encoding"), lazy("Automatic"))
    member = _option(lazy("Member of a zip"), lazy("Automatic"))

    def options(self) -> Any:
        names = ("format", "capitalised", "list", "min_length", "max_length", "column", "encoding", "member")
        return [self[name] for name in names]

    def options_matter(self) -> bool:
        """Whether any was refused, or is carried over from the last upload."""
        usual = asdict(ImportOptions())
        return any(field.errors or field.initial not in (None, usual[field.name]) for field in self.options())


class PublishForm(forms.Form):
    replacing = forms.IntegerField(required=False)


class WordsField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(
            label=label, required=False, max_length=MAX_TYPED, widget=forms.Textarea(PLAIN | {"rows": 2})
        )

    def clean(self, value: Any) -> list[str]:
        return super().clean(value).split()


class RevisionForm(forms.Form):
    add = WordsField(lazy("Words to add"))
    remove = WordsField(lazy("Words to remove"))


class DefaultsForm(forms.Form):
    """A menu for each role: a user's own choices, or the site's if there is no user."""

    def __init__(self, user: User | None, data: Any = None) -> None:
        site, chosen = defaults.in_force(None), defaults.chosen(user)
        slugs = {role: dictionary.slug for role, dictionary in chosen.items()}
        super().__init__(data, initial=slugs if user else site | slugs)
        self.user = user
        names = dict(lookup.visible(AnonymousUser()).values_list("slug", "name"))
        for role in Role:
            choices = [("", _("As the site: %s") % names.get(site[role], site[role]))] if user else []
            # Still on the menu, or saving the form would lose it.
            if role in chosen and chosen[role].hidden:
                choices.append((slugs[role], _("%s (hidden for now)") % chosen[role].name))
            menu = forms.Select(choices=[*choices, *names.items()])
            self.fields[role.value] = forms.CharField(
                label=role.label, required=False, max_length=50, widget=menu
            )

    def save(self, **slugs: str) -> dict[str, str]:
        return defaults.choose(self.user, **dict.fromkeys(Role.values, "") | slugs)
