"""Each app's `urls` module lists its `pages` and its `api` routes."""

from importlib import import_module
from typing import Any

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.utils.functional import lazy
from drf_spectacular.views import SpectacularSwaggerSplitView

from puzzlesite.accounts import site_settings
from puzzlesite.core.schema import Schema

APPS = [
    "ops",
    "today",
    "clubs",
    "screenshots",
    "mistakes",
    "languages",
    "target",
    "scrabble",
    "octordle",
    "finder",
    "daily",
    "study",
    "reports",
    "history",
    "dictionaries",
    "jobs",
    "accounts",
]
modules = {app: import_module(f"puzzlesite.{app}.urls") for app in APPS}

# The admin signs in through the site's own page, which has rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = lazy(site_settings.name, str)()

api: list[Any] = [
    *(route for module in modules.values() for route in module.api),
    path("schema/", Schema.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    *(path("", include((module.pages, app))) for app, module in modules.items()),
    path("account/", include("allauth.account.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "puzzlesite.core.errors.bad_request"
handler403 = "puzzlesite.core.errors.forbidden"
handler404 = "puzzlesite.core.errors.not_found"
handler429 = "puzzlesite.core.errors.too_many_requests"
handler500 = "puzzlesite.core.errors.server_error"
