"""How much a request may send."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.translation import gettext as _

from puzzlesite.core.errors import refusal

View = TypeVar("View")


class Allowance(NamedTuple):
    size: int
    staff_only: bool = False
    for_others: int = 0  # Than staff.


def may_send(size: int, *, staff_only: bool = False, for_others: int = 0) -> Callable[[View], View]:
    """Let a view, or API view class, take a body of up to `size` bytes."""

    def mark(view: View) -> View:
        view.allowance = Allowance(size, staff_only, for_others)  # type: ignore[attr-defined]
        return view

    return mark


@lru_cache(maxsize=128)
def route_to(path: str) -> ResolverMatch | None:
    try:
        return resolve(path)
    except Resolver404:
        return None


def allowance_at(path: str) -> Allowance:
    usual = Allowance(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if not (route := route_to(path)):
        return usual
    return getattr(getattr(route.func, "cls", route.func), "allowance", usual)


def refusal_of(request: HttpRequest, view: Any) -> HttpResponse | None:
    length = request.META.get("CONTENT_LENGTH", "")
    # A server that passes on chunks with no length would have Django read an empty body.
    if not length and "Transfer-Encoding" in request.headers:
        detail = _("This server needs a Content-Length header with a request's body.")
        return refusal(request, 411, "length_required", _("That request could not be read"), detail)
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if not length.isdecimal() or int(length) <= limit:
        return None
    allowance = allowance_at(request.path_info)
    # An API view checks its token before it reads the body.
    if not allowance.staff_only or hasattr(view, "cls") or request.user.is_staff:
        limit = allowance.size
    if int(length) <= limit:
        return None
    detail = _("The most that can be sent here is %s.") % filesizeformat(limit)
    return refusal(request, 413, "too_large", _("That is too large"), detail)
