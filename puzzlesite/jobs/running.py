"""Running one part of a job, from claim to merge."""

import logging
import traceback
from contextlib import suppress

from django.db import InterfaceError, OperationalError

from puzzlesite.core.sentences import Say
from puzzlesite.jobs import dispatch
from puzzlesite.jobs.claims import Claim, ClaimLostError
from puzzlesite.jobs.models import Job, Part, State, StoredResult
from puzzlesite.jobs.services import end
from solver.errors import PuzzleError
from solver.messages import Message
from solver.search import Json, Search
from solver.storable import storable

logger = logging.getLogger(__name__)

# A process runs one part at a time. Its heartbeat renews this claim.
current: Claim | None = None


def report_progress(fraction: float) -> None:
    """For a long part to say how far it is. It also stops the part once the job is cancelled."""
    if current:
        if current.lost:
            raise ClaimLostError
        current.progress = min(fraction, 0.99)


def run_delivered(part_id: int, worker: str) -> None:
    """The broker delivers in the order sent, so a part may have to give its turn to the next in line."""
    if not Part.waiting().filter(pk=part_id).exists():
        return
    first = dispatch.next_in_line() or part_id
    if first != part_id:
        dispatch.send([part_id])
    run_part(first, worker)


def run_part(part_id: int, worker: str) -> None:
    global current
    current = claim = Claim.take(part_id, worker)
    if claim is None:
        return
    try:
        _run(claim)
    except ClaimLostError:
        pass
    except (OperationalError, InterfaceError):
        raise  # The database is at fault, not the job: the lease runs out and the part is run again.
    except PuzzleError as error:
        # The site's own jobs have nobody's input to refuse.
        _fail(claim, error.message, refused=claim.part.job.user_id is not None)
    except Exception:
        logger.exception("Job %s failed", claim.part.job_id)
        _fail(claim, Say.job_fault(), traceback.format_exc())
    finally:
        current = None


def _run(claim: Claim) -> None:
    job = claim.part.job
    if job.revision < job.job_kind.revision:
        return _start_again(claim)
    search = job.job_kind.search(job)
    if job.rounds is None:
        rounds = search.plan()
        with claim.writing() as job:
            job.rounds = rounds
            if not sum(rounds):
                claim.held.delete()
                return _succeed(job, search.result(None))
            dispatch.top_up(job)
    outcome = search.run_part(claim.part.number, job.so_far)
    with claim.writing() as job:
        claim.held.delete()
        return _merge(job, search, outcome)


def _start_again(claim: Claim) -> None:
    """A job that was begun before an upgrade has parts that mean something else to today's engine."""
    with claim.writing() as job:
        job.parts.all().delete()
        job.revision, job.rounds, job.so_far, job.result = job.job_kind.revision, None, None, None
        job.parts_made = job.parts_done = 0
        job.progress = job.resumed_from = 0
        dispatch.top_up(job)


def _merge(job: Job, search: Search, outcome: Json) -> None:
    job.so_far = search.merge(job.so_far, outcome)
    job.parts_done += 1
    job.progress = job.parts_done / sum(job.rounds or [1])
    job.result = search.result(job.so_far)
    if job.progress < 1 and not search.is_done(job.so_far):
        dispatch.top_up(job)
    else:
        _succeed(job, job.result)


def _succeed(job: Job, result: Json) -> None:
    if job.job_kind.reusable:
        stored = {"kind": job.kind, "params": job.params, "result": result}
        StoredResult.objects.get_or_create(key=job.result_key, defaults=stored)
    job.progress, job.result, job.so_far = 1, job.job_kind.finish(job, result), None
    end(job, State.SUCCEEDED)


def _fail(claim: Claim, reason: str, trace: str = "", *, refused: bool = False) -> None:
    with suppress(ClaimLostError), claim.writing() as job:
        job.refused = refused
        # Either text may quote a user's file. A message is storable as it is.
        end(job, State.FAILED, reason if isinstance(reason, Message) else storable(reason), storable(trace))
