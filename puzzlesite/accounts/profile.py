"""What other apps add to a user's account page, to `me/`, and to closing an account."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from puzzlesite.accounts.models import User
from puzzlesite.core.api import Shape


@dataclass(frozen=True)
class Section:
    """A part of the account page. Its forms post to views of its own app."""

    template: str
    context: Callable[[HttpRequest], dict[str, Any]]


@dataclass(frozen=True)
class Fact:
    """A field of `me/`."""

    shape: type[Shape]
    value: Callable[[User], Any]


SECTIONS: list[Section] = []
FACTS: dict[str, Fact] = {}
# Each checks and stores a field of `me/` that only its own app understands.
SETTERS: dict[str, Callable[[User, str], object]] = {}
BEFORE_CLOSING: list[Callable[[User], None]] = []
# Each says, in sentences, what its app would do for others if these users closed their accounts together.
EFFECTS_OF_CLOSING: list[Callable[[Collection[User]], list[str]]] = []
