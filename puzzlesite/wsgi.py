"""The web application. It is warmed before gunicorn forks, so that the workers share what it has loaded."""

import gc
from collections.abc import Iterable
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from puzzlesite.core import heartbeat
from puzzlesite.core.starting import is_compiling
from solver.warmup import EVERYTHING, WORDS, warm_up

site = get_wsgi_application()


def application(environ: Any, start_response: Any) -> Iterable[bytes]:
    # Our own worker has started it already. Any other server gives no earlier sign that it has forked.
    heartbeat.start()
    return site(environ, start_response)


warm_up(WORDS if is_compiling() else EVERYTHING)
get_resolver().check()
# What is loaded now lasts, so collections can skip it, and forked workers go on sharing its pages.
gc.freeze()
