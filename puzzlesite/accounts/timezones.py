"""Whose midnight it is: the user's own choice, or else what their browser reports."""

import zoneinfo
from collections.abc import Callable
from functools import cache

from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

Handler = Callable[[HttpRequest], HttpResponse]


@cache
def time_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(_("That is not a time zone. Use a name such as Australia/Sydney."))


def time_zone_middleware(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        reported, user = request.COOKIES.get("time_zone"), request.user
        name = reported if reported and reported in time_zones() else ""
        if user.is_authenticated and name and not user.time_zone:
            # Not `save`, which would take this for a move and end the user's day in UTC.
            get_user_model().objects.filter(pk=user.pk).update(time_zone=name)
            user.time_zone = name
        with timezone.override(getattr(user, "time_zone", "") or name or "UTC"):
            return respond(request)

    return middleware
