from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import defaults, lookup, private_lists
from puzzlesite.dictionaries.models import Role, language_choices
from puzzlesite.dictionaries.revisions import MAX_TYPED
from solver.wordlists import ImportOptions
from solver.wordlists.options import FORMATS

PLAIN = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}

FORMAT_NAMES = {
    "list": _("One word on each line"),
    "run": _("Many words on a line (run)"),
    "definitions": _("Words with definitions"),
    "table": _("A table"),
    "hunspell": _("Hunspell"),
    "json": _("JSON"),
    "script": _("A saved page or script"),
    "graph": _("A word graph"),
}


def _option(label: Any, help_text: Any) -> forms.CharField:
    widget = forms.TextInput(PLAIN | {"placeholder": _("Automatic")})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=200, widget=widget)


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Word list"), help_text=_("Up to 256 MB and 10 million words."))
    name = forms.CharField(label=_("Name that players see"), required=False, max_length=100)
    slug = forms.SlugField(
        label=_("Short name (slug)"),
        help_text=_(
            "Used in web addresses, like twl06. If a dictionary already has this short name, "
            "the file becomes its next version."
        ),
        max_length=50,
        widget=forms.TextInput(PLAIN),
    )
    language = forms.ChoiceField(label=_("Language"), choices=language_choices, required=False)
    capitalised = forms.ChoiceField(
        label=_("Capitalised words"),
        help_text=_(
            "Automatic drops them as names, unless nearly the whole list is capitalised. "
            "In German it keeps the nouns."
        ),
        required=False,
        choices=[("auto", _("Automatic")), ("keep", _("Keep")), ("drop", _("Drop"))],
    )
    format = forms.ChoiceField(
        label=_("Format"),
        required=False,
        choices=[("", _("Automatic")), *((name, FORMAT_NAMES[name]) for name in FORMATS)],
    )
    list = forms.ChoiceField(
        label=_("List"),
        help_text=_("For a saved game page, which lists its answers apart from its other guesses."),
        required=False,
        choices=[
            ("", _("Both")),
            ("answers", _("Answers")),
            ("allowed", _("Other allowed guesses")),
        ],
    )
    min_length = forms.IntegerField(
        label=_("Shortest word (min_length)"), required=False, widget=forms.NumberInput({"placeholder": 2})
    )
    max_length = forms.IntegerField(
        label=_("Longest word (max_length)"),
        required=False,
        widget=forms.NumberInput({"placeholder": _("Any")}),
    )
    column = _option(
        _("Column"), _("The heading or number of the column with the words, or “all” for every column.")
    )
    encoding = _option(_("Encoding"), _("If the letters come out wrong, name the encoding, such as cp1251."))
    member = _option(
        pgettext_lazy("of an archive", "Member"), _("If a zip holds several lists, name the file to read.")
    )

    def options(self) -> Any:
        names = ("format", "capitalised", "list", "min_length", "max_length", "column", "encoding", "member")
        return [self[name] for name in names]

    def options_matter(self) -> bool:
        """Whether any was refused, or is carried over from the last upload."""
        usual = asdict(ImportOptions())
        return any(field.errors or field.initial not in (None, usual[field.name]) for field in self.options())


class PrivateListForm(forms.Form):
    file = forms.FileField(
        label=_("Word list"),
        help_text=_("A text file, or a .kwg, .dawg or .dwg file. Up to 8 MB and 500,000 words."),
    )
    name = forms.CharField(label=_("What to call it"), max_length=100, help_text=_("Such as NWL23."))
    language = forms.ChoiceField(label=_("Language"), choices=language_choices)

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
    add = WordsField(_("Words to add"))
    remove = WordsField(_("Words to remove"))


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
