"""The web application. It is warmed before gunicorn forks, so no request waits for a compile."""

import gc

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

application = get_wsgi_application()

# Only now: the settings tell Numba where its cache is.
from solver.warmup import warm_up  # noqa: E402

warm_up()
get_resolver().check()
# What is loaded now lasts, so collections can skip it, and forked workers go on sharing its pages.
gc.freeze()
# A large reply makes many objects and no cycles, and the usual 700 would have them searched again and again.
gc.set_threshold(50_000)
