"""Keeps two starts of one site from migrating its database at once."""

import fcntl
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import connection

ADVISORY_KEY = zlib.crc32(b"puzzlesite")


@contextmanager
def alone() -> Iterator[None]:
    """Waits for its turn. Either kind of lock is freed if its holder is killed."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / "prepare.lock").open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield
    else:
        # A connection of its own, which frees the lock as it closes.
        with closing(connection.copy()) as holder, holder.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_KEY])
            yield
