"""The job that makes today's and tomorrow's puzzles before anyone asks."""

from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES
from puzzlesite.dictionaries import lookup
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import JobKind, plain
from puzzlesite.jobs.models import UNFINISHED, Job
from solver.search import Json

DAY = timedelta(days=1)


def _make_puzzles(params: Json) -> list[str]:
    days = map(date.fromisoformat, params["days"])
    language = params.get("language", "")
    return [str(puzzles.puzzle_of(day, game, language)) for day in days for game in GAMES]


AHEAD = JobKind(
    "daily-puzzles",
    plain(_make_puzzles),
    lambda job: _("Daily puzzles for %s") % ", ".join(job.params["days"]),
    template="jobs/_state.html",
)


def make_ahead() -> None:
    """A day begins at most 14 hours before it does in UTC, so tomorrow's are ready everywhere."""
    if Job.objects.filter(kind=AHEAD.name, state__in=UNFINISHED).exists():
        return
    today = timezone.now().date()
    for language in ["", *lookup.languages()]:
        if days := [str(day) for day in (today, today + DAY) if not puzzles.all_made(day, language)]:
            # The next sweep takes the next language, so that these never fill the workers.
            jobs.start(None, AHEAD, {"days": days, "language": language})
            return
