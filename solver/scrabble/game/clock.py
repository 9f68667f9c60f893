"""`Clock`: the time that each player has. The caller says what time it is, in seconds from any origin."""

import math
from dataclasses import asdict, dataclass, replace

from solver.errors import PuzzleError, require_range
from solver.messages.scrabble import Say
from solver.scrabble.game.laying import TIME_PENALTY
from solver.search import Json

MINUTE = 60
DAY = 24 * 60 * MINUTE
MOST_MINUTES = 180
MOST_DAYS = 14
OVERTIME = 10 * MINUTE  # Whoever is this far past their minutes has lost.


@dataclass(frozen=True)
class Clock:
    """Either `minutes` for each player's whole game, or `days` for each move."""

    minutes: int | None
    days: int | None
    used: tuple[float, ...]  # By seat, until it was last stopped.
    running: int | None = None
    since: float = 0

    @classmethod
    def set(cls, players: int, minutes: int | None = None, days: int | None = None) -> "Clock":
        if (minutes is None) == (days is None):
            raise PuzzleError("clock", Say.minutes_or_days())
        if minutes is not None:
            require_range("clock", Say.minutes_range, minutes, 1, MOST_MINUTES)
        if days is not None:
            require_range("clock", Say.days_range, days, 1, MOST_DAYS)
        return cls(minutes, days, (0.0,) * players)

    @property
    def allowance(self) -> int:
        return (self.minutes or 0) * MINUTE + (self.days or 0) * DAY

    @property
    def limit(self) -> int:
        return self.allowance + (OVERTIME if self.minutes else 0)

    @property
    def deadline(self) -> float | None:
        """When the running clock will reach its limit."""
        return None if self.running is None else self.since + self.limit - self.used[self.running]

    def is_due(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def has_run_out(self, seat: int) -> bool:
        return self.used[seat] >= self.limit

    def left(self, now: float) -> tuple[float, ...]:
        """By seat. It is negative in overtime."""
        return tuple(self.allowance - used for used in self.stopped(now).used)

    def penalty(self, seat: int) -> int:
        """For each minute started past the allowance."""
        overtime = max(0, self.used[seat] - self.allowance)
        return TIME_PENALTY * math.ceil(overtime / MINUTE)

    def stopped(self, now: float) -> "Clock":
        if self.running is None:
            return self
        used = list(self.used)
        used[self.running] += max(0, now - self.since)
        if self.is_due(now):
            used[self.running] = self.limit
        return replace(self, used=tuple(used), running=None, since=0)

    def started(self, seat: int | None, now: float) -> "Clock":
        """For the next move. With no seat, nobody's time runs."""
        used = (0.0,) * len(self.used) if self.days else self.used
        return replace(self, used=used, running=seat, since=now)

    def to_json(self) -> Json:
        return asdict(self) | {"used": list(self.used)}

    @classmethod
    def from_json(cls, data: Json) -> "Clock":
        return cls(**data | {"used": tuple(data["used"])})
