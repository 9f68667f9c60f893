"""What each web process does once a second, and so only while the site can be reached."""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import cache

from django.db import Error, close_old_connections

from puzzlesite.core.starting import is_compiling

logger = logging.getLogger(__name__)

SECONDS = 1
# Apps add theirs. Each must be quick, and safe to run in several processes at once.
DUTIES: list[Callable[[], object]] = []


def start() -> None:
    _start_in(os.getpid())


@cache
def _start_in(_process: int) -> None:
    """Once in each process, since a thread does not outlast a fork."""
    threading.Thread(target=_beat, daemon=True).start()


def _beat() -> None:
    while True:
        if not is_compiling():
            for duty in DUTIES:
                _attempt(duty)
        time.sleep(SECONDS)


def _attempt(duty: Callable[[], object]) -> None:
    try:
        close_old_connections()
        duty()
    except Error as error:
        logger.warning("The database was out of reach for %s: %s", duty.__name__, error)
    except Exception:
        logger.exception("The heartbeat could not run %s", duty.__name__)
