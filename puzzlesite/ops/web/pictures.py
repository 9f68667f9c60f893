"""Reading one request's pictures at a time, among all the processes that share a data folder."""

import ctypes
import fcntl
import platform
from collections.abc import Callable
from contextlib import closing
from typing import Any

from django.conf import settings

# glibc keeps what has been freed, so each process would go on holding its largest picture's memory.
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
M_ARENA_MAX = -8


def one_at_a_time(wsgi: Callable[..., Any]) -> Callable[..., Any]:
    """Call it before the process has other threads."""
    if GLIBC:
        GLIBC.mallopt(M_ARENA_MAX, 1)  # Only the first arena can be given back in full.

    def in_turn(*request: Any) -> Any:
        # The wait comes before Django parses the body, so a request that waits takes no memory.
        # The lock is freed as the file closes, or if its holder is killed.
        with (settings.DATA_DIR / "pictures.lock").open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                with closing(wsgi(*request)) as reply:
                    return list(reply)
            finally:
                if GLIBC:
                    GLIBC.malloc_trim(0)

    return in_turn
