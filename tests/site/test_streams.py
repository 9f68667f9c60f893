"""A game's events, from the running site."""

from contextlib import ExitStack, contextmanager

import psutil
import psycopg
import pytest

from tests.events import Game, Listener
from tests.servers import free_port, listening, wait_until
from tests.sites import Client

RAISE_BY_THREE = """
from django.db.models import F
from puzzlesite.scrabble.models import Game
Game.objects.filter(pk={pk}).update(revision=F("revision") + 3)
"""
GUNICORN = ["--config", "python:puzzlesite.ops.gunicorn"]


@pytest.fixture
def game(site):
    return Game(site.user())


@contextmanager
def gunicorn(site, *options):
    """The port of another web server for the site."""
    port = free_port()
    server = site.spawn("-m", "gunicorn", "puzzlesite.wsgi", f"--bind=127.0.0.1:{port}", *options)
    try:
        wait_until(lambda: listening(port))
        yield port
    finally:
        server.terminate()
        server.wait()


@pytest.mark.database
def test_each_revision_is_told_whoever_writes_it_until_the_game_is_deleted(site, game):
    with Listener(site.port, game) as heard:
        assert next(heard) == game.revision
        assert game.move() == next(heard)
        site.console(RAISE_BY_THREE.format(pk=game.id))
        assert [next(heard) - game.revision for _event in range(3)] == [1, 2, 3]
        assert game.owner.delete(f"history/{game.id}/").ok
        assert list(heard) == []


def test_a_head_request_is_not_held(site, game):
    game.owner.headers["Connection"] = "keep-alive"
    assert game.owner.head(game.events).headers["Content-Type"] == "text/event-stream"
    assert game.owner.get("me/").ok


def test_a_hundred_open_streams_hold_no_threads_and_end_when_their_clients_go(site, game):
    processes = psutil.Process(site.process.pid).children(recursive=True)

    def connections():
        return sum(
            each.laddr.port == site.port for one in processes for each in one.net_connections() if each.raddr
        )

    threads = sum(process.num_threads() for process in processes)
    with ExitStack() as stack:
        boards = [stack.enter_context(Listener(site.port, game)) for _board in range(100)]
        assert set(map(next, boards)) == {game.revision}
        assert {game.move()} == set(map(next, boards))
        assert sum(process.num_threads() for process in processes) < threads + 25
        assert connections() >= 100
    wait_until(lambda: connections() < 10)


def test_a_site_that_stops_ends_its_streams_properly_instead_of_being_killed(new_site):
    with new_site(workers=0) as site, Listener(site.port, game := Game(site.user())) as heard:
        assert next(heard) == game.revision
        site.stop()
        assert list(heard) == []


def test_a_web_process_that_is_renewed_ends_its_streams(site, game):
    with gunicorn(site, *GUNICORN, "--workers=1", "--max-requests=1") as port, Listener(port, game) as heard:
        assert next(heard) == game.revision
        assert Client(f"http://127.0.0.1:{port}").get("/healthz").ok
        assert list(heard) == []


def test_under_plain_gunicorn_a_stream_is_one_event(site, game):
    with gunicorn(site) as port, Listener(port, game) as heard:
        assert list(heard) == [game.revision]


def test_a_stream_outlasts_an_outage_of_the_database(site_on, postgres):
    server, _slash, name = (url := postgres.new_database()).rpartition("/")
    with (
        site_on(url, workers=0) as site,
        Listener(site.port, game := Game(site.user())) as heard,
        psycopg.connect(f"{server}/postgres", autocommit=True) as control,
    ):
        assert next(heard) == game.revision
        control.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        control.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
        wait_until(lambda: "until the database answers" in site.log.read_text())
        assert game.owner.get(game.events).status_code == 503
        control.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert game.move() == next(heard)
