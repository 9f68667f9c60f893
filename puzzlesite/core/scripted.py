"""Replies to a page's script, which stays on its page and so cannot be sent to another."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from puzzlesite.core.errors import from_script, refusal


class ScriptedMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        """A page drawn for one account writes nothing to another."""
        drawn_for = request.headers.get("X-Page-User")
        if request.method == "GET" or not drawn_for or not request.user.is_authenticated:
            return None
        if drawn_for == str(request.user.pk):
            return None
        detail = _("%s is now signed in, and this page was opened by another account. Reload it.")
        return refusal(request, 409, "other_account", _("Another account"), detail % request.user)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.path.startswith("/api/"):
            return response
        # Or Back would show a script's fragment in place of the page at the same address.
        patch_vary_headers(response, ["HX-Request"])
        if not from_script(request):
            return response
        if _needs_sign_in(request, response):
            return refusal(request, 401, "not_authenticated", _("Signed out"), _("Sign in to carry on."))
        if response.status_code in (302, 303) and request.headers.get("Prefer") == "no-redirect":
            response.status_code = 204
        return response


def _needs_sign_in(request: HttpRequest, response: HttpResponse) -> bool:
    sent_to_sign_in = response.get("Location", "").startswith(f"{reverse('account_login')}?next=")
    return (sent_to_sign_in or response.status_code == 403) and not request.user.is_authenticated
