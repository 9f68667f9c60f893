"""The language that a visitor plays in: a user's is in their account, and anyone else's in a cookie."""

from contextvars import ContextVar
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from puzzlesite.accounts.models import Onlooker, User
from puzzlesite.accounts.timezones import Handler
from solver.lexicon import LANGUAGES

COOKIE = "puzzle_language"
_of_request = ContextVar("language", default="")


def of_request() -> str:
    """Empty for the site's usual puzzles and dictionaries."""
    return _of_request.get()


def language_of(visitor: Onlooker) -> str:
    return visitor.language if isinstance(visitor, User) else of_request()


def page_language_for(user: User) -> str:
    """The language that they play in, if the site is translated into it."""
    tag = LANGUAGES[user.language].tag if user.language else ""
    return tag if tag in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def _in_cookie(request: HttpRequest) -> str:
    code = request.COOKIES.get(COOKIE, "")
    return code if code in LANGUAGES else ""


def language_middleware(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        before = _of_request.set(user.language if isinstance(user, User) else _in_cookie(request))
        try:
            return respond(request)
        finally:
            _of_request.reset(before)

    return middleware


def adopt(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Someone who signs up goes on in the language that they chose as a guest."""
    user.language = _in_cookie(request)
    user.save(update_fields=["language"])
