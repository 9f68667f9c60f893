"""Keeping replies of server-sent events open, with no thread for any of them.

One task asks the database what has changed, for all of a process's streams. So a writer need tell nobody,
whichever process or machine it is on, and no message can be lost on the way.
"""

import asyncio
import logging
import random
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.db import connections
from django.db.models import Model

from puzzlesite.core.streams import Known, Watch, changes, event
from puzzlesite.ops.web.requests import Receive, Send

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
SECONDS_AFTER_A_FAILURE = 1
# static/core/live.js gives up on a stream that is silent for over twice as long.
QUIET_SECONDS = 10
# The client must then ask again, which it cannot do with a sign-in that has been revoked.
LIFE_SECONDS = 30 * 60
# In each process. One address may be a whole club's.
MOST_FOR_A_PLAYER = 20
MOST_FOR_AN_ADDRESS = 500
STILL_HERE = b": still here\n\n"
COME_STRAIGHT_BACK = b"retry: 250\n\n"


class Stream:
    def __init__(self, watch: Watch) -> None:
        self.model, self.known = watch.model, watch.known
        self.pieces: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.spoke_at = time.monotonic()

    def hear(self, revision: int | None) -> None:
        """Only a look at the database keeps a stream alive, so a client can tell when there is none."""
        if revision is None or revision < self.known.revision:  # Deleted, and perhaps made anew.
            self.end()
        elif revision > self.known.revision:
            self._say(b"".join(map(event, range(self.known.revision + 1, revision + 1))))
            self.known = self.known._replace(revision=revision)
        elif time.monotonic() > self.spoke_at + QUIET_SECONDS:
            self._say(STILL_HERE)

    def _say(self, piece: bytes) -> None:
        self.pieces.put_nowait(piece)
        self.spoke_at = time.monotonic()

    def end(self) -> None:
        self.pieces.put_nowait(None)


class Streams:
    def __init__(self) -> None:
        self.open: set[Stream] = set()
        self.held_by: Counter[str] = Counter()
        # The other half are left for ordinary requests.
        self.most = resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2
        self.reader = ThreadPoolExecutor(1)
        self.polling: asyncio.Task[None] | None = None
        self.is_stopping = False

    async def hold(self, watch: Watch, address: str, receive: Receive, send: Send) -> None:
        """Carry on a reply that has had its first event. Past a limit it ends there, so its client polls."""
        if not self._has_room(watch.player, address):
            return
        stream, holders = Stream(watch), Counter([watch.player, address])
        self.open.add(stream)
        self.held_by.update(holders)
        if not self.polling or self.polling.done():
            self.polling = asyncio.create_task(self._poll())
        try:
            await _pass_on(stream, receive, send)
        finally:
            self.open.remove(stream)
            self.held_by -= holders

    def stop(self) -> None:
        """The server waits for every reply to end before it stops."""
        if not self.is_stopping:
            self.is_stopping = True
            for stream in self.open:
                stream.end()

    def _has_room(self, player: str, address: str) -> bool:
        if self.is_stopping or len(self.open) >= self.most:
            return False
        has_share = self.held_by[player] < MOST_FOR_A_PLAYER and self.held_by[address] < MOST_FOR_AN_ADDRESS
        return has_share or not settings.RATE_LIMITS

    async def _poll(self) -> None:
        is_failing = False
        while self.open:
            try:
                for model, streams in _by_model(self.open).items():
                    await self._look_at(model, streams)
                is_failing = False
            except Exception as error:
                if not is_failing:
                    logger.warning("Open boards will hear of no moves until the database answers: %r", error)
                is_failing = True
                self.reader.submit(connections.close_all)
            await asyncio.sleep(SECONDS_AFTER_A_FAILURE if is_failing else POLL_SECONDS)
        self.reader.submit(connections.close_all)

    async def _look_at(self, model: type[Model], streams: list[Stream]) -> None:
        known: set[Known] = {stream.known for stream in streams}
        changed = await asyncio.wrap_future(self.reader.submit(changes, model, known))
        for stream in streams:
            stream.hear(changed.get(stream.known, stream.known.revision))


def _by_model(streams: Iterable[Stream]) -> dict[type[Model], list[Stream]]:
    groups = defaultdict(list)
    for stream in streams:
        groups[stream.model].append(stream)
    return groups


async def _pass_on(stream: Stream, receive: Receive, send: Send) -> None:
    async def end_when_client_goes() -> None:
        while (await receive())["type"] != "http.disconnect":
            continue
        stream.end()

    # Streams that began together, as they do after a restart, should not all end together.
    life = LIFE_SECONDS * random.uniform(0.5, 1)
    endings = (
        asyncio.get_running_loop().call_later(life, stream.end),
        asyncio.create_task(end_when_client_goes()),
    )
    try:
        while piece := await stream.pieces.get():
            await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body", "body": COME_STRAIGHT_BACK, "more_body": True})
    finally:
        for ending in endings:
            ending.cancel()
