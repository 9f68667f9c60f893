"""The past year as months to draw, newest first."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from puzzlesite.history.stats import CALENDAR_DAYS, DAY, Day


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day | int]]  # A day that cannot be played is its number; 0 is a gap.


def months(played: list[Day], today: date) -> list[Month]:
    # A player who has moved west may have played tomorrow.
    latest = max([today, *(day.date for day in played)])
    days = {latest - n * DAY: Day(latest - n * DAY, 0, 0, False) for n in range(CALENDAR_DAYS)}
    days |= {day.date: day for day in played if day.date in days}
    return [
        Month(
            first,
            [
                [number and days.get(first.replace(day=number), number) for number in week]
                for week in Calendar().monthdayscalendar(first.year, first.month)
            ],
        )
        for first in dict.fromkeys(day.replace(day=1) for day in days)
    ]
