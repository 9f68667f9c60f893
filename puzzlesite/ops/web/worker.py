"""The process that gunicorn forks."""

import gc
import os
import resource
import signal
import sys
from contextlib import suppress

from uvicorn_worker import UvicornWorker

# A thread that has waited for the database gets the interpreter back from a busy one this soon.
SWITCH_SECONDS = 0.001
# A large reply makes many objects and no cycles, and the usual 700 would have them searched again and again.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Worker(UvicornWorker):
    CONFIG_KWARGS = {
        "http": "puzzlesite.ops.web.connection:Connection",
        "ws": "none",
        "lifespan": "off",
        "interface": "asgi3",
        "server_header": False,
        "access_log": False,
        # The site reads them itself, by NUM_PROXIES.
        "proxy_headers": False,
        # Clients that stay connected are dealt out again, or one process could keep them all.
        "limit_connection_max_age": 5,
        "timeout_notify": 0,
    }

    def run(self) -> None:
        # Only now has Django been set up.
        from puzzlesite.core import heartbeat
        from puzzlesite.ops.web.application import Application

        _allow_many_connections()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(SWITCH_SECONDS)
        self.wsgi = Application(self.app.wsgi(), self.cfg.threads)
        heartbeat.start()
        super().run()

    async def callback_notify(self) -> None:
        """Once a second. A worker whose gunicorn was killed must let go of the port."""
        await super().callback_notify()
        if os.getppid() != self.ppid:
            signal.raise_signal(signal.SIGTERM)


def _allow_many_connections() -> None:
    _usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS may refuse its own stated limit.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
