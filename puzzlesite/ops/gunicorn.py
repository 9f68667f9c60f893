"""Gunicorn's settings: `gunicorn puzzlesite.wsgi --config python:puzzlesite.ops.gunicorn`."""

import os
import socket
from typing import Any

# At least two. `serve` runs as many job processes, so that one long import leaves a worker free.
workers = max(2, min(os.cpu_count() or 1, 4))
threads = 3
# Kernels are loaded once, and shared by the forked workers.
preload_app = True
timeout = 120
graceful_timeout = 3
# A game of 32 boards is kept in its address.
limit_request_line = 8190
control_socket_disable = True
loglevel = "warning"

# A worker takes a connection only when it has a thread free, and keeps none. Requests are then served
# in turn, which halves the 95th percentile. It needs Linux to hold back a browser's idle connections.
if DEFER_ACCEPT := getattr(socket, "TCP_DEFER_ACCEPT", 0):
    worker_connections = threads
    keepalive = 0

    def when_ready(server: Any) -> None:
        for listener in server.LISTENERS:
            if listener.family != socket.AF_UNIX:
                listener.setsockopt(socket.IPPROTO_TCP, DEFER_ACCEPT, timeout)
