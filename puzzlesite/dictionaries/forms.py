from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import defaults, lookup, private_lists
from puzzlesite.dictionaries.models import Role, language_choices
from puzzlesite.dictionaries.revisions import MAX_TYPED
from solver.wordlists import ImportOptions
from solver.wordlists.options import FORMATS

PLAIN = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}

FORMAT_NAMES = {
    "list": lazy("One word on each line"),
    "run": lazy("Many words on a line (run)"),
    "definitions": lazy("Words with definitions"),
    "table": lazy("A table"),
    "hunspell": lazy("Hunspell"),
    "json": lazy("JSON"),
    "script": lazy("A saved page or script"),
    "graph": lazy("A word graph"),
}


def _option(label: Any, help_text: Any) -> forms.CharField:
    widget = forms.TextInput(PLAIN | {"placeholder": lazy("Automatic")})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=200, widget=widget)


class UploadForm(forms.Form):
    file = forms.FileField(label=lazy("Word list"), help_text=lazy("Up to 256 MB and 10 million words."))
    name = forms.CharField(label=lazy("Name that players see"), required=False, max_length=100)
    slug = forms.SlugField(
        label=lazy("Short name (slug)"),
        help_text=lazy(
            "Used in web addresses, like twl06. If a dictionary already has this short name, "
            "the file becomes its next version."
        ),
        max_length=50,
        widget=forms.TextInput(PLAIN),
    )
    language = forms.ChoiceField(label=lazy("Language"), choices=language_choices, required=False)
    capitalised = forms.ChoiceField(
        label=lazy("Capitalised words"),
        help_text=lazy(
            "Automatic drops them as names, unless nearly the whole list is capitalised. "
            "In German it keeps the nouns."
        ),
        required=False,
        choices=[("auto", lazy("Automatic")), ("keep", lazy("Keep")), ("drop", lazy("Drop"))],
    )
    format = forms.ChoiceField(
        label=lazy("Format"),
        required=False,
        choices=[("", lazy("Automatic")), *((name, FORMAT_NAMES[name]) for name in FORMATS)],
    )
    list = forms.ChoiceField(
        label=lazy("List"),
        help_text=lazy("For a saved game page, which lists its answers apart from its other guesses."),
        required=False,
        choices=[
            ("", lazy("Both")),
            ("answers", lazy("Answers")),
            ("allowed", lazy("Other allowed guesses")),
        ],
    )
    min_length = forms.IntegerField(
        label=lazy("Shortest word (min_length)"), required=False, widget=forms.NumberInput({"placeholder": 2})
    )
    max_length = forms.IntegerField(
        label=lazy("Longest word (max_length)"),
        required=False,
        widget=forms.NumberInput({"placeholder": lazy("Any")}),
    )
    column = _option(
        lazy("Column"), lazy("The heading or number of the column with the words, or “all” for every column.")
    )
    encoding = _option(
        lazy("Encoding"), lazy("If the letters come out wrong, name the encoding, such as cp1251.")
    )
    member = _option(lazy("Member"), lazy("If a zip holds several lists, name the file to read."))

    def options(self) -> Any:
        names = ("format", "capitalised", "list", "min_length", "max_length", "column", "encoding", "member")
        return [self[name] for name in names]

    def options_matter(self) -> bool:
        """Whether any was refused, or is carried over from the last upload."""
        usual = asdict(ImportOptions())
        return any(field.errors or field.initial not in (None, usual[field.name]) for field in self.options())


class PrivateListForm(forms.Form):
    file = forms.FileField(
        label=lazy("Word list"),
        help_text=lazy("A text file, or a .kwg, .dawg or .dwg file. Up to 8 MB and 500,000 words."),
    )
    name = forms.CharField(label=lazy("What to call it"), max_length=100, help_text=lazy("Such as NWL23."))
    language = forms.ChoiceField(label=lazy("Language"), choices=language_choices)

    def __init__(self, user: User, data: Any, files: Any) -> None:
        super().__init__(data, files, initial={"language": user.language})
        if clubs := [club for owned in private_lists.CLUBS_OWNED for club in owned(user)]:
            self.fields["club"] = forms.TypedChoiceField(
                label=_("Who can use it"),
                choices=[("", _("Only me")), *((pk, _("The members of %s") % name) for pk, name in clubs)],
                coerce=int,
                required=False,
            )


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
        site, chosen = defaults.of_site(user.language if user else ""), defaults.chosen(user)
        slugs = {role: dictionary.slug for role, dictionary in chosen.items()}
        super().__init__(data, initial=slugs if user else site | slugs)
        self.user = user
        names = dict(lookup.visible(user or AnonymousUser()).filter(hidden=False).values_list("slug", "name"))
        for role in Role:
            choices = [("", _("Default: %s") % names.get(site[role], site[role]))] if user else []
            # Still on the menu, or saving the form would lose it.
            if role in chosen and chosen[role].hidden:
                choices.append((slugs[role], _("%s (hidden for now)") % chosen[role].name))
            menu = forms.Select(choices=[*choices, *names.items()])
            self.fields[role.value] = forms.CharField(
                label=role.label, required=False, max_length=50, widget=menu
            )

    def save(self, **slugs: str) -> dict[str, str]:
        """A role that the form left out stays as it is."""
        return defaults.choose(
            self.user, **{role: slugs.get(role, "") for role in Role.values if role in self.data}
        )
