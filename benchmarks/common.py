"""What the benchmarks share: the reference word lists, and timing things side by side."""

import os
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

Z_95 = 1.96


def reference(name: str) -> Path:
    folder = os.environ.get("PUZZLESITE_REFERENCE_DATA")
    if not folder:
        sys.exit("Set PUZZLESITE_REFERENCE_DATA to the folder of reference data.")
    return Path(folder) / name


def word_list(name: str) -> list[str]:
    return reference(f"words/{name}.txt").read_text("utf-8").split()


def race(*runners: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each runner's best time in seconds. They take turns, so a busy spell falls on all alike."""
    best = [float("inf")] * len(runners)
    for _round in range(rounds):
        for lane, runner in enumerate(runners):
            start = time.perf_counter()
            runner()
            best[lane] = min(best[lane], time.perf_counter() - start)
    return best


def with_margin(values: Sequence[float]) -> tuple[float, float]:
    """Their mean, and its 95% margin."""
    return statistics.mean(values), Z_95 * statistics.stdev(values) / len(values) ** 0.5
