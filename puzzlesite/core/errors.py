"""How a refusal reaches a person or a program: a styled page, or JSON in one shape."""

import sys

from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from solver.errors import PuzzleError

RETRY_SECONDS = 30
DATABASE_AWAY = gettext_lazy(
    "The site's database is full or out of reach, so that was not done. Try again shortly."
)
ACCOUNTS_AWAY = gettext_lazy("Accounts are unavailable for a moment. The helpers still work.")


class QuotaError(PuzzleError):
    """The request is sound, but this user must wait. The API answers 429."""


class StaleError(PuzzleError):
    """The write names a revision that is no longer the latest. The API answers 409."""


class UnavailableError(PuzzleError):
    """The request is sound, but a server that it needs has failed. The API answers 503."""


class NotYet(Http404):
    """A 404 whose reason a player should be told."""


class NotAllowed(PermissionDenied):
    """A 403 whose reason a player should be told."""


def from_script(request: HttpRequest) -> bool:
    """Whether a page's script sent the request, and so must itself show what went wrong."""
    return "X-Page-User" in request.headers or "HX-Request" in request.headers


def refusal(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    """An error raised outside a view. A 5xx leaves the request out, as the database may be the cause."""
    headers = {"Retry-After": str(RETRY_SECONDS)} if status in (429, 503) else {}
    if request.path.startswith("/api/") or from_script(request):
        errors = [{"code": code, "detail": detail, "attr": None}]
        kind = "server_error" if status >= 500 else "client_error"
        return JsonResponse({"type": kind, "errors": errors}, status=status, headers=headers)
    context = {"status": str(status), "title": title, "detail": detail}
    page = render_to_string("core/error.html", context, None if status >= 500 else request)
    return HttpResponse(page, status=status, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The request was malformed, or named a host that is not in ALLOWED_HOSTS.")
    return refusal(request, 400, "parse_error", _("That request could not be read"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = str(exception) if isinstance(exception, NotAllowed) else _("Your account may not use this page.")
    return refusal(request, 403, "permission_denied", _("Not for this account"), detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("Reload the page and send it again. The site needs cookies to be allowed.")
    return refusal(request, 403, "permission_denied", _("That form has expired"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NotYet):
        return refusal(request, 404, "not_found", _("Not yet"), str(exception))
    return refusal(request, 404, "not_found", _("No such page"), _("There is nothing at this address."))


def dead_link(request: HttpRequest) -> HttpResponse:
    detail = _("It has been replaced, used up or mistyped. Ask whoever sent it for a new one.")
    return refusal(request, 404, "not_found", _("That invitation does not work"), detail)


def too_many_requests(request: HttpRequest) -> HttpResponse:
    detail = _("There have been too many requests from you. Wait a minute and try again.")
    return refusal(request, 429, "throttled", _("Not so fast"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError):
        return refusal(request, 503, "unavailable", _("Try again shortly"), str(DATABASE_AWAY))
    return refusal(
        request, 500, "error", _("Something broke"), _("The fault is ours, and it has been logged.")
    )
