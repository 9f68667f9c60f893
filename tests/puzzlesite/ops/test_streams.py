"""How long a stream is held, and for whom. Its waits are made short, and its game is a real row."""

import asyncio

import pytest
from django.db import connections

from puzzlesite.core.streams import Known, Watch
from puzzlesite.ops.web import streams
from puzzlesite.scrabble.models import Game


@pytest.fixture
def server(db, monkeypatch):
    """Its reader has the test's own connection, and so sees what the test has written."""
    monkeypatch.setattr(streams, "POLL_SECONDS", 0.001)
    monkeypatch.setattr(connections, "close_all", lambda: None)
    server, ours = streams.Streams(), connections["default"]
    ours.inc_thread_sharing()
    server.reader.submit(connections.__setitem__, "default", ours)
    yield server
    server.reader.shutdown()
    ours.dec_thread_sharing()


@pytest.fixture
def known(api, alice):
    game = api(alice).post("/api/v1/scrabble/games/new/", {}).json()
    return Known(game["id"], game["revision"])


class Client:
    def __init__(self, server, known, player="alice", address="home"):
        self.says, self.hears = asyncio.Queue(), asyncio.Queue()
        watch = Watch(Game, known, player)
        self.stream = asyncio.create_task(server.hold(watch, address, self.says.get, self.hears.put))

    async def is_held(self):
        await asyncio.sleep(0)
        return not self.stream.done()

    async def next_piece(self):
        return (await self.hears.get())["body"]

    async def go(self):
        await self.says.put({"type": "http.disconnect"})
        await self.stream


def run(visit):
    asyncio.run(asyncio.wait_for(visit(), 60))


def test_a_quiet_stream_says_that_it_is_alive(server, known, monkeypatch):
    monkeypatch.setattr(streams, "QUIET_SECONDS", 0.001)

    async def visit():
        assert await Client(server, known).next_piece() == b": still here\n\n"

    run(visit)


def test_a_stream_ends_by_itself_and_so_does_the_polling(server, known, monkeypatch):
    monkeypatch.setattr(streams, "LIFE_SECONDS", 0.01)

    async def visit():
        client = Client(server, known)
        await client.stream
        assert await client.next_piece() == b"retry: 250\n\n"
        await server.polling

    run(visit)


def test_a_stream_ends_if_its_game_has_gone_back_to_an_earlier_revision(server, known):
    async def visit():
        assert await Client(server, known._replace(revision=9)).next_piece() == b"retry: 250\n\n"

    run(visit)


def test_a_player_and_an_address_each_have_a_share_which_is_given_back(server, known, settings):
    settings.RATE_LIMITS = True

    async def visit():
        tabs = [Client(server, known) for _tab in range(21)]
        assert [await tab.is_held() for tab in tabs] == [True] * 20 + [False]
        club = [Client(server, known, f"member {number}", "club") for number in range(501)]
        assert [await member.is_held() for member in club] == [True] * 500 + [False]
        await tabs[0].go()
        assert await Client(server, known).is_held()
        for client in [*tabs, *club]:
            await client.go()
        assert server.held_by == {"alice": 1, "home": 1}

    run(visit)


def test_no_stream_is_held_by_a_server_that_is_short_of_files_or_is_stopping(server, known):
    server.most = 1

    async def visit():
        first, second = Client(server, known), Client(server, known, "bob", "elsewhere")
        assert [await first.is_held(), await second.is_held()] == [True, False]
        server.stop()
        await first.stream
        assert not await Client(server, known).is_held()

    run(visit)
