"""How the solver's messages are stored as facts, and shown in the request's language."""

from typing import Any

from django.db import models
from django.utils import formats, translation

from solver.messages import Decoder, Sentence, Wording, to_json


class RequestWording(Wording):
    """As `Message.wording`, it reaches every template, form and serializer, since those call `str()`."""

    def translated(self, sentence: Sentence, count: int) -> str:
        if sentence.plural:
            return translation.ngettext(sentence.singular, sentence.plural, count)
        return translation.gettext(sentence.singular)

    def number(self, english: str) -> str:
        marks = {",": formats.get_format("THOUSAND_SEPARATOR"), ".": formats.get_format("DECIMAL_SEPARATOR")}
        return english.translate(str.maketrans(marks))


def filled(sentence: str, **params: Any) -> str:
    """As `str.format`, but numbers are written as the request's language writes them."""
    return RequestWording().format(sentence, **params)


class MessagesField(models.JSONField):
    """JSON that may hold messages. They are stored as codes and parameters, and plain text as it is."""

    def __init__(self, **options: Any) -> None:
        super().__init__(decoder=Decoder, **options)

    def get_prep_value(self, value: Any) -> Any:
        return super().get_prep_value(to_json(value))

    def value_to_string(self, obj: models.Model) -> Any:
        return to_json(super().value_to_string(obj))

    def deconstruct(self) -> Any:
        """To a migration it is plain JSON, which reads the same whatever sentences a later release has."""
        name, _path, args, options = super().deconstruct()
        del options["decoder"]
        return name, "django.db.models.JSONField", args, options

    def clone(self) -> Any:
        _name, _path, args, options = self.deconstruct()
        return models.JSONField(*args, **options)
