"""The processes that `serve` and `prepare` start.

They are forked, so they share the memory of all that has been imported, which is most of what each needs.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from billiard.util import set_pdeathsig
from django.db import connections

GRACE_SECONDS = 5
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Child:
    """A function run in a process group of its own, so that all of it can be ended."""

    def __init__(self, name: str, work: Callable[[], object]) -> None:
        self.name, self.work = name, work
        self.start()

    def start(self) -> None:
        connections.close_all()  # A connection must not be used on both sides of a fork.
        self.process = multiprocessing.get_context("fork").Process(name=self.name, target=self._run)
        self.process.start()
        self.pid = self.process.pid or 0

    def _run(self) -> None:
        os.setpgid(0, 0)
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        if sys.platform == "linux":
            set_pdeathsig(signal.SIGKILL)  # It ends even if its parent is killed outright.
        self.work()

    def renew(self) -> None:
        """Start it afresh, while the old process finishes what it is doing."""
        old = self.process
        self.start()
        old.terminate()

    @property
    def running(self) -> bool:
        return self.process in multiprocessing.active_children()  # Asking this way also reaps old ones.

    def kill(self) -> None:
        self.process.kill()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self.process.join()


@contextmanager
def family() -> Iterator[list[Child]]:
    """A list for children. All that are in it at the end are stopped."""
    children: list[Child] = []
    try:
        yield children
    finally:
        _stop_all(children)


def _stop_all(children: Sequence[Child]) -> None:
    """Ask, wait a little, then insist. An interrupted job is taken up again at the next start."""
    for child in children:
        child.process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        child.process.join(max(0, deadline - time.monotonic()))
        child.kill()
