"""A job for testing the job system: a roll call of its parts, so one lost or merged twice shows."""

import os
import signal
import time
from pathlib import Path

from puzzlesite.jobs import kinds
from solver.errors import PuzzleError
from solver.search import Search


class Roll(Search):
    def __init__(self, rounds, gate=None, trouble=None):
        self.rounds, self.gate, self.trouble = rounds, gate and Path(gate), trouble

    def plan(self):
        return self.rounds

    def run_part(self, part, so_far):
        if self.gate:
            # Part 1 says who holds it, then waits for the test to open the gate.
            while part == 1 and not (self.gate / "open").exists():
                (self.gate / f"held-{os.getpid()}").touch()
                time.sleep(0.05)
        match self.trouble:
            case "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            case "refuse":
                raise PuzzleError("file", "The file is cut off.")
            case "crash":
                raise ZeroDivisionError("a secret detail")
            case "dawdle":
                time.sleep(0.2)
        return [part]

    def result(self, so_far):
        return so_far or []

    def merge(self, so_far, outcome):
        return sorted((so_far or []) + outcome)


def _finish(job, result):
    if gate := job.params.get("gate"):
        with (Path(gate) / "finishes").open("a") as log:
            log.write("finished\n")
    return result


ROLL = kinds.register(
    kinds.JobKind(
        "roll", lambda job: Roll(**job.params), lambda job: "Roll", "jobs/_state.html", _finish, True
    )
)
