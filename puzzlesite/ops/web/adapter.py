"""Running a WSGI application from ASGI, with a2wsgi."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from a2wsgi.wsgi import WSGIResponder


class _Responder(WSGIResponder):
    def send(self, message: Any) -> None:
        # a2wsgi would wait for the event loop to take each message, which costs a tenth of the site's speed.
        self.loop.call_soon_threadsafe(self.send_queue.put_nowait, message)


def on_threads(wsgi: Callable[..., Any], threads: int) -> Callable[..., Any]:
    """A reply is queued whole if need be, so that a slow reader holds no thread."""
    pool = ThreadPoolExecutor(threads)
    return lambda *request: _Responder(wsgi, pool, send_queue_size=0)(*request)
