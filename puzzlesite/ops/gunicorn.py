"""Gunicorn's settings: `gunicorn puzzlesite.wsgi --config python:puzzlesite.ops.gunicorn`."""

import os

worker_class = "puzzlesite.ops.web.worker.Worker"
# At least two. `serve` runs as many job processes, so that one long import leaves a worker free.
workers = max(2, min(os.cpu_count() or 1, 4))
threads = 4
# Kernels are loaded once, and shared by the forked workers.
preload_app = True
timeout = 120
graceful_timeout = 3
keepalive = 5
control_socket_disable = True
loglevel = "warning"
