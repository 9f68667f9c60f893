"""What becomes of a request that comes while the games' engines are still being compiled."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import ResolverMatch
from django.utils.deprecation import MiddlewareMixin

from puzzlesite.core.starting import is_compiling

# The views that can answer as soon as the word graph's kernels are compiled.
READY_FIRST = (
    "allauth.",
    "puzzlesite.accounts.",
    "puzzlesite.finder.",
    "puzzlesite.ops.health",
    "puzzlesite.scrabble.rack.",
    "puzzlesite.target.",
    "puzzlesite.today.views",
)
POLL_SECONDS = 0.1
RELOAD_SECONDS = 2


def is_too_early(route: ResolverMatch) -> bool:
    if not is_compiling():
        return False
    is_daily_target = route.kwargs.get("game") == "target"
    return not (is_daily_target or route.func.__module__.startswith(READY_FIRST))


async def wait_for_engines(route: ResolverMatch) -> None:
    """For a program or a write, which cannot be shown a page and then be sent again."""
    while is_too_early(route):
        await asyncio.sleep(POLL_SECONDS)


class TooEarlyMiddleware(MiddlewareMixin):
    """Shows a page that says why there is a wait, and that loads itself again until the wait is over."""

    def process_view(self, request: Any, view: Callable[..., Any], *_arguments: Any) -> HttpResponse | None:
        if not is_too_early(request.resolver_match):
            return None
        page = render(request, "ops/too_early.html", status=503)
        page["Refresh"] = page["Retry-After"] = str(RELOAD_SECONDS)
        return page


def _is_news(record: logging.LogRecord) -> bool:
    """Django logs each 503 as an error, and that page is none."""
    return not (is_compiling() and getattr(record, "status_code", None) == 503)


logging.getLogger("django.request").addFilter(_is_news)
