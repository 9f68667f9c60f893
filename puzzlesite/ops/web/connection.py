"""The limits on a client's time, and on the size of a request's head, which Uvicorn leaves to a proxy."""

import asyncio
import string
from contextlib import suppress
from typing import Any
from urllib.parse import quote_from_bytes

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 << 10
GRACE_SECONDS = 10
# Slower than any phone that is still connected.
BYTES_A_SECOND = 10_000


class _Http(HttpToolsProtocol):
    def shutdown(self) -> None:
        """Uvicorn tells only its connections that it is stopping, and then waits for their replies to end."""
        super().shutdown()
        application: Any = self.config.app
        application.streams.stop()


class Connection(asyncio.Protocol):
    """Stands between a socket and Uvicorn. It reads along, to know how far a request has come."""

    def __init__(self, **options: Any) -> None:
        self.http = _Http(**options)
        self.parser = httptools.HttpRequestParser(self)
        self.loop = asyncio.get_running_loop()
        self.sending: asyncio.TimerHandle | None = None
        self.taking: asyncio.TimerHandle | None = None
        self.in_request_line, self.in_body, self.unparsed = True, False, 0

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        transport.set_write_buffer_limits(0)  # So that `pause_writing` hears of every wait.
        self.http.connection_made(transport)
        self._start_clock()

    def connection_lost(self, error: Exception | None) -> None:
        for alarm in filter(None, [self.sending, self.taking]):
            alarm.cancel()
        self.http.connection_lost(error)
        del self.parser  # It holds on to us, and collections are rare.

    # What the client sends

    def data_received(self, data: bytes) -> None:
        self.on_message_begin()
        self.unparsed += len(data)
        if self.in_request_line:
            data = self._escaped(data)
        with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):  # Uvicorn answers those.
            self.parser.feed_data(data)
        if self.unparsed > MAX_HEAD:
            self._refuse("400 Bad Request", f"A request's address and headers may take {MAX_HEAD:,} bytes.")
        else:
            self.http.data_received(data)

    def _escaped(self, data: bytes) -> bytes:
        """curl sends the é of a query as it was typed, which the parser would refuse."""
        line, ending, rest = data.partition(b"\n")
        self.in_request_line = not ending
        return quote_from_bytes(line, safe=string.printable).encode() + ending + rest

    def on_message_begin(self) -> None:
        if not self.sending:
            self._start_clock()

    def on_headers_complete(self) -> None:
        self.in_request_line, self.in_body, self.unparsed = False, True, 0

    def on_body(self, body: bytes) -> None:
        self.unparsed = 0
        self.deadline += len(body) / BYTES_A_SECOND

    def on_message_complete(self) -> None:
        self.in_request_line, self.in_body = True, False
        if self.sending:
            self.sending.cancel()
        self.sending = None

    def _start_clock(self) -> None:
        self.deadline = self.loop.time() + GRACE_SECONDS
        self.sending = self.loop.call_at(self.deadline, self._check_clock)

    def _check_clock(self) -> None:
        if not self.transport.is_reading():  # The client is waiting for us.
            self._start_clock()
        elif self.loop.time() < self.deadline:
            self.sending = self.loop.call_at(self.deadline, self._check_clock)
        elif self.in_body:
            self._refuse("408 Request Timeout", "The request's body took too long to arrive.")
        else:
            self.transport.abort()

    def _refuse(self, status: str, reason: str) -> None:
        headers = f"Content-Type: text/plain\r\nContent-Length: {len(reason)}\r\nConnection: close"
        self.transport.write(f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n{reason}".encode())
        self.transport.close()

    # What the client takes

    def pause_writing(self) -> None:
        seconds = GRACE_SECONDS + self.transport.get_write_buffer_size() / BYTES_A_SECOND
        self.taking = self.loop.call_later(seconds, self.transport.abort)
        self.http.pause_writing()

    def resume_writing(self) -> None:
        if self.taking:
            self.taking.cancel()
        self.http.resume_writing()
