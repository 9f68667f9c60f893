"""What the solver tells a person, as a code and parameters that can be worded in any language.

The modules beside this one hold the sentences. Codes and the names of parameters are stored, so they are
never changed, but a sentence may be reworded.
"""

import json
import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from numbers import Integral, Real
from string import Formatter
from typing import Any, ClassVar

from solver.storable import storable

LONGEST_PARAMETER = 200  # One may quote a user's file.
_SENTENCES: dict[str, "Sentence"] = {}


class Wording(Formatter):
    """Words messages in English. A subclass words them in another language."""

    def translated(self, sentence: "Sentence", count: int) -> str:
        return sentence.singular if count == 1 else sentence.plural or sentence.singular

    def number(self, english: str) -> str:
        return english

    def word(self, code: str, params: dict[str, Any]) -> str:
        return self.vformat(self.translated(_SENTENCES[code], params.get("count", 1)), (), params)

    def format_field(self, value: Any, format_spec: str) -> str:
        """`{words}` joins a list by commas and `{words: or }` by “or”. `{reason:lower}` drops a capital."""
        match value:
            case Message():
                text = self.word(value.code, value.params)
                return text[0].lower() + text[1:] if format_spec == "lower" else text
            case list():
                return (format_spec or ", ").join(self.format_field(each, "") for each in value)
            case str():
                return value
        return self.number(format(value, format_spec))


class Message(str):
    """Equal to its English sentence. `str()` gives the reader's `wording`, which a program may replace."""

    wording: ClassVar[Wording] = Wording()
    code: str
    params: dict[str, Any]

    def __new__(cls, code: str, params: dict[str, Any]) -> "Message":
        params = {name: _plain(value) for name, value in params.items()}
        if code not in _SENTENCES:
            sentences()
        message = super().__new__(cls, Wording().word(code, params))
        message.code, message.params = code, params
        return message

    def __str__(self) -> str:
        return self.wording.word(self.code, self.params)

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.code, self.params)


def _plain(value: Any) -> Any:
    """A parameter as JSON can hold it."""
    match value:
        case Message():
            return value
        case str():
            return storable(value[:LONGEST_PARAMETER])
        case Integral():
            return int(value)
        case Real():
            return float(value)
    return [_plain(each) for each in value]


class Sentence:
    """A line of a `Catalogue`. Called with its parameters, it makes a message. `count` chooses a plural."""

    code: str

    def __init__(self, singular: str, plural: str = "") -> None:
        self.singular, self.plural = singular, plural

    def __set_name__(self, catalogue: type["Catalogue"], name: str) -> None:
        self.code = f"{catalogue.area}.{name}"
        if _SENTENCES.setdefault(self.code, self) is not self:
            raise TypeError(self.code)

    def __call__(self, **params: Any) -> Message:
        return Message(self.code, params)


# The names under which xgettext finds a sentence.
_ = ngettext = Sentence


class Catalogue:
    """Sentences as attributes. A sentence's code is the `area` and its name, such as `scrabble.game_over`."""

    area: ClassVar[str]


class _Any(Catalogue):
    area = "any"

    paragraph = Sentence("{sentences: }")


@cache
def sentences() -> dict[str, Sentence]:
    """Every sentence, by its code."""
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        import_module(module.name)
    return _SENTENCES


def paragraph(*said: str) -> str:
    """Whole sentences one after another, without any that are empty."""
    kept = list(filter(None, said))
    return _Any.paragraph(sentences=kept) if len(kept) > 1 else next(iter(kept), "")


def to_json(value: Any) -> Any:
    """With each message in it as its code and parameters. `json.dumps` alone would keep only the English."""
    return _each_message(value, lambda each: {"message_code": each.code, "params": to_json(each.params)})


class Decoder(json.JSONDecoder):
    """Gives those messages back."""

    def __init__(self) -> None:
        super().__init__(object_hook=_from_json)


def _from_json(value: dict[str, Any]) -> Any:
    is_message = value.keys() == {"message_code", "params"}
    return Message(value["message_code"], value["params"]) if is_message else value


def worded(value: Any) -> Any:
    """With each message in it as the reader's sentence."""
    return _each_message(value, str)


def _each_message(value: Any, change: Callable[[Message], Any]) -> Any:
    if isinstance(value, Message):
        return change(value)
    if isinstance(value, dict):
        return {key: _each_message(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_each_message(each, change) for each in value]
    return value
