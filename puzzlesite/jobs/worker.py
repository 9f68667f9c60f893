"""What a Celery worker loads: the one task, and each pool process's heartbeat."""

import logging
import os
import socket
import threading
import time
from typing import Any

from celery import signals
from django.db import Error, connection
from django.utils import timezone

from puzzlesite.celery import app
from puzzlesite.jobs import dispatch, running
from puzzlesite.jobs.models import Worker, lease
from solver.warmup import warm_up

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
# On a machine shared with the web server, a player waiting for a page comes before a search.
NICENESS = 15


def worker_name(group: int, process: int | str) -> str:
    """The machine, the Celery worker's process id, and that of one process in its pool."""
    return f"{socket.gethostname()}:{group}:{process}"


def _own_name() -> str:
    return worker_name(os.getppid(), os.getpid())


@app.task(name=dispatch.TASK)
def run_part(part_id: int) -> None:
    running.run_part(part_id, _own_name())


@signals.worker_init.connect
def _compile_before_forking(**_signal: Any) -> None:
    warm_up()


@signals.worker_process_init.connect
def _start_pool_process(**_signal: Any) -> None:
    os.nice(NICENESS)
    threading.Thread(target=_beat, args=[_own_name()], daemon=True).start()


@signals.worker_process_shutdown.connect
def _sign_off(**_signal: Any) -> None:
    Worker.objects.filter(name=_own_name()).delete()


def _beat(name: str) -> None:
    """Kernels release the GIL, so this goes on through a search and stops only with the process."""
    next_sign_of_life = 0.0
    while True:
        try:
            if time.monotonic() >= next_sign_of_life:
                Worker.objects.update_or_create(name=name, defaults={"seen_at": timezone.now()})
                next_sign_of_life = time.monotonic() + lease().total_seconds() / 6
            if claim := running.current:
                claim.renew()
        except Error as error:
            logger.warning("A heartbeat was not recorded: %s", error)
            connection.close()
        time.sleep(BEAT_SECONDS)
