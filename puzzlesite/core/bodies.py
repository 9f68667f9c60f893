"""How much a request may send."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from puzzlesite.core.errors import refusal

View = TypeVar("View")


def staff_may_send(size: int) -> Callable[[View], View]:
    """Let a staff-only view, or API view class, take a body of up to `size` bytes."""

    def mark(view: View) -> View:
        view.max_body = size  # type: ignore[attr-defined]
        return view

    return mark


def most_for_staff(path: str) -> int:
    try:
        view = resolve(path).func
    except Resolver404:
        return settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return getattr(getattr(view, "cls", view), "max_body", settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def refusal_of(request: HttpRequest, view: Any) -> HttpResponse | None:
    length = request.META.get("CONTENT_LENGTH", "")
    # A server that passes on chunks with no length would have Django read an empty body.
    if not length and "Transfer-Encoding" in request.headers:
        detail = _("This server needs a Content-Length header with a request's body.")
        return refusal(request, 411, "length_required", _("That request could not be read"), detail)
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if not length.isdecimal() or int(length) <= limit:
        return None
    # An API view checks its token before it reads the body.
    if hasattr(view, "cls") or request.user.is_staff:
        limit = most_for_staff(request.path_info)
    if int(length) <= limit:
        return None
    detail = _("The most that can be sent here is %s.") % filesizeformat(limit)
    return refusal(request, 413, "too_large", _("That is too large"), detail)
