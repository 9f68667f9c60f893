"""Limits on how often a client asks and how much it sends, for pages and the API alike."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import RedisError
from rest_framework.throttling import UserRateThrottle

from puzzlesite.core.errors import refusal, too_many_requests

logger = logging.getLogger(__name__)
View = TypeVar("View")


class RequestRate(UserRateThrottle):
    """Counted for each user, or each guest's address. While Redis is down, everyone is let through."""

    def get_rate(self) -> str | None:
        return settings.REQUEST_RATE if settings.RATE_LIMITS else None

    def allow_request(self, request: Any, view: Any) -> bool:
        try:
            return super().allow_request(request, view)
        except RedisError as error:
            logger.warning("Requests are not being counted: %s", error)
            return True


def staff_may_send(size: int) -> Callable[[View], View]:
    """Let a staff-only view, or API view class, take a body of up to `size` bytes."""

    def mark(view: View) -> View:
        view.max_body = size  # type: ignore[attr-defined]
        return view

    return mark


class LimitsMiddleware(MiddlewareMixin):
    """Comes before the CSRF check, which would read the whole body."""

    def process_view(self, request: HttpRequest, view: Any, *_arguments: Any) -> HttpResponse | None:
        api_view = getattr(view, "cls", None)
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        # An API view checks its token before it reads the body.
        if hasattr(api_view or view, "max_body") and (api_view or request.user.is_staff):
            limit = (api_view or view).max_body
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > limit:
            detail = _("The most that can be sent here is %s.") % filesizeformat(limit)
            return refusal(request, 413, "too_large", _("That is too large"), detail)
        # API views count for themselves, once they know whose token it is.
        if not api_view and request.path != "/healthz" and not RequestRate().allow_request(request, view):
            return too_many_requests(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        """Signing in is refused while attempts cannot be counted."""
        if not isinstance(exception, RedisError):
            return None
        detail = _("Accounts are unavailable for a moment. The helpers still work.")
        return refusal(request, 503, "unavailable", _("Try again shortly"), detail)
