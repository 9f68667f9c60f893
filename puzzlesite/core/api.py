"""Parts that every API view shares."""

import json
from functools import cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework import exceptions, negotiation, pagination, parsers, renderers, serializers
from rest_framework.request import Request

from solver.messages import worded

MAX_PAGE_SIZE = 1000
MAX_OFFSET = 10**9


class JSONParser(parsers.JSONParser):
    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
            # JSON can escape half a surrogate pair, which no reply or database can hold.
            json.dumps(data, ensure_ascii=False).encode()
            return data
        except UnicodeEncodeError:
            raise exceptions.ParseError(_("The JSON holds text that is not valid Unicode.")) from None
        except RecursionError:
            raise exceptions.ParseError(_("The JSON is nested too deeply.")) from None


class JSONRenderer(renderers.JSONRenderer):
    """Words the messages that no serializer's field has seen, such as those in a job's result."""

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        is_english = (get_language() or "en").startswith("en")  # Then the search is spared.
        return super().render(data if is_english else worded(data), accepted_media_type, renderer_context)


class AlwaysJSON(negotiation.DefaultContentNegotiation):
    """A client that asks for something else, such as Prometheus's text, is answered rather than refused."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        try:
            return super().select_renderer(request, renderers, format_suffix)
        except exceptions.NotAcceptable:
            return renderers[0], renderers[0].media_type


class Pagination(pagination.LimitOffsetPagination):
    max_limit = MAX_PAGE_SIZE

    def get_offset(self, request: Request) -> int:
        return min(super().get_offset(request), MAX_OFFSET)


class Shape(serializers.Serializer[Any]):
    """The shape of a request or reply that is not a model."""


class BoundedList(serializers.ListField):
    """A list in a request. DRF's own would validate every item before it counted them."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def run_child_validation(self, data: Any) -> Any:
        self.run_validators(data)
        return super().run_child_validation(data)


@cache
def _ready(shape: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """One for all requests. A new one copies each of its fields, which costs more than its work."""
    return shape()


def parsed(shape: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    """The request's values, typed, or a 400."""
    if data is None:
        raise exceptions.ValidationError({"non_field_errors": [_("No data provided")]}, "null")
    return dict(_ready(shape).run_validation(data))


def changes(shape: Any, data: Any) -> dict[str, Any]:
    """Only the fields that were sent. A form that leaves a switch out would otherwise mean false."""
    return {name: value for name, value in parsed(shape, data).items() if name in data}


def shaped(shape: type[serializers.Serializer[Any]], value: Any) -> dict[str, Any]:
    """What a reply holds for a value."""
    return _ready(shape).to_representation(value)
