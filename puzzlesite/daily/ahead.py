"""The job that makes today's and tomorrow's puzzles before anyone asks."""

from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.daily import puzzles
from puzzlesite.history.models import Game
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind
from puzzlesite.jobs.models import UNFINISHED, Job
from solver.search import Json, Search


class MakeAhead(Search):
    def __init__(self, job: Job) -> None:
        self.days: list[str] = job.params["days"]

    def plan(self) -> list[int]:
        return [1]

    def run_part(self, part: int, so_far: Json) -> Json:
        return [
            str(puzzles.puzzle_of(date.fromisoformat(day), game)) for day in self.days for game in Game.values
        ]

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome


AHEAD = JobKind(
    "daily-puzzles",
    MakeAhead,
    lambda job: _("Daily puzzles for %s") % ", ".join(job.params["days"]),
    template="jobs/_state.html",
)


def make_ahead() -> None:
    """A day begins at most 14 hours before it does in UTC, so tomorrow's are ready everywhere."""
    today = timezone.now().date()
    days = [str(day) for day in (today, today + timedelta(days=1)) if not puzzles.all_made(day)]
    if days and not Job.objects.filter(kind=AHEAD.name, state__in=UNFINISHED).exists():
        jobs.start(None, AHEAD, {"days": days})
