"""Starting a job from a page, where a second tap, or Back and again, means the same job."""

from django.db import transaction

from puzzlesite.accounts.models import User
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind
from puzzlesite.jobs.models import UNFINISHED, Job
from solver.search import Json


@transaction.atomic
def start_once(user: User, kind: JobKind, params: Json) -> Job:
    """The user's unfinished job with these params, or else a new one."""
    # The lock makes two requests at once see each other.
    user.lock()
    alike = user.jobs.filter(kind=kind.name, revision=kind.revision)
    unfinished = alike.filter(state__in=UNFINISHED).defer("so_far", "result")
    return next((job for job in unfinished if job.params == params), None) or jobs.start(user, kind, params)
