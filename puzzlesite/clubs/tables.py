"""A club's table: each member's points from their place in each day's puzzles."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.clubs.chats import names as chat_names
from puzzlesite.clubs.models import Club
from puzzlesite.daily.attempts import GAMES
from puzzlesite.daily.models import Puzzle
from puzzlesite.history.results import CONTESTS, Contest, Mark, Standings, standings
from solver.errors import PuzzleError

PERIODS = ("day", "week", "month")
OVERALL = "overall"
YEARS = range(2000, 3000)


class Standing(NamedTuple):
    place: int
    username: str
    points: int
    played: int
    scores: dict[str, int]  # By puzzle: its score in a day's table, and its points in a longer one.
    # In how many of the results.
    hinted: int
    gave_up: int
    as_guest: int
    in_play: int
    marks: dict[str, int]  # By puzzle, in a day's table only.
    is_member: bool  # Or else `username` is a name in the club's chat.


@dataclass(frozen=True)
class Table:
    club: Club
    day: date
    period: str
    puzzle: str
    first: date
    last: date
    contests: list[Contest]
    results: list[Standing]  # Of those who played, best first.


def dailies() -> list[str]:
    return [game.contest_name() for game in GAMES.values()]


def puzzles() -> list[str]:
    return [OVERALL, *dailies(), *(name for name, contest in CONTESTS.items() if contest.is_pasted)]


def span(day: date, period: str) -> tuple[date, date]:
    """A week runs from Monday."""
    if day.year not in YEARS:
        raise PuzzleError("date", _("There were no puzzles in that year."))
    monday = day - timedelta(days=day.weekday())
    return {
        "day": (day, day),
        "week": (monday, monday + timedelta(days=6)),
        "month": (day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])),
    }[period]


def table(
    user: User, club: Club, date: date | None = None, period: str = "day", puzzle: str = OVERALL
) -> Table:
    """A day is a puzzle's own date, wherever it was played. Pasted results are not in the overall table."""
    day = date or user.today()
    first, last = span(day, period)
    contests = [CONTESTS[name] for name in (dailies() if puzzle == OVERALL else [puzzle])]
    members = services.members(club)
    usernames = dict(members.values_list("user", "user__username"))
    rows = {member: row for row, member in enumerate(usernames)}
    senders, others = chat_names.rows(club, rows) if contests[0].is_pasted else ({}, [])
    editions = _editions("" if contests[0].is_pasted else club.language, first, last)
    names = [each.name for each in contests]
    results = standings(members.values("user"), rows, senders, names, first, last, editions)
    signs = np.array([-1 if contest.lower_wins else 1 for contest in contests])
    points = _points(results.scores * signs[:, None, None])
    players = [(name, True) for name in usernames.values()] + [(name, False) for name in others]
    ranked = _standings(players, contests, results, points)
    return Table(club, day, period, puzzle, first, last, contests, ranked)


def _editions(language: str, first: date, last: date) -> Q:
    """The results of the puzzles that a player of this language was given."""
    if not language:
        return Q(edition="")
    puzzles = Puzzle.objects.filter(date__range=(first, last))
    own = puzzles.filter(edition=language, date=OuterRef("date"), game=OuterRef("game"))
    usual = puzzles.filter(~Exists(own), edition="", language=language)
    return Q(edition=language) | Q(attempt__puzzle__in=usual)


def _points(merits: np.ndarray) -> np.ndarray:
    """A point for playing, and one for each other player who did no better."""
    points = np.zeros(merits.shape, int)
    for contest, day in np.ndindex(merits.shape[0], merits.shape[2]):
        merit = merits[contest, :, day]
        played = ~np.isnan(merit)
        points[contest, played, day] = np.searchsorted(np.sort(merit[played]), merit[played], side="right")
    return points


def _standings(
    players: list[tuple[str, bool]], contests: list[Contest], results: Standings, points: np.ndarray
) -> list[Standing]:
    by_contest, totals = points.sum(2).T, points.sum((0, 2))
    is_one_day = points.shape[2] == 1
    shown = np.nan_to_num(results.scores[:, :, 0]).astype(int).T if is_one_day else by_contest
    places = 1 + len(totals) - np.searchsorted(np.sort(totals), totals, side="right")
    counts = [(results.marks & mark != 0).sum((0, 2)) for mark in map(int, Mark)]
    figures = np.stack([places, totals, (points > 0).sum((0, 2)), *counts], 1).tolist()
    ranked = []
    puzzles = [each.name for each in contests]
    day_marks = results.marks[:, :, 0].T.tolist() if is_one_day else [[]] * len(players)
    for (name, is_member), (place, total, played, *marked_in), own, scores, marks in zip(
        players, figures, by_contest.tolist(), shown.tolist(), day_marks, strict=True
    ):
        if played:
            made = {each.name: score for each, score, won in zip(contests, scores, own, strict=True) if won}
            marked = dict(zip(puzzles, marks, strict=False))
            ranked.append(Standing._make([place, name, total, played, made, *marked_in, marked, is_member]))
    return sorted(ranked, key=lambda standing: (standing.place, standing.username.casefold()))
