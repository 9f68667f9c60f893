"""Everyone's results in a group chat: one for each person and puzzle, if it was posted on its day."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from dateutil.parser import parse

from solver.errors import PuzzleError
from solver.messages.octordle import Say
from solver.octordle.messaging import Post, posts_in
from solver.octordle.shares import MAX_LENGTH, Found, Share, results_in

MAX_MESSAGES = 200_000
MAX_RESULTS = 20_000
# A chat has one phone's clock, and a friend in another time zone may be a day ahead of it or behind.
LEEWAY = timedelta(days=1)
# Whether the day comes first, and whether the year does.
ORDERS = [(True, False), (False, False), (False, True)]
# WhatsApp's own marks for another's words.
PASSED_ON = re.compile(r"\A\s*\[?Forwarded\b|^ ?>[^\n]*\Z", re.MULTILINE)


class LeftOut(StrEnum):
    LATE = "late"
    QUOTED = "quoted"
    REPEATED = "repeated"
    OTHER_MODE = "other_mode"
    UNREADABLE = "unreadable"


class Posted(NamedTuple):
    sender: str
    share: Share
    day: date  # The puzzle's.
    written_date: str
    squares: tuple[str, ...]
    minute: int

    @property
    def fingerprint(self) -> str:
        """The same in any phone's export, since time zones differ by whole quarters of an hour."""
        seen = repr((self.share.solved_at, self.squares, self.minute % 15))
        return hashlib.sha256(seen.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Chat:
    results: list[Posted]
    left_out: Counter[LeftOut]
    is_whole: bool  # False if only the latest `MAX_RESULTS` were read.


def read_chat(text: str, now: datetime | None = None) -> Chat:
    """It is refused only if no message has a sender, or none has a result."""
    latest_first = list(islice(_found_in(_sent_in(text)[::-1], now), MAX_RESULTS + 1))
    if not latest_first:
        raise PuzzleError("text", Say.no_result())
    left_out: Counter[LeftOut] = Counter()
    posted = []
    for post, found in reversed(latest_first[:MAX_RESULTS]):
        if not (share := found.share):
            left_out[LeftOut.UNREADABLE] += 1
        elif post.is_quoted or PASSED_ON.search(found.lead):
            left_out[LeftOut.QUOTED] += 1
        elif not (day := share.table_day):
            left_out[LeftOut.OTHER_MODE] += 1
        else:
            posted.append(Posted(post.sender, share, day, post.date, tuple(found.rows), post.minute or 0))
    on_time = _on_time(posted)
    results = _one_each(on_time)
    left_out[LeftOut.LATE] = len(posted) - len(on_time)
    left_out[LeftOut.REPEATED] = len(on_time) - len(results)
    return Chat(results, +left_out, len(latest_first) <= MAX_RESULTS)


def _sent_in(text: str) -> list[Post]:
    _before, *posts = islice(posts_in(text), MAX_MESSAGES + 2)
    if len(posts) > MAX_MESSAGES:
        raise PuzzleError("text", Say.chat_too_long(most=MAX_MESSAGES))
    if not (sent := [post for post in posts if post.sender]):
        raise PuzzleError("text", Say.not_a_chat())
    return sent


def _found_in(latest_first: list[Post], now: datetime | None) -> Iterator[tuple[Post, Found]]:
    for post in latest_first:
        if len(post.text) <= MAX_LENGTH:
            yield from ((post, found) for found in reversed(list(results_in(post, now))))


def _on_time(posted: list[Posted]) -> list[Posted]:
    """Is 3/4 in March or in April? The puzzles' numbers tell: the order that suits most of them is taken."""
    return max(([each for each in posted if _is_on_time(each, order)] for order in ORDERS), key=len)


def _is_on_time(posted: Posted, order: tuple[bool, bool]) -> bool:
    """A copied message may lack the year, or the whole date, and is then given the benefit of the doubt."""
    earliest, latest = posted.day - LEEWAY, posted.day + LEEWAY
    readings = (_date(posted.written_date, order, year) for year in {earliest.year, latest.year})
    return not posted.written_date or any(day and earliest <= day <= latest for day in readings)


@lru_cache(maxsize=64)
def _date(written: str, order: tuple[bool, bool], year: int) -> date | None:
    numbers = "/".join(str(int(number)) for number in re.findall(r"\d+", written))
    day_first, year_first = order
    try:
        return parse(numbers, default=datetime(year, 1, 1), dayfirst=day_first, yearfirst=year_first).date()
    except ValueError:
        return None


def _one_each(posted: list[Posted]) -> list[Posted]:
    """A person's first result for a puzzle, unless it is a copy of another's and they have one besides.

    An export seldom marks a forwarded message. A copy alone counts, as two people can have the same squares.
    """
    first_sender: dict[object, str] = {}
    by_person = defaultdict(list)
    for each in posted:
        is_copy = first_sender.setdefault((each.share, each.squares), each.sender) != each.sender
        by_person[each.sender, each.share.puzzle].append((is_copy and bool(each.squares), each))
    return [min(own, key=itemgetter(0))[1] for own in by_person.values()]
