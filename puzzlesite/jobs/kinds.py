"""The kinds of job that other apps register."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver.search import Json, Search

if TYPE_CHECKING:
    from puzzlesite.jobs.models import Job


@dataclass(frozen=True)
class JobKind:
    name: str
    # Makes the search from the job's params, anew for each part.
    search: Callable[["Job"], Search]
    # Says what a job is for, from its params.
    describe: Callable[["Job"], str]
    # Shows `job.result`, finished or so far.
    template: str
    # Stores what the job made and returns the result to show. It runs once, in the last transaction.
    finish: Callable[["Job", Json], Json] = lambda _job, result: result
    # Whether the result depends on the params alone, and so is kept for anyone who asks the same.
    reusable: bool = False
    staff_only: bool = False
    # The game whose colour its page takes, and any stylesheet that its template needs.
    game: str = ""
    stylesheet: str = ""


KINDS: dict[str, JobKind] = {}


def register(kind: JobKind) -> JobKind:
    KINDS[kind.name] = kind
    return kind
