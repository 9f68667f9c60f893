"""A request, which is read whole before it costs a thread."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from tempfile import SpooledTemporaryFile
from typing import Any

from django.conf import settings

from puzzlesite.core.addresses import client_address
from puzzlesite.core.bodies import allowance_at
from puzzlesite.ops.web.lanes import Lanes

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
# A larger body waits in a temporary file, which has no name and goes with the request.
PIECE = 64 << 10


class Request(AbstractContextManager["Request"]):
    def __init__(self, scope: Any, receive: Receive) -> None:
        # WSGI spells X-Forwarded_For as it does X-Forwarded-For, which a proxy would not have checked.
        self.scope = scope | {"headers": [header for header in scope["headers"] if b"_" not in header[0]]}
        self.path, self._receive = scope["path"], receive
        peer, _port = scope["client"] or ("", 0)
        hops = self._header(b"x-forwarded-for")
        self.address = client_address({"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": hops})
        self.credentials = self._header(b"authorization") or self._header(b"cookie")
        self._body = SpooledTemporaryFile(PIECE)  # noqa: SIM115
        self._replayed = False

    def __exit__(self, *_error: object) -> None:
        self._body.close()

    def _header(self, wanted: bytes) -> str:
        return b",".join(value for name, value in self.scope["headers"] if name == wanted).decode("latin-1")

    @property
    def is_for_a_page(self) -> bool:
        return self.scope["method"] == "GET" and "text/html" in self._header(b"accept")

    def asking_for(self, path: str) -> "Request":
        """A GET by the same client."""
        asking = Request(self.scope | {"method": "GET", "path": path, "query_string": b""}, self._receive)
        asking._set_length(0)
        return asking

    async def read_body(self, lanes: Lanes, is_from_staff: Callable[["Request"], Awaitable[bool]]) -> bool:
        """Whether the client is still there. A body past its limit is dropped, for the site to refuse."""
        declared = int(self._header(b"content-length") or 0)
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        try:
            whole = declared <= limit and await self._read_up_to(limit)
            if not whole:
                allowance, size = allowance_at(self.path), max(declared, self._body.tell())
                limit = allowance.size
                if size <= limit and allowance.staff_only and not await is_from_staff(self):
                    limit = allowance.for_others
                if size <= limit:
                    async with lanes.uploads(self.address):
                        whole = await self._read_up_to(limit)
        except EOFError:
            return False
        self._set_length(max(declared, self._body.tell()))
        self._body.seek(0)
        if not whole:
            self._body.truncate(0)
        return True

    async def _read_up_to(self, limit: int) -> bool:
        """Add to the body until it is past the limit, or ends. Whether it ended."""
        while self._body.tell() <= limit:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise EOFError
            self._body.write(message["body"])
            if not message["more_body"]:
                return True
        return False

    def _set_length(self, length: int) -> None:
        """Django would take a body that came in chunks, with no length, to be empty."""
        others = [header for header in self.scope["headers"] if header[0] != b"content-length"]
        self.scope["headers"] = [*others, (b"content-length", str(length).encode())]

    async def receive(self) -> Any:
        """The body again, and after it the news that the client has gone."""
        if self._replayed:
            while (message := await self._receive())["type"] != "http.disconnect":
                continue
            return message
        piece = self._body.read(PIECE)
        self._replayed = len(piece) < PIECE
        return {"type": "http.request", "body": piece, "more_body": not self._replayed}
