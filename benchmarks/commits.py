"""The CPU time of rollouts, endgames and listing plays at each commit named, beside that at the first.

Each commit runs in a process of its own. They take turns, so a busy spell falls on all alike.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.common import reference, word_list
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position, simulate, solve_endgame

ROOT = Path(__file__).parent.parent
ROUNDS = 9
# The reference positions for each task, and what is done with each.
TASKS: dict[str, tuple[str, Callable[[PlayFinder, Position], object]]] = {
    "Rollouts": ("simulations", lambda finder, position: simulate(finder, position, rollouts=360)),
    "Endgames": ("endgames", solve_endgame),
    "Listing plays": ("positions", lambda finder, position: [finder.plays(position) for _ in range(10)]),
}


@cache
def cases(task: str) -> list[Position]:
    lines = reference(f"scrabble/{TASKS[task][0]}.jsonl").read_text().splitlines()
    return [Position.from_cgp(json.loads(line)["cgp"]) for line in lines]


def serve() -> None:
    """Time each case that is named on the standard input."""
    finder = PlayFinder(Lexicon.build(word_list("twl06")))
    for task, number in map(json.loads, sys.stdin):
        work, position = TASKS[task][1], cases(task)[number]
        start = time.process_time()
        work(finder, position)
        print(time.process_time() - start, flush=True)


def server_at(commit: str, folder: str) -> subprocess.Popen[str]:
    """This file, run on that commit's solver."""
    archive = subprocess.check_output(["git", "archive", commit, "solver", "benchmarks"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    environment = os.environ | {"PYTHONPATH": folder, "NUMBA_CACHE_DIR": f"{folder}/kernels"}
    command, pipe = [sys.executable, "-P", __file__, "--serve"], subprocess.PIPE
    return subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)


def seconds_for(task: str, number: int, server: subprocess.Popen[str]) -> float:
    assert server.stdin
    assert server.stdout
    print(json.dumps([task, number]), file=server.stdin, flush=True)
    return float(server.stdout.readline())


def best_times(task: str, number: int, servers: list[subprocess.Popen[str]]) -> np.ndarray:
    """Only a case's best round counts, so the first one can compile."""
    rounds = [[seconds_for(task, number, server) for server in servers] for _round in range(ROUNDS)]
    return np.min(rounds, axis=0)


def compare(commits: list[str]) -> None:
    with ExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _commit in commits]
        servers = [stack.enter_context(server) for server in map(server_at, commits, folders)]
        for task in TASKS:
            totals = np.sum([best_times(task, number, servers) for number in range(len(cases(task)))], axis=0)
            for commit, seconds in zip(commits, totals, strict=True):
                print(f"{task} at {commit}: {seconds:.3f} s, {seconds / totals[0]:.2f} times the first")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    else:
        compare(sys.argv[1:] or ["HEAD"])
