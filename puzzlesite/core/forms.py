"""How forms are drawn, and how they hand over to a service."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, QueryDict

from solver.errors import PuzzleError

Result = TypeVar("Result")

# For a box that takes letters rather than prose.
LETTERS = {"class": "letters", "autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class Renderer(TemplatesSetting):
    form_template_name = "core/_form.html"
    field_template_name = "core/_field.html"


def asked(request: HttpRequest, form: type[forms.BaseForm]) -> QueryDict | None:
    """The query, if it holds any of the form's fields. A link's tracking tags alone ask for nothing."""
    return request.GET if request.GET.keys() & form.base_fields.keys() else None  # type: ignore[attr-defined]


def submit(form: forms.BaseForm, service: Callable[..., Result], *first: Any) -> Result | None:
    """Call the service with the form's values. None, with the reason on the form, if either refuses.

    A field left empty is left out, so the service's default applies.
    """
    if not form.is_valid():
        return None
    try:
        return service(*first, **{k: v for k, v in form.cleaned_data.items() if v not in (None, "")})
    except PuzzleError as error:
        shown = error.field in form.fields and not form[error.field].is_hidden
        form.add_error(error.field if shown else None, error.message)
        return None
