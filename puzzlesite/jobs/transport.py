"""Kombu's filesystem transport, made safe and quick enough to stand in for Redis on one machine."""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads

POLL_SECONDS = 0.05


class Channel(filesystem.Channel):
    def __init__(self, connection: Any, **options: Any) -> None:
        super().__init__(connection, **options)
        self.folder = Path(self.transport_options["folder"])
        self.data_folder_in = self.folder / "messages"
        self.data_folder_in.mkdir(parents=True, exist_ok=True)

    @property
    def control_folder(self) -> Path:
        return self.folder / "control"

    def _put(self, queue: str, payload: Any, **_options: Any) -> None:
        # The stock method writes under the final name, and a worker dies reading half a message.
        draft = self.folder / f"{time.time_ns()}_{uuid.uuid4().hex}.{queue}.msg"
        try:
            draft.write_text(dumps(payload))
            draft.rename(self.data_folder_in / draft.name)
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str) -> Any:
        # The stock method passes each message through the system's temporary folder.
        for message in sorted(self.data_folder_in.glob(f"*.{queue}.msg")):
            try:
                text = message.read_text()
                message.unlink()
                return loads(text)
            except (FileNotFoundError, ValueError):
                continue  # Another worker took it, or a power cut emptied it; the sweeper sends it again.
        raise Empty


class Transport(filesystem.Transport):
    Channel = Channel
    # With an event loop, each pool process has a pipe of its own. Without one they share a lock, and a
    # process that is killed while it waits for work never lets go of it.
    implements = filesystem.Transport.implements.extend(asynchronous=True)

    def register_with_event_loop(self, connection: Any, loop: Any) -> None:
        loop.call_repeatedly(POLL_SECONDS, self._deliver_waiting)

    def _deliver_waiting(self) -> None:
        """As many messages as the worker has room for."""
        with suppress(Empty):
            while True:
                self.cycle.get(self._deliver)
