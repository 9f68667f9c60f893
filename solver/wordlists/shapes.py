"""What a sample of a file looks like: the evidence from which its layout is chosen."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")

# Loose on purpose: "can't" and "e.g." stand where words do, and the sieve drops them later.
WORDLIKE = re.compile(r"[^\W\d_](?:[^\s\d,;:|/()\[\]{}<>=\"_])*")
NUMBER = re.compile(r"[#(]?[-+]?\.?\d[\d.,' ]*(?:[eE][-+]?\d+)?[%.):]?")
SMALL_WORDS = frozenset(("a", "an", "the", "to", "of"))
FEWEST_TO_CALL_SORTED = 8
NEARLY_ALL = 0.9


class Run(Enum):
    """What follows the first word of each line."""

    WORDS = "more words"
    TEXT = "something about that word"
    UNCLEAR = "either"


def share(items: Iterable[T], test: Callable[[T], object]) -> float:
    passed = [bool(test(item)) for item in items]
    return sum(passed) / len(passed) if passed else 0.0


def is_wordlike(cell: str) -> bool:
    return WORDLIKE.fullmatch(cell) is not None


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def variety(cells: Sequence[str]) -> float:
    """1 if the cells all differ, near 0 for a column of labels such as parts of speech."""
    return len(set(cells)) / len(cells) if cells else 0.0


def ascending(words: Sequence[str]) -> float:
    """The share of neighbours in alphabetical order, whatever their case and accents."""
    keys = [unicodedata.normalize("NFD", word.casefold()) for word in words]
    return share(pairwise(keys), lambda pair: pair[0] <= pair[1])


def is_sorted(words: Sequence[str]) -> bool:
    return len(words) >= FEWEST_TO_CALL_SORTED and ascending(words) >= 0.85


def case_of(words: Sequence[str]) -> str | None:
    """`upper`, `lower` or `title`, if nearly all the words are written so."""
    tests = {"upper": str.isupper, "lower": str.islower, "title": str.istitle}
    cased = [word for word in words if word.lower() != word.upper()]
    return next((case for case, test in tests.items() if share(cased, test) >= NEARLY_ALL), None)


def run_of(grid: Sequence[Sequence[str]]) -> Run:
    """Whether rows of cells are a run of words, or each a word with its definition, count or the like."""
    rows = [cells for row in grid if (cells := [c for c in row if c and not is_number(c)])]
    heads, rest = [row[0] for row in rows], [cell for row in rows for cell in row[1:]]
    in_capitals = len(rows) > 1 and case_of(heads) in ("upper", "title") and case_of(rest) != case_of(heads)
    if in_capitals or share(rest, is_wordlike) < 0.6:
        return Run.TEXT
    if ascending([cell for row in rows for cell in row]) >= NEARLY_ALL:
        return Run.WORDS
    if _repeats(rows):
        return Run.TEXT
    if len(rows) > 1 and share(rows, lambda row: len(row) == 2) >= NEARLY_ALL:
        return Run.UNCLEAR
    grouped = share(rows, lambda row: len({cell[0] for cell in row}) == 1) >= NEARLY_ALL
    in_columns = is_sorted([row[1] for row in rows if len(row) > 1])
    return Run.TEXT if is_sorted(heads) and not (grouped or in_columns) else Run.WORDS


def _repeats(rows: Sequence[Sequence[str]]) -> bool:
    """A list has each word about once. Definitions and labels bring the same few back line after line."""
    if (len(rows) > 1 or rows[0][0].isupper()) and share(rows, lambda row: SMALL_WORDS & {*row[1:4]}) > 0.6:
        return True
    lines_with = Counter(cell for row in rows for cell in set(row[1:]))
    return max(lines_with.values(), default=0) >= max(4, len(rows) / 20)
