"""Which clients the web server gives up on, with a real Uvicorn and a short grace."""

import asyncio
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
import uvicorn

from puzzlesite.ops.web import connection

GRACE = 0.3
GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(connection, "GRACE_SECONDS", GRACE)


def post(size):
    return b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % size


def application(*, dawdle=0, reply=b"done"):
    async def answer(_scope, receive, send):
        await asyncio.sleep(dawdle)
        while (await receive()).get("more_body"):
            continue
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": reply})

    # The server may be stopped before it has seen the client close.
    answer.streams = SimpleNamespace(stop=lambda: None)
    return answer


@asynccontextmanager
async def client_of(app):
    config = uvicorn.Config(app, http=connection.Connection, lifespan="off", log_config=None)
    config.timeout_keep_alive = 600
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(server.serve([listener]))
    reader, writer = await asyncio.open_connection(*listener.getsockname())
    async with asyncio.timeout(30):
        yield reader, writer, server.server_state.connections
    writer.close()
    server.should_exit = True
    await serving


@pytest.mark.parametrize("then", [b"GET / HT", b"\r\n"])
def test_a_client_that_stalls_after_its_first_request_is_dropped(then):
    async def visit():
        async with client_of(application()) as (reader, writer, _open):
            writer.write(GET)
            await reader.readuntil(b"done\r\n0\r\n\r\n")
            writer.write(then)
            return await reader.read()

    assert asyncio.run(visit()) == b""


@pytest.mark.parametrize("sent", [GET, post(1 << 20) + bytes(1 << 20)], ids=["a GET", "a large body"])
def test_time_that_the_site_takes_is_not_held_against_the_client(sent, monkeypatch):
    monkeypatch.setattr(connection, "BYTES_A_SECOND", 1e6)

    async def visit():
        async with client_of(application(dawdle=4 * GRACE)) as (reader, writer, _open):
            writer.write(sent)
            return await reader.readline()

    assert asyncio.run(visit()) == b"HTTP/1.1 200 OK\r\n"


def test_a_body_that_keeps_coming_may_take_longer_than_the_grace():
    async def visit():
        async with client_of(application()) as (reader, writer, _open):
            writer.write(post(120_000))
            for _piece in range(3):
                writer.write(bytes(40_000))
                await asyncio.sleep(GRACE)
            return await reader.readline()

    assert asyncio.run(visit()) == b"HTTP/1.1 200 OK\r\n"


def test_a_client_that_never_takes_its_reply_is_dropped(monkeypatch):
    monkeypatch.setattr(connection, "BYTES_A_SECOND", 1e9)
    size = 32 << 20

    async def visit():
        async with client_of(application(reply=bytes(size))) as (reader, writer, open_connections):
            writer.write(GET)
            await reader.readline()
            while open_connections:
                await asyncio.sleep(0.05)
            return len(await reader.read())

    assert asyncio.run(visit()) < size
