"""A table's page: its rows, and the ways to other tables."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from typing import Any

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import escape, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzlesite.clubs import tables
from puzzlesite.clubs.tables import OVERALL, Standing, Table
from puzzlesite.core import dates
from puzzlesite.daily.attempts import GAMES
from puzzlesite.history.results import CONTESTS, Contest, Mark

DAY = timedelta(days=1)
UNSOLVED = 7  # A Wordle's score, which is one more than its guesses.
ROW = '<tr{}><td class="number">{}</td><th scope="row">{}{}</th><td class="number points">{}</td>{}</tr>'
# In a day's table, each stands beside the score that it is about.
SIGNS = {
    Mark.HINTED: ("*", gettext_lazy("took hints")),
    Mark.GAVE_UP: ("†", gettext_lazy("gave up")),
    Mark.IN_PLAY: ("…", gettext_lazy("unfinished")),
}


def _label(puzzle: str) -> str:
    return _("All daily puzzles") if puzzle == OVERALL else CONTESTS[puzzle].label


def _signs(row: Standing, puzzle: str) -> str:
    marks = row.marks.get(puzzle)
    return "".join(sign for mark, (sign, _meaning) in SIGNS.items() if marks & mark) if marks else ""


def _score_cell(row: Standing, puzzle: str) -> str:
    signs = _signs(row, puzzle)
    note = f"<small>{signs}</small>" if signs else ""
    return f'<td class="number">{row.scores.get(puzzle, "")}{note}</td>'


@dataclass(frozen=True)
class TablePage:
    table: Table
    username: str
    today: date
    most: int | None = None  # Of rows, besides the member's own.

    def _url(self, route: str = "clubs:club", **changes: Any) -> str:
        table = self.table
        query = {"date": table.day, "period": table.period, "puzzle": table.puzzle} | changes
        return reverse(route, args=[table.club.pk], query=query)

    @property
    def periods(self) -> list[tuple[str, str, bool]]:
        labels = _("Day"), _("Week"), _("Month")
        pairs = zip(labels, tables.PERIODS, strict=True)
        return [(label, self._url(period=period), period == self.table.period) for label, period in pairs]

    @property
    def puzzles(self) -> list[tuple[str, str, bool]]:
        return [
            (_label(name), self._url(puzzle=name), name == self.table.puzzle) for name in tables.puzzles()
        ]

    @property
    def puzzle_name(self) -> str:
        return _label(self.table.puzzle)

    @property
    def dates(self) -> str:
        table = self.table
        if table.period == "week":
            return f"{dates.short_day(table.first)} – {dates.short_date(table.last)}"
        if table.period == "day":
            return dates.short_date_with_weekday(table.day)
        return date_format(table.day, "YEAR_MONTH_FORMAT")

    @property
    def earlier(self) -> str:
        return self._url(date=self.table.first - DAY)

    @property
    def later(self) -> str:
        """Up to tomorrow, which some members may have reached."""
        return self._url(date=self.table.last + DAY) if self.table.last <= self.today else ""

    @property
    def export(self) -> str:
        return self._url("api:club-export")

    @property
    def games(self) -> dict[str, Any]:
        """The daily puzzles that the table counts."""
        counted = {contest.name for contest in self.table.contests}
        return {name: game.label for name, game in GAMES.items() if game.contest_name() in counted}

    @property
    def is_pasted(self) -> bool:
        return self.table.contests[0].is_pasted

    @property
    def rows(self) -> SafeString:
        """Made here, since a template takes many times as long over a large club."""
        results = self.table.results
        shown = (
            row for at, row in enumerate(results) if at < (self.most or len(results)) or self._is_own(row)
        )
        words = {"as_guest": _("played as a guest")}
        if self.table.period != "day":
            words = {"hinted": _("took hints"), "gave_up": _("gave up")} | words
        return format_html_join("", ROW, (self._cells(row, words) for row in shown))

    def _is_own(self, row: Standing) -> bool:
        return row.is_member and row.username == self.username

    def _cells(self, row: Standing, words: dict[str, str]) -> tuple[Any, ...]:
        counts = {word: getattr(row, mark) for mark, word in words.items()}
        marks = ", ".join(word + f" ×{count}" * (count > 1) for word, count in counts.items() if count)
        marks = marks if row.is_member else _("from the chat")
        scores = "".join(_score_cell(row, each.name) for each in self.columns)
        own = SafeString(' class="own"' * self._is_own(row))
        note = SafeString(f"<small>{escape(marks)}</small>" if marks else "")
        return own, row.place, row.username, note, row.points, SafeString(scores)

    @property
    def text(self) -> str:
        """For a chat, whose letters differ in width, so it has no columns."""
        table = self.table
        is_one_score = table.period == "day" and len(self.columns) == 1
        labels = {each.name: str(each.measure if is_one_score else each.label) for each in self.columns}
        worded = cache(lambda points: ngettext("%d point", "%d points", points) % points)

        def line(row: Standing) -> str:
            scores = (
                f"{labels[name]} {row.scores[name]}{_signs(row, name)}"
                for name in labels
                if name in row.scores
            )
            details = f" ({', '.join(scores)})" if labels else ""
            return f"{row.place}. {row.username}: {worded(row.points)}{details}"

        lines = [line(row) for row in table.results] or [_("Nobody in the club has played this yet.")]
        legend = [f"{sign} {meaning}" for sign, meaning in self.legend]
        return "\n".join([table.club.name, f"{self.puzzle_name}, {self.dates}", *lines, *legend])

    @cached_property
    def legend(self) -> list[tuple[str, Any]]:
        """The signs that the table uses."""
        used = {marks for row in self.table.results for marks in row.marks.values()}
        signs = [sign for mark, sign in SIGNS.items() if any(marks & mark for marks in used)]
        return signs + [(str(UNSOLVED), _("in Wordle means not solved"))] * self._shows_unsolved_wordle

    @property
    def _shows_unsolved_wordle(self) -> bool:
        wordles = "wordle", GAMES["wordle"].contest_name()
        scores = (row.scores.get(name) for row in self.table.results for name in wordles)
        return self.table.period == "day" and UNSOLVED in scores

    @cached_property
    def columns(self) -> list[Contest]:
        """A longer table of one puzzle would only repeat the points."""
        table = self.table
        return table.contests if table.period == "day" or table.puzzle == OVERALL else []
