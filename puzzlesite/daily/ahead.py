"""The job that makes today's and tomorrow's puzzles before anyone asks."""

from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, plain
from puzzlesite.jobs.models import UNFINISHED, Job
from solver.search import Json


def _make_puzzles(params: Json) -> list[str]:
    days = map(date.fromisoformat, params["days"])
    return [str(puzzles.puzzle_of(day, game)) for day in days for game in GAMES]


AHEAD = JobKind(
    "daily-puzzles",
    plain(_make_puzzles),
    lambda job: _("Daily puzzles for %s") % ", ".join(job.params["days"]),
    template="jobs/_state.html",
)


def make_ahead() -> None:
    """A day begins at most 14 hours before it does in UTC, so tomorrow's are ready everywhere."""
    today = timezone.now().date()
    days = [str(day) for day in (today, today + timedelta(days=1)) if not puzzles.all_made(day)]
    if days and not Job.objects.filter(kind=AHEAD.name, state__in=UNFINISHED).exists():
        jobs.start(None, AHEAD, {"days": days})
