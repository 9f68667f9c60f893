"""A page's write that arrives twice, by a double tap, a reload or a retry, is done once.

A view that has done a write redirects, and a repeat is sent to the same place. A view that refuses
draws its form again, and a repeat is simply refused again.
"""

import hashlib
import time
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Receipt
from puzzlesite.accounts.services import player
from puzzlesite.core.errors import refusal

WAIT_SECONDS = 10
POLL_SECONDS = 0.05
# A write with no outcome after this long died with its process.
ABANDONED = timedelta(minutes=2)


class RepeatsMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        identity = request.method == "POST" and _identity(request)
        if not identity or not request.user.is_authenticated:
            return None
        # Keyed, since a form may hold a password.
        key = salted_hmac(__name__, repr((request.path, identity)), algorithm="sha256").hexdigest()
        receipts = Receipt.objects.filter(user=request.user)
        receipts.filter(location="", created_at__lt=timezone.now() - ABANDONED).delete()
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            earlier = receipts.filter(key=key).first()
            if earlier and earlier.location:
                return HttpResponseRedirect(earlier.location, status=303)
            if not earlier and _claim(request, key):
                return None
            time.sleep(POLL_SECONDS)
        return refusal(
            request, 409, "busy", _("Still at work"), _("That is still being done. Try again shortly.")
        )

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if claimed := getattr(request, "receipt", None):
            _settle(claimed, response.get("Location", ""))
        return response


def _identity(request: HttpRequest) -> object:
    """The script's name for a write, or else the form's values, whose CSRF token differs on each page."""
    if named := request.headers.get("Idempotency-Key"):
        return named
    if request.path.startswith("/api/") or "csrfmiddlewaretoken" not in request.POST:
        return None
    return sorted(request.POST.lists()), [_contents(request, name) for name in sorted(request.FILES)]


def _contents(request: HttpRequest, name: str) -> list[str]:
    digests = []
    for upload in request.FILES.getlist(name):
        digest = hashlib.sha256()
        for chunk in upload.chunks():
            digest.update(chunk)
        digests.append(digest.hexdigest())
        upload.seek(0)
    return digests


def _claim(request: HttpRequest, key: str) -> bool:
    try:
        with transaction.atomic():
            receipt = Receipt.objects.create(user=player(request), key=key)
    except IntegrityError:
        return False
    request.receipt = receipt  # type: ignore[attr-defined]
    return True


def _settle(claimed: Receipt, location: str) -> None:
    """Only a user's latest write is kept: to go back and send an earlier one again is to mean it."""
    receipts = Receipt.objects.filter(user=claimed.user_id)
    if location:
        receipts.exclude(location="").delete()
        receipts.filter(pk=claimed.pk).update(location=location)
    else:
        receipts.filter(pk=claimed.pk).delete()
