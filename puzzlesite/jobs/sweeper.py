"""Recovers what workers and the broker drop. It runs outside the worker pool; several may run at once."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta

from django.db import Error, close_old_connections, transaction
from django.db.models import F
from django.utils import timezone

from puzzlesite.accounts.services import clear_expired
from puzzlesite.core.sentences import Say
from puzzlesite.jobs import dispatch
from puzzlesite.jobs.models import UNFINISHED, Job, Part, State, Worker
from puzzlesite.jobs.services import end, locked

logger = logging.getLogger(__name__)

MAX_LOSSES = 3
KEEP_JOBS = timedelta(days=14)
KEEP_DEAD_WORKERS = timedelta(hours=1)
CHORE_SECONDS = 600


def prune() -> None:
    """Old jobs go. Their results stay, since those are stored apart."""
    Job.objects.filter(finished_at__lt=timezone.now() - KEEP_JOBS).delete()
    Worker.objects.filter(seen_at__lt=timezone.now() - KEEP_DEAD_WORKERS).delete()


# Quick housekeeping, run at the start and every ten minutes. Other apps add theirs.
CHORES: list[Callable[[], object]] = [prune, clear_expired]


def sweep() -> None:
    held = Part.objects.filter(job__state__in=UNFINISHED).exclude(worker="")
    for part in held.filter(due_at__lte=timezone.now()).order_by("pk"):
        _take_back(part)
    for part in Part.waiting().filter(due_at__lte=timezone.now()).order_by("pk"):
        if not dispatch.send([part.pk]):
            break
        Part.waiting().filter(pk=part.pk).update(
            sends=part.sends + 1, due_at=dispatch.resend_time(part.sends)
        )


@transaction.atomic
def _take_back(part: Part) -> None:
    job = locked(part.job_id)
    expired = job.parts.filter(pk=part.pk, attempt=part.attempt, due_at__lte=timezone.now())
    taken = expired.update(attempt=F("attempt") + 1, losses=F("losses") + 1, worker="", sends=0)
    if taken and part.losses + 1 >= MAX_LOSSES:
        end(job, State.FAILED, Say.job_given_up(times=MAX_LOSSES))


def forget_workers(prefix: str, *, blame: bool) -> None:
    """Free the parts of processes known to be gone, without waiting for their leases."""
    freed = {} if blame else {"attempt": F("attempt") + 1, "worker": ""}
    with suppress(Error):  # The leases still run out.
        Worker.objects.filter(name__startswith=prefix).delete()
        Part.objects.filter(worker__startswith=prefix).update(due_at=timezone.now(), **freed)


def sweeps(stop: threading.Event) -> Iterator[None]:
    """Sweep once a second until stopped, yielding before each sweep."""
    next_chores = 0.0
    while not stop.is_set():
        yield
        steps: list[Callable[[], object]] = [sweep]
        if time.monotonic() >= next_chores:
            steps += CHORES
            next_chores = time.monotonic() + CHORE_SECONDS
        for step in steps:
            try:
                close_old_connections()
                step()
            except Exception:
                logger.exception("The sweeper could not run %s", step.__name__)
        stop.wait(1)
