"""Wins, draws, losses and spread. Only members are compared, whoever else was in a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, permutations
from typing import NamedTuple

from puzzlesite.accounts.models import User
from puzzlesite.clubs.games import finished
from puzzlesite.clubs.models import Club

MOST_COUNTED = 10_000
# Otherwise a resigner who was ahead would gain spread by losing.
LEAST_FORFEIT = 50


class _Side(NamedTuple):
    """A member in one game."""

    username: str
    score: int
    has_resigned: bool

    def margin_over(self, other: "_Side") -> int:
        lead = self.score - other.score
        if self.has_resigned:
            return min(lead, -LEAST_FORFEIT)
        return max(lead, LEAST_FORFEIT) if other.has_resigned else lead


@dataclass
class Record:
    username: str
    wins: int
    draws: int
    losses: int
    spread: int
    place: int = 0

    @classmethod
    def of(cls, username: str, margins: list[int]) -> "Record":
        wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
        return cls(username, wins, draws, len(margins) - wins - draws, sum(margins))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def merit(self) -> tuple[float, int]:
        return self.wins + self.draws / 2, self.spread


def table(club: Club) -> list[Record]:
    """Those who have played, best first. A game's margin is that over the best of the other members."""
    records = _records(
        (side.username, min(side.margin_over(other) for other in sides if other is not side))
        for sides in _games(club)
        for side in sides
    )
    records.sort(key=lambda record: record.merit, reverse=True)
    places: dict[tuple[float, int], int] = {}
    for place, record in enumerate(records, 1):
        record.place = places.setdefault(record.merit, place)
    return records


def head_to_head(club: Club, member: User) -> list[Record]:
    """The member's own record against each of the others, the most played first."""
    pairs = (pair for sides in _games(club, member) for pair in permutations(sides, 2))
    records = _records(
        (other.username, own.margin_over(other)) for own, other in pairs if own.username == member.username
    )
    return sorted(records, key=lambda record: -record.games)


def _records(margins: Iterable[tuple[str, int]]) -> list[Record]:
    by_name = defaultdict(list)
    for username, margin in margins:
        by_name[username].append(margin)
    return [Record.of(username, by_name[username]) for username in sorted(by_name, key=str.casefold)]


def _games(club: Club, member: User | None = None) -> Iterator[list[_Side]]:
    """In one query. A record may have a resignation and no scores."""
    latest = finished.games(club, member).values("pk")[:MOST_COUNTED]
    seats = finished.members_seats(club).filter(game__in=latest).order_by("game_id")
    rows = seats.values_list("game", "user__username", "number", "game__totals", "game__resigner")
    for _game, members in groupby(rows, key=lambda row: row[0]):
        yield [
            _Side(username, totals[number] if totals else 0, number == resigner)
            for _pk, username, number, totals, resigner in members
        ]
