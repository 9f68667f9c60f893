"""Parts that every page's view shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

View = Callable[..., HttpResponse]


def preferences(request: HttpRequest) -> dict[str, Any]:
    """Display choices are kept in cookies, so that guests have them too."""
    prefers = {name: request.COOKIES.get(name) == "on" for name in ("answers", "contrast")}
    return {"prefers": prefers, "sends_mail": settings.SENDS_MAIL}


def staff_required(view: View) -> View:
    """Guests are sent to sign in; other users get a 403."""

    @login_required
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_staff:
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return checked
