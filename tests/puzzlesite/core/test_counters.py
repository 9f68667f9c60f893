import multiprocessing
import sqlite3

import pytest

from puzzlesite.core import counters
from puzzlesite.core.counters import Addition, Counters, FileStore, RedisStore
from tests.servers import Redis, wait_until

ONE = Addition("requests", 1, 60)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cache" / "counters.sqlite3"


@pytest.fixture(params=["file", "redis"])
def new_store(request, file):
    if request.param == "file":
        yield lambda: FileStore(file)
        return
    server = Redis()
    yield lambda: RedisStore(server.url)
    server.stop()


def test_processes_that_count_at_once_lose_no_count(new_store):
    def count():
        store = new_store()
        for _request in range(200):
            store.add(ONE)

    processes = [multiprocessing.get_context("fork").Process(target=count) for _process in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert new_store().add(ONE).amount == 601


def test_a_counter_starts_again_when_its_window_has_passed(new_store):
    store = new_store()
    store.add(Addition("time", 0.25, 1))
    total = store.add(Addition("time", 0.5, 1))
    assert (total.amount, 0 < total.seconds_left <= 1) == (0.75, True)
    wait_until(lambda: store.add(Addition("time", 0, 1)).amount == 0, 10)


def test_ended_counters_do_not_pile_up(file):
    store = FileStore(file)
    for client in range(50):
        store.add(Addition(f"client {client}", 1, 0))
    FileStore(file).add(ONE)
    assert sqlite3.connect(file).execute("SELECT name FROM counter").fetchall() == [("requests",)]


def test_a_damaged_file_is_made_again(file, monkeypatch):
    monkeypatch.setattr(counters, "REST_SECONDS", 0)
    counts = Counters(FileStore(file))
    counts.add(ONE)
    file.write_bytes(b"damaged" * 1000)
    assert [counts.add(ONE).amount for _request in range(3)] == [1, 1, 2]
    assert FileStore(file).add(ONE).amount == 3


def test_a_process_counts_for_itself_while_nothing_can_be_written(file):
    file.parent.write_text("not a folder")
    counts = Counters(FileStore(file))
    assert [counts.add(ONE).amount for _request in range(3)] == [1, 2, 3]
