"""Whose rows are a visitor's, for code that is not given the request."""

from contextvars import ContextVar

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse

from puzzlesite.accounts.models import Onlooker
from puzzlesite.accounts.timezones import Handler

GUEST_KEY = "guest"  # In the session.
_of_request: ContextVar[int | None] = ContextVar("guest", default=None)


def guest_middleware(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        before = _of_request.set(None if request.user.is_authenticated else request.session.get(GUEST_KEY))
        try:
            return respond(request)
        finally:
            _of_request.reset(before)

    return middleware


def owner_of(visitor: Onlooker) -> tuple[str, int | None]:
    """The field and id that mark a visitor's rows. A helper is given an anonymous user, even for a guest."""
    return (
        ("guest", _of_request.get())
        if isinstance(visitor, AnonymousUser)
        else (visitor.owner_field, visitor.pk)
    )
