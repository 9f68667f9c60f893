"""How other apps' forms and serializers ask for a dictionary, and say which one answered."""

from collections.abc import Collection
from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.api import Shape
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role
from solver.lexicon import LANGUAGES

USUAL_LANGUAGE = _("Site default")


class DictionaryMenu(forms.Select):
    """It marks the dictionaries whose words the stylesheet must not put in the usual capitals."""

    own_capitals: Collection[str] = ()

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if value.partition("@")[0] in self.own_capitals:
            option["attrs"]["data-casing"] = True
        return option


class DictionaryField(forms.CharField):
    """A menu of slugs. It takes any, so that `lookup.choose` names an unknown one."""

    def __init__(self, role: Role, label: Any = None) -> None:
        super().__init__(label=label or _("Dictionary"), required=False, max_length=50, widget=DictionaryMenu)
        self.role = role


class DictionaryForm(forms.Form):
    """Fills each DictionaryField's menu with what the visitor may use, their default first."""

    game_fields: Collection[str] = ()

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        listed = lookup.visible(user).values_list("slug", "name", "language")
        names = {slug: name for slug, name, _language in listed}
        own_capitals = {slug for slug, _name, language in listed if LANGUAGES[language].capitals}
        for key, field in self.fields.items():
            if isinstance(field, DictionaryField):
                default = lookup.default_slug(user, field.role)
                self.default_language = next((each for slug, _name, each in listed if slug == default), "")
                choices = sorted(names.items(), key=lambda choice: choice[0] != default)
                slug, _at, number = self.data.get(key, "").partition("@")
                if number and slug in names:
                    choices.append((f"{slug}@{number}", f"{names[slug]} ({number})"))
                field.widget.choices, field.widget.own_capitals = choices, own_capitals

    @classmethod
    def from_query(cls, request: HttpRequest) -> Self:
        """Bound if the query asks something. A link that only chooses a dictionary or a game just sets it."""
        query = request.GET
        given = (field for name, field in cls.base_fields.items() if name in query.keys() - cls.game_fields)
        asks = any(not isinstance(field, DictionaryField) for field in given)
        return cls(request.user, query if asks else None, initial=query.dict())


def language_menu() -> list[tuple[str, str]]:
    """Each of the site's languages with its name. None at all, if there is nothing to choose between."""
    codes = lookup.languages()
    return [(code, LANGUAGES[code].name) for code in codes] if codes[1:] else []


class LanguageField(forms.CharField):
    """A menu of the site's languages. It takes any, so that `lookup.require_language` names a wrong one."""

    def __init__(self, label: Any, **options: Any) -> None:
        menu = forms.Select(choices=CallableChoiceIterator(lambda: [("", USUAL_LANGUAGE), *language_menu()]))
        super().__init__(label=label, required=False, max_length=20, widget=menu, **options)


def slug_field() -> serializers.CharField:
    help_text = (
        "A dictionary's slug, or slug@2 for an earlier version. Left out, it is your default or the site's."
    )
    return serializers.CharField(required=False, allow_blank=True, max_length=50, help_text=help_text)


class Answered(Shape):
    """The start of a helper's reply, from an object with a `version`."""

    dictionary = serializers.CharField(source="version.dictionary.slug")
    version = serializers.IntegerField(source="version.number")
