"""How other apps' forms and serializers ask for a dictionary, and say which one answered."""

from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from puzzlesite.accounts.models import Visitor
from puzzlesite.core.api import Shape
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role


class DictionaryField(forms.CharField):
    """A menu of slugs. It takes any, so that `lookup.choose` names an unknown one."""

    def __init__(self, role: Role, label: Any = None) -> None:
        super().__init__(label=label or _("Dictionary"), required=False, max_length=50, widget=forms.Select)
        self.role = role


class DictionaryForm(forms.Form):
    """Fills each DictionaryField's menu with what the visitor may use, their default first."""

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = dict(lookup.visible(user).values_list("slug", "name"))
        for key, field in self.fields.items():
            if isinstance(field, DictionaryField):
                default = lookup.default_slug(user, field.role)
                choices = sorted(names.items(), key=lambda choice: choice[0] != default)
                slug, _at, number = self.data.get(key, "").partition("@")
                if number and slug in names:
                    choices.append((f"{slug}@{number}", f"{names[slug]} ({number})"))
                field.widget.choices = choices

    @classmethod
    def from_query(cls, request: HttpRequest) -> Self:
        """Bound if the query asks something. A link that only chooses a dictionary just sets that menu."""
        query = request.GET
        given = (field for name, field in cls.base_fields.items() if name in query)
        asks = any(not isinstance(field, DictionaryField) for field in given)
        return cls(request.user, query if asks else None, initial=query.dict())


def slug_field() -> serializers.CharField:
    help_text = (
        "A dictionary's slug, or slug@2 for an earlier version. Left out, it is your default or the site's."
    )
    return serializers.CharField(required=False, allow_blank=True, max_length=50, help_text=help_text)


class Answered(Shape):
    """The start of a helper's reply, from an object with a `version`."""

    dictionary = serializers.CharField(source="version.dictionary.slug")
    version = serializers.IntegerField(source="version.number")
