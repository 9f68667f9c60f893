"""A player's streaks, calendar, trends and distributions, in a fixed number of queries."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property

from django.db.models import CharField, Count, F, Q, Sum
from django.db.models.functions import Cast, Left
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import Player, User
from puzzlesite.history import results
from puzzlesite.history.kinds import KINDS, Scores
from puzzlesite.history.models import DAILY, Game

DAY = timedelta(days=1)
CALENDAR_DAYS = 366
USUAL_MODE = "classic"
HINTED = Count("pk", filter=Q(hinted=True))

Bar = tuple[str, float, str]  # A chart's label, length and note.


@dataclass(frozen=True)
class Streaks:
    """Of days on which one of that day's puzzles was done. Today's being still to do breaks nothing."""

    current: int
    longest: int

    @classmethod
    def of(cls, days: Collection[date], today: date) -> "Streaks":
        run_to: dict[date, int] = {}
        for day in sorted(days):
            run_to[day] = run_to.get(day - DAY, 0) + 1
        # A player who has moved west may have done a day that is now yet to come.
        latest = max(run_to, default=date.min)
        current = run_to[latest] if latest >= today - DAY else 0
        return cls(current, max(run_to.values(), default=0))


@dataclass(frozen=True)
class Day:
    date: date
    started: int
    done: int
    hinted: bool

    @property
    def dots(self) -> str:
        return "●" * self.done or "○"


@dataclass
class Tally:
    count: int = 0
    hinted: int = 0
    total: int = 0

    @property
    def mean(self) -> float:
        return round(self.total / self.count, 1)

    @property
    def note(self) -> str:
        return _("%d with hints") % self.hinted if self.hinted else ""

    def add(self, score: int, hinted: bool, count: int) -> None:
        self.count += count
        self.hinted += count if hinted else 0
        self.total += score * count


@dataclass(kw_only=True)
class Bucket(Tally):
    lowest: int
    highest: int
    name: str = ""

    @property
    def bar(self) -> Bar:
        scores = str(self.lowest) if self.lowest == self.highest else f"{self.lowest}–{self.highest}"
        return self.name or scores, self.count, self.note


@dataclass(kw_only=True)
class Month(Tally):
    month: str

    @property
    def bar(self) -> Bar:
        return date_format(date.fromisoformat(f"{self.month}-01"), "M Y"), self.mean, self.note


@dataclass
class Series:
    """Results that are scored alike."""

    game: str
    kind: str
    mode: str
    scores: Scores
    overall: Tally = field(default_factory=Tally)
    buckets: dict[int, Bucket] = field(default_factory=dict)
    months: list[Month] = field(default_factory=list)

    @cached_property
    def title(self) -> str:
        if self.mode in ("", USUAL_MODE):
            return str(self.scores.title)
        return f"{self.scores.title} ({self.scores.mode_name(self.mode)})"

    def add(self, score: int, hinted: bool, count: int) -> None:
        lowest = score - score % self.scores.bucket
        name = self.scores.label(lowest) if self.scores.label else ""
        empty = Bucket(lowest=lowest, highest=lowest + self.scores.bucket - 1, name=name)
        bucket = self.buckets.setdefault(lowest, empty)
        for tally in (self.overall, bucket):
            tally.add(score, hinted, count)

    @property
    def distribution(self) -> list[Bucket]:
        return [self.buckets[lowest] for lowest in sorted(self.buckets)]

    @property
    def trend(self) -> list[Month]:
        return sorted(self.months, key=lambda each: each.month)


@dataclass(frozen=True)
class Stats:
    entries: dict[str, int]
    streaks: Streaks
    calendar: list[Day]
    results: list[Series]


def streaks(player: Player) -> Streaks:
    on_time = results.listed(player).filter(kind__startswith=DAILY, done_on=F("date"))
    return Streaks.of(on_time.values_list("date", flat=True).distinct(), player.today())


def calendar(user: User) -> list[Day]:
    recent = results.listed(user).filter(kind__startswith=DAILY, date__gte=user.today() - CALENDAR_DAYS * DAY)
    days = recent.order_by("date").values_list("date").annotate(Count("pk"), Count("done_on"), hints=HINTED)
    return [Day(day, started, done, bool(hints)) for day, started, done, hints in days]


def _results(user: User) -> list[Series]:
    scored = {key: kind.scores for key, kind in KINDS.items() if kind.scores}
    ended = results.listed(user).filter(score__isnull=False, in_play=False)
    found: dict[tuple[str, str, str], Series] = {}
    by_score = ended.values_list("game", "kind", "mode", "score", "hinted").annotate(Count("pk"))
    for game, kind, mode, score, hinted, count in by_score:
        if scores := scored.get((game, kind)):
            key = (game, kind, mode)
            found.setdefault(key, Series(*key, scores)).add(score, hinted, count)
    past_year = ended.filter(date__gte=(user.today() - CALENDAR_DAYS * DAY).replace(day=1))
    # Cutting the date's text is many times quicker on SQLite than truncating the date.
    monthly = past_year.annotate(month=Left(Cast("date", CharField()), len("YYYY-MM")))
    by_month = monthly.values_list("game", "kind", "mode", "month")
    for game, kind, mode, month, *sums in by_month.annotate(Count("pk"), hints=HINTED, total=Sum("score")):
        if (key := (game, kind, mode)) in found:
            found[key].months.append(Month(*sums, month=month))
    return [found[key] for key in sorted(found, key=lambda key: (Game.values.index(key[0]), key))]


def stats(user: User) -> Stats:
    counted = Counter(dict(user.entries.order_by().values_list("game").annotate(Count("pk"))))
    return Stats({game: counted[game] for game in Game.values}, streaks(user), calendar(user), _results(user))
