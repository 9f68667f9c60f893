"""The one place where the solver's errors become API replies."""

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import OperationalError
from django.http import UnreadablePostError
from django.utils.translation import gettext as _
from drf_standardized_errors import handler
from redis import RedisError
from rest_framework import exceptions

from puzzlesite.core.errors import (
    ACCOUNTS_AWAY,
    DATABASE_AWAY,
    RETRY_SECONDS,
    NotAllowed,
    QuotaError,
    StaleError,
    UnavailableError,
)
from solver.errors import PuzzleError, TooLargeError


class Stale(exceptions.APIException):
    status_code = 409
    default_code = "stale"


class TooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too_large"


class Unavailable(exceptions.APIException):
    status_code = 503
    default_code = "unavailable"
    wait = RETRY_SECONDS


class ExceptionHandler(handler.ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        """DRF is given plain text, or it would take a message's code for the error's."""
        match exc:
            case QuotaError():
                throttled = exceptions.Throttled(detail=str(exc))
                throttled.wait = RETRY_SECONDS  # type: ignore[attr-defined]
                return throttled
            case NotAllowed():
                return exceptions.PermissionDenied(str(exc))
            case StaleError():
                return Stale(str(exc))
            case UnavailableError():
                return Unavailable(str(exc))
            case TooLargeError():
                return TooLarge(str(exc))
            case PuzzleError():
                return exceptions.ValidationError({exc.field or "non_field_errors": [str(exc)]})
            case OperationalError():
                return Unavailable(DATABASE_AWAY)
            case RedisError():
                return Unavailable(ACCOUNTS_AWAY)
            case RequestDataTooBig():
                return TooLarge(_("The request is too large."))
            case SuspiciousOperation() | UnreadablePostError():
                return exceptions.ParseError()
        return super().convert_known_exceptions(exc)
