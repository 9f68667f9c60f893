"""The shape of a long search, so that any runner can spread it over processes and resume it."""

import math
import time
from abc import ABC, abstractmethod
from typing import Any

# Anything that survives a trip through JSON, with no NaN or infinity.
Json = Any


class Search(ABC):
    """Work cut into numbered parts of a second or two.

    A runner makes the search anew from the same arguments in each process, so making one must be cheap.
    The parts of a round run in any order, or at once; a round starts when those before it are merged.
    """

    @abstractmethod
    def plan(self) -> list[int]:
        """The number of parts in each round. Parts are numbered from 0, straight through the rounds."""

    @abstractmethod
    def run_part(self, part: int, so_far: Json) -> Json:
        """One part's outcome. `so_far` is what has been merged, or None."""

    @abstractmethod
    def merge(self, so_far: Json, outcome: Json) -> Json:
        """Fold an outcome in. Quick, and the same whatever the order within a round."""

    def result(self, so_far: Json) -> Json:
        """What a reader sees, at the end or on the way. Quick."""
        return so_far

    def is_done(self, so_far: Json) -> bool:
        """Whether the parts that are left have nothing to add. Only for rounds of one part."""
        return False

    def run(self) -> Json:
        """The whole search in this process, part by part as a job would run it."""
        return self.result(Search.work_for(self, math.inf))

    def run_for(self, seconds: float) -> Json:
        """The result of as much of the search as fits in the time."""
        return self.result(self.work_for(seconds))

    def work_for(self, seconds: float) -> Json:
        """Merge as many parts as fit in the time, going by the last one's length, and at least one.

        A search that can do better with a known time has its own way.
        """
        so_far, deadline = None, time.monotonic() + seconds
        for part in range(sum(self.plan())):
            started = time.monotonic()
            so_far = self.merge(so_far, self.run_part(part, so_far))
            if self.is_done(so_far) or 2 * time.monotonic() - started > deadline:
                break
        return so_far
