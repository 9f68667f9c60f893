"""The processes that `serve` keeps alive."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from billiard.util import set_pdeathsig
from django.conf import settings

GRACE_SECONDS = 5


class Child:
    """A Python module run in a process group of its own, so that all of it can be ended."""

    def __init__(self, name: str, arguments: Sequence[str], sockets: Sequence[int] = ()) -> None:
        self.name, self.arguments, self.sockets = name, arguments, sockets
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-m", *self.arguments],
            # Where the package can be imported from, so a relative data folder must be made whole.
            cwd=settings.PACKAGE.parent,
            env=os.environ | {"PUZZLESITE_DATA": str(settings.DATA_DIR)},
            stdin=subprocess.DEVNULL,
            pass_fds=self.sockets,
            process_group=0,
            # Where the system can, it ends the child even if `serve` is killed outright.
            preexec_fn=partial(set_pdeathsig, signal.SIGKILL) if sys.platform == "linux" else None,
        )

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def stop_all(children: Sequence[Child]) -> None:
    """Ask, wait a little, then insist. An interrupted job is taken up again at the next start."""
    for child in children:
        child.process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(max(0, deadline - time.monotonic()))
        child.kill()
