"""Running totals that a site's processes share. Each starts again when its window has passed.

They are in Redis, or else in a small SQLite file. While that store fails, each process counts for itself.
"""

import logging
import os
import sqlite3
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import redis
from django.conf import settings

logger = logging.getLogger(__name__)

# How long a store that has failed is left alone.
REST_SECONDS = 5
TIDY_SECONDS = 60


class Addition(NamedTuple):
    counter: str
    amount: float
    window: int  # Seconds, from a counter's first addition.


class Total(NamedTuple):
    amount: float
    seconds_left: float


class RedisStore:
    def __init__(self, url: str) -> None:
        self.redis = redis.Redis.from_url(url, socket_timeout=0.5, socket_connect_timeout=0.5)

    def add(self, addition: Addition) -> Total:
        key = f"puzzlesite:counter:{addition.counter}"
        steps = self.redis.pipeline()
        steps.set(key, 0, ex=addition.window, nx=True)
        steps.incrbyfloat(key, addition.amount)
        steps.pttl(key)
        _made, amount, milliseconds = steps.execute()
        return Total(amount, milliseconds / 1000)


class SQLiteStore:
    # Counts may be lost, so nothing waits for the disk.
    SET_UP = """
        PRAGMA journal_mode = MEMORY;
        PRAGMA synchronous = OFF;
        CREATE TABLE IF NOT EXISTS counter (name TEXT PRIMARY KEY, amount REAL, ends REAL) WITHOUT ROWID;
    """
    ADD = """
        INSERT INTO counter VALUES (:counter, :amount, :now + :window)
        ON CONFLICT (name) DO UPDATE SET
            amount = iif(ends > :now, amount + :amount, :amount),
            ends = iif(ends > :now, ends, :now + :window)
        RETURNING amount, ends - :now
    """

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.database: sqlite3.Connection | None = None
        self.tidied = 0.0

    def add(self, addition: Addition) -> Total:
        with self.lock:
            now = time.time()
            if self.database is None or now > self.tidied + TIDY_SECONDS:
                self.database = self.opened()
                self.database.execute("DELETE FROM counter WHERE ends <= ?", [now])
                self.tidied = now
            [total] = self.database.execute(self.ADD, addition._asdict() | {"now": now})
            return Total(*total)

    def opened(self) -> sqlite3.Connection:
        return self.database or self.connect(":memory:")

    def connect(self, name: str | Path) -> sqlite3.Connection:
        database = sqlite3.connect(name, timeout=0.5, isolation_level=None, check_same_thread=False)
        database.executescript(self.SET_UP)
        return database


class FileStore(SQLiteStore):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.file = file

    def add(self, addition: Addition) -> Total:
        try:
            return super().add(addition)
        except sqlite3.Error as error:
            self.tidied = 0
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                with suppress(OSError):
                    self.file.unlink()
            raise

    def opened(self) -> sqlite3.Connection:
        """Anew each time, since another process may have replaced the file."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        return self.connect(self.file)


class Counters:
    def __init__(self, shared: RedisStore | FileStore) -> None:
        self.shared, self.own = shared, SQLiteStore()
        self.resting_until = 0.0

    def add(self, addition: Addition) -> Total:
        if time.monotonic() >= self.resting_until:
            try:
                return self.shared.add(addition)
            except (redis.RedisError, sqlite3.Error, OSError) as error:
                logger.warning("Each process is counting requests for itself: %s", error)
                self.resting_until = time.monotonic() + REST_SECONDS
        return self.own.add(addition)


def add(counter: str, amount: float, window: int) -> Total:
    # By process, because a connection must not be used on both sides of a fork.
    counters = _counters(settings.REDIS_URL, settings.CACHE_DIR, os.getpid())
    return counters.add(Addition(counter, amount, window))


@cache
def _counters(redis_url: str, folder: Path, _process: int) -> Counters:
    return Counters(RedisStore(redis_url) if redis_url else FileStore(folder / "counters.sqlite3"))
