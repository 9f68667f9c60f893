"""How other apps' forms and serializers ask for a dictionary, and say which one answered."""

from collections.abc import Collection, Mapping
from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.api import Shape
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import BUILT_IN, FOR_GAMES, Dictionary, Role
from solver.lexicon import LANGUAGES

USUAL_LANGUAGE = _("Site default")


class DictionaryMenu(forms.Select):
    """It marks the dictionaries whose words have capitals of their own, with their language's tag."""

    casings: Mapping[str, str] = {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if tag := self.casings.get(value.partition("@")[0]):
            option["attrs"]["data-casing"] = tag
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
        listed = list(lookup.visible(user))
        names = {each.slug: each.name for each in listed}
        self.languages = languages = {each.slug: LANGUAGES[each.language] for each in listed}
        casings = {slug: language.tag for slug, language in languages.items() if language.capitals}
        for key, field in self.fields.items():
            if isinstance(field, DictionaryField):
                default = lookup.default_slug(user, field.role)
                self.default_language = languages[default].code if default in languages else ""
                slug, _at, number = (self.data.get(key) or self.initial.get(key, "")).partition("@")
                repeat = _repeat_among(listed, slug if slug in (BUILT_IN, FOR_GAMES) else default)
                choices = [choice for choice in names.items() if choice[0] != repeat]
                choices.sort(key=lambda choice: choice[0] != default)
                if number and slug in names:
                    choices.append((f"{slug}@{number}", f"{names[slug]} ({number})"))
                field.widget.choices, field.widget.casings = choices, casings

    @classmethod
    def from_query(cls, request: HttpRequest) -> Self:
        """Bound if the query asks something. A link that only chooses a dictionary or a game just sets it."""
        query = request.GET
        given = (field for name, field in cls.base_fields.items() if name in query.keys() - cls.game_fields)
        asks = any(not isinstance(field, DictionaryField) for field in given)
        return cls(request.user, query if asks else None, initial=query.dict())


def _repeat_among(listed: list[Dictionary], wanted: str) -> str:
    """The built-in list has two slugs. While they give the same words, a menu needs only one."""
    lives = {each.slug: (each.live.lexicon, each.live.glossary) for each in listed if each.live}
    if lives.get(BUILT_IN) != lives.get(FOR_GAMES):
        return ""
    return BUILT_IN if wanted == FOR_GAMES else FOR_GAMES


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
