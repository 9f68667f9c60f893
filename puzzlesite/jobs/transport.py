"""Messages as files, which stand in for Redis on one machine.

Kombu's own filesystem transport lets a worker read half a message, and has no event loop.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

POLL_SECONDS = 0.05


class Channel(virtual.Channel):
    """The three abstract methods that Kombu asks of every virtual channel."""

    def __init__(self, connection: Any, **options: Any) -> None:
        super().__init__(connection, **options)
        self.folder = Path(connection.client.transport_options["folder"], "messages")
        self.folder.mkdir(parents=True, exist_ok=True)

    def _put(self, queue: str, message: Any, **_options: Any) -> None:
        draft = self.folder / f"{time.time_ns()}_{uuid.uuid4().hex}.{queue}.draft"
        try:
            draft.write_text(dumps(message))
            draft.rename(draft.with_suffix(".msg"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for file in self.waiting(queue):
            # Another worker may take it, or a power cut may have emptied it; the sweeper sends it again.
            with suppress(FileNotFoundError, ValueError):
                data = file.read_bytes()
                file.unlink()
                return loads(data)
        raise Empty

    def _purge(self, queue: str) -> int:
        files = self.waiting(queue)
        for file in files:
            file.unlink(missing_ok=True)
        return len(files)

    def waiting(self, queue: str) -> list[Path]:
        return sorted(self.folder.glob(f"*.{queue}.msg"))


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "filesystem"
    # With an event loop, each pool process has a pipe of its own. Without one they share a lock, and a
    # process that is killed while it waits for work never lets go of it.
    implements = virtual.Transport.implements.extend(asynchronous=True)

    def register_with_event_loop(self, connection: Any, loop: Any) -> None:
        loop.call_repeatedly(POLL_SECONDS, self.deliver_waiting, connection)

    def deliver_waiting(self, connection: Any) -> None:
        """As many messages as the worker has room for."""
        with suppress(TimeoutError):
            while True:
                self.drain_events(connection, timeout=0)
