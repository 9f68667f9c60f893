"""Parts that every page's view shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[..., HttpResponse]
Row = TypeVar("Row", bound=Model)


def preferences(request: HttpRequest) -> dict[str, Any]:
    """Display choices are kept in cookies, so that guests have them too."""
    prefers = {name: request.COOKIES.get(name) == "on" for name in ("answers", "contrast")}
    usual = {"prefers": prefers, "sends_mail": settings.SENDS_MAIL, "local_day": timezone.localdate()}
    # A view whose page shows a dictionary's words gives their `Language` here.
    return usual | {"words_in": None}


def staff_required(view: View) -> View:
    """Guests are sent to sign in; other users get a 403."""

    @login_required
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_staff:
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return checked


def unless_gone(own: QuerySet[Row], **lookup: Any) -> Row | None:
    """None for a row that an earlier tap or another tab has deleted. Another user's is a 404."""
    row = own.filter(**lookup).first()
    if row is None and own.model._default_manager.filter(**lookup).exists():
        raise Http404
    return row
