"""How games went. Streaks and statistics read the results that a player lists, and clubs' tables all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntFlag
from typing import Any, NamedTuple

import numpy as np
from django.db import connection
from django.db.models import CharField, Q, QuerySet
from django.db.models.functions import Cast

from puzzlesite.accounts.models import Player, User
from puzzlesite.history.models import Entry, Result


class Mark(IntFlag):
    HINTED = 1
    GAVE_UP = 2
    GUEST = 4
    IN_PLAY = 8


@dataclass(frozen=True)
class Contest:
    name: str
    label: Any  # Lazily translated, as is the next.
    measure: Any
    lower_wins: bool = False
    is_pasted: bool = False  # From another site, on the player's word.


CONTESTS: dict[str, Contest] = {}


def register(contest: Contest) -> None:
    CONTESTS[contest.name] = contest


def listed(player: Player) -> QuerySet[Result]:
    """Not those that a user has deleted from their history."""
    own = player.results.order_by()
    return own.filter(entry__isnull=False) if isinstance(player, User) else own


def of_entry(entry: Entry, **figures: Any) -> None:
    """Say how an entry's game went. One that has nothing to tell yet gets no result."""
    figures["mode"] = entry.data.get("mode") or ""
    if not Result.objects.filter(entry=entry).update(**figures) and _tells_something(figures):
        place = {"game": entry.game, "kind": entry.kind, "date": entry.date}
        Result.objects.create(entry=entry, user_id=entry.user_id, **place, **figures)


def _tells_something(figures: dict[str, Any]) -> bool:
    return figures.get("score") is not None or bool(figures.get("hinted") or figures.get("done_on"))


def enter(player: Player, result: Result, contest: str, day: date, standing: int, marks: int = 0) -> None:
    """Put a result in a day's table, unless that day has ended for its player. The caller saves it."""
    if player.latest_day() > day:
        return
    if result.standing is None:
        # It takes the place of one that was deleted from history.
        alike = player.results.filter(contest=contest, day=day, edition=result.edition)
        alike.filter(entry=None).exclude(pk=result.pk).delete()
    result.contest, result.day, result.standing, result.marks = contest, day, standing, marks


class Told(NamedTuple):
    """A sender's result."""

    sender: int
    contest: str
    day: date
    score: int
    game: str
    kind: str
    mode: str
    fingerprint: str


# In SQL, because `bulk_create` would keep SQLite's other writers waiting for seconds over a long chat.
ENTER_TOLD = """
    INSERT INTO history_result (
        sender_id, contest, day, score, game, kind, mode, fingerprint, date, standing, hinted, in_play, marks
    )
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, FALSE, FALSE, 0)
"""


def enter_told(results: Iterable[Told]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(ENTER_TOLD, [(*told, told.day, told.score) for told in results])


def drop_unless_needed(instance: Entry, origin: Any, **_signal: Any) -> None:
    """A deleted entry's result stays only for a table, or so that its puzzle has no second try."""
    if not isinstance(origin, User) and not instance.is_daily:
        Result.objects.filter(entry=instance, standing=None).delete()


def unlisted(user: User) -> list[dict[str, Any]]:
    """For the export: what the tables keep of entries that are deleted."""
    kept = user.results.filter(entry=None, standing__isnull=False)
    return [
        {
            "game": each.game,
            "contest": each.contest,
            "date": each.day,
            "score": each.standing,
            "marks": each.marks,
        }
        for each in kept
    ]


@dataclass(frozen=True)
class Standings:
    """By contest, player and day."""

    scores: np.ndarray  # Not a number where there is no result.
    marks: np.ndarray


def standings(
    players: QuerySet[Any],
    rows: Mapping[int, int],
    senders: Mapping[int, int],
    contests: Sequence[str],
    first: date,
    last: date,
    editions: Q,
) -> Standings:
    """`rows` gives the row of each user that `players` selects, and `senders` that of each sender, by id.

    Where several share a row, a user's own result counts, or else the one that was stored last.
    """
    days = [str(first + timedelta(days=later)) for later in range((last - first).days + 1)]
    shape = (len(contests), 1 + max([*rows.values(), *senders.values()], default=0), len(days))
    scores, marks = np.full(shape, np.nan), np.zeros(shape, np.uint8)
    entered = Result.objects.filter(editions, contest__in=contests, day__range=(first, last))
    sources = [("sender", senders, entered.filter(sender__in=senders).order_by("pk"))] if senders else []
    for whose, row_of, results in [*sources, ("user", rows, entered.filter(user__in=players).order_by())]:
        if columns := _columns(results, "contest", whose, Cast("day", CharField()), "standing", "marks"):
            *keys, standing, marked = columns
            axes: list[Mapping[Any, int]] = [_numbered(contests), row_of, _numbered(days)]
            at = np.array([_places(column, axis) for column, axis in zip(keys, axes, strict=True)])
            known = at[1] >= 0  # One may have joined since the rows were read.
            scores[tuple(at[:, known])] = np.array(standing)[known]
            marks[tuple(at[:, known])] = np.array(marked)[known]
    return Standings(scores, marks)


def _columns(results: QuerySet[Result], *fields: Any) -> list[Sequence[Any]]:
    # A large club has 100,000 rows in a month, and the ORM would take longer over them than the database.
    with connection.cursor() as cursor:
        cursor.execute(*results.values_list(*fields).query.sql_with_params())
        return list(zip(*cursor.fetchall(), strict=True))


def _numbered(axis: Sequence[str]) -> dict[str, int]:
    return {key: number for number, key in enumerate(axis)}


def _places(column: Sequence[Any], place: Mapping[Any, int]) -> list[int]:
    return [place.get(key, -1) for key in column]
