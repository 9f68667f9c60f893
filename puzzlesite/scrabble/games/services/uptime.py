"""The time by which the games' clocks run. It stands still while the site is down, so that costs nobody."""

import time

from puzzlesite.core import heartbeat
from puzzlesite.scrabble.models import Game, Uptime

# A longer gap between two beats is an outage, and none of it counts.
LONGEST_GAP = 2.5 * heartbeat.SECONDS


def now() -> float:
    """In seconds."""
    wall = time.time()
    uptime = Uptime.objects.first()
    return wall - _downtime(uptime, wall) if uptime else wall


def _downtime(uptime: Uptime, wall: float) -> float:
    gap = wall - uptime.seen_at
    return uptime.downtime + (gap if gap > LONGEST_GAP else 0)


def beat() -> None:
    """Say that the site is up. While no clock runs, that need not be written down."""
    wall = time.time()
    # The row is made before any game needs it, since the site may stop just after the first has begun.
    uptime, _is_new = Uptime.objects.get_or_create(pk=1, defaults={"seen_at": wall})
    is_needed = Game.objects.filter(deadline__isnull=False).exists()
    if is_needed and wall - uptime.seen_at > heartbeat.SECONDS / 2:
        # Only if no other process has just done so, or an outage would be counted twice.
        unchanged = Uptime.objects.filter(pk=uptime.pk, seen_at=uptime.seen_at)
        unchanged.update(seen_at=wall, downtime=_downtime(uptime, wall))
