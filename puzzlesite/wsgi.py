"""The web application. It is warmed before gunicorn forks, so that the workers share what it has loaded."""

import gc

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from puzzlesite.core.starting import is_compiling
from solver.warmup import EVERYTHING, WORDS, warm_up

application = get_wsgi_application()

warm_up(WORDS if is_compiling() else EVERYTHING)
get_resolver().check()
# What is loaded now lasts, so collections can skip it, and forked workers go on sharing its pages.
gc.freeze()
