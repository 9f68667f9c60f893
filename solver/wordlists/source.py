"""What every format's reader gives: rows, each an entry with what the file says about it."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from solver.messages.wordlists import Say
from solver.wordlists.report import Reason

Line = tuple[int, str]  # Its number from 1, and its text.
Row = tuple[int, str, float, str]  # Line number or NO_LINE, entry, count or NO_COUNT, definition or base.

SPACE = " "
SEPARATORS = {
    "\t": Say.tabs(),
    ";": Say.semicolons(),
    ",": Say.commas(),
    "|": Say.bars(),
    " - ": Say.dashes(),
    " – ": Say.dashes(),
    " — ": Say.dashes(),
    ":": Say.colons(),
    "=": Say.equals_signs(),
    SPACE: Say.spaces(),
}
NO_LINE = 0
NO_COUNT = math.nan
CHARACTERS_AT_A_TIME = 1 << 20
# A `#` that a separator follows is the heading of a column of row numbers.
COMMENT = re.compile(r"\s*(#(?![,;|]|\t\S+\t)|//|```)")
BLANK = re.compile(r"""[\s,;|"]*""")


@dataclass(frozen=True)
class Source:
    format: str
    rows: Iterable[Row]
    size: int  # Roughly how many rows, for showing progress.
    left_out: Mapping[Reason, list[Line]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    counts_are_zipf: bool = False
    gives_bases: bool = False  # A row ends in the word that it is a form of, and not in a definition.
    doubts: list[str] = field(default_factory=list)  # Notes that are reasons not to publish it unseen.


def content_lines(text: str) -> Iterator[Line]:
    """All but the comments and empty rows, without ever holding a list of the lines."""
    start, number = 0, 0
    while start < len(text):
        end = text.find("\n", start + CHARACTERS_AT_A_TIME)
        end = len(text) if end < 0 else end
        for line in text[start:end].split("\n"):
            number += 1
            if line[:1].isalpha() or not (BLANK.fullmatch(line) or COMMENT.match(line)):
                yield number, line
        start = end + 1


def bare_rows(entries: Iterable[str]) -> Iterator[Row]:
    return ((NO_LINE, entry, NO_COUNT, "") for entry in entries)
