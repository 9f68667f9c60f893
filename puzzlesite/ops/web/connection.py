"""One client's connection, with the limits on time and size that Uvicorn leaves to a proxy."""

import asyncio
import string
from urllib.parse import quote_from_bytes

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from puzzlesite.ops.web import patience

MAX_HEAD = 64 << 10


class Connection(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.unparsed = 0
        self.in_request_line = True
        self.alarm = self.loop.call_later(patience.seconds_for(0), self._hang_up_if_stalled)

    def connection_lost(self, exc: Exception | None) -> None:
        self.alarm.cancel()
        super().connection_lost(exc)

    # What the client sends

    def data_received(self, data: bytes) -> None:
        self.unparsed += len(data)
        super().data_received(self._escaped(data) if self.in_request_line else data)
        if self.unparsed > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's address and headers may take {MAX_HEAD:,} bytes.")

    def _escaped(self, data: bytes) -> bytes:
        """curl sends the é of a query as it was typed, which the parser would refuse."""
        line, ending, rest = data.partition(b"\n")
        self.in_request_line = not ending
        return quote_from_bytes(line, safe=string.printable).encode() + ending + rest

    def on_headers_complete(self) -> None:
        self.unparsed = 0
        self.in_request_line = False  # A pipelined request's line was not seen apart.
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self.in_request_line = True

    # Whose turn it is

    def on_response_complete(self) -> None:
        self._wait_for_client()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._wait_for_client()
        super().pause_writing()

    def _wait_for_client(self) -> None:
        """It must take what has been written, and then send the head of its next request."""
        self.alarm.cancel()
        seconds = patience.seconds_for(self.transport.get_write_buffer_size())
        self.alarm = self.loop.call_later(seconds, self._hang_up_if_stalled)

    def _hang_up_if_stalled(self) -> None:
        answering = self.cycle is not None and not self.cycle.response_complete
        if answering and not self.flow.write_paused:
            self._wait_for_client()
        else:
            self.transport.abort()
