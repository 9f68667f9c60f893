"""Telling the title, notices and total around a list from its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from solver.wordlists.columns import WORD_HEADINGS, is_heading
from solver.wordlists.layouts import SPACE, Definitions, Layout, RunOfWords, Table, WordALine, records
from solver.wordlists.shapes import ascending, case_of, is_number, is_sorted, is_wordlike, share
from solver.wordlists.source import Line

LONGEST_PREAMBLE = 300
TITLE_WORDS = re.compile(
    r"\b(words|(word ?)?lists?|dictionary|lexicon|definitions|copyright|edition|version|(19|20)\d\d)\b"
    r"|©|https?:",
    re.IGNORECASE,
)
EVERYDAY_HEADINGS = ("entry", "form", "spelling", "term", "token")  # As likely to be a list's first word.
RULE = re.compile(r"\s*[-=*_~]{3,}\s*")
TOTAL = re.compile(r"(grand )?totals?:?|sum", re.IGNORECASE)
MISSING = re.compile(r"|-|\?|#.*|.*\d.*|n/?a|nan|null|none|inf(inity)?", re.IGNORECASE)


def body_of(sample: Sequence[Line]) -> Sequence[Line]:
    """Lines that are surely below any title, from which to judge the layout."""
    rules = [
        at
        for at, (_, line) in enumerate(sample[: min(len(sample) - 1, LONGEST_PREAMBLE)])
        if RULE.fullmatch(line)
    ]
    start = max(min(len(sample) // 4, LONGEST_PREAMBLE), rules[0] + 1 if rules else 0)
    titled = [_reads_like_a_title(line) for _, line in sample[start : start + 5]]
    return sample[start + titled.index(False) :] if False in titled else sample[start:]


def _reads_like_a_title(line: str) -> bool:
    words = line.split()
    return 1 < len(words) <= 20 and (words[0].strip(",:").istitle() or bool(TITLE_WORDS.search(line)))


@dataclass(frozen=True)
class Body:
    """What the lines of a list have in common. A title differs from them in several ways at once."""

    layout: Layout
    case: str | None
    sorted: bool
    spaced: bool  # Blank lines are usual.
    lines: int
    entries_a_line: float

    @classmethod
    def of(cls, layout: Layout, lines: Sequence[Line]) -> "Body":
        entries = [_entries(layout, line) for line in lines]
        words = [word for row in entries for word in row]
        spaced = lines[-1][0] - lines[0][0] > 1.1 * len(lines)
        return cls(layout, case_of(words), is_sorted(words), spaced, len(lines), median(map(len, entries)))

    def is_title(self, line: Line, following: Line) -> bool:
        text, entries = line[1].strip(), _entries(self.layout, line)
        if RULE.fullmatch(text) or self._misfits(line, entries):
            return True
        in_order = ascending([*entries, *_entries(self.layout, following)[:1]]) >= 0.9
        odd_case = self.case is not None and case_of(entries) != self.case
        name = text.strip('",;:').casefold()
        if name in WORD_HEADINGS and (self.sorted or odd_case or name not in EVERYDAY_HEADINGS):
            in_place = in_order and (
                self.lines < 10 or (self.sorted and following[1].startswith(line[1][:2]))
            )
            return odd_case or (self.lines > 1 and not in_place)
        set_apart = (following[0] > line[0] + 1 and not self.spaced) or bool(RULE.fullmatch(following[1]))
        if self.case == "upper" and odd_case and not text.islower():
            return set_apart or SPACE in text or not (self.sorted and in_order)
        if SPACE not in text:
            return set_apart and not text.islower() and (odd_case or self.sorted) and not in_order
        short = isinstance(self.layout, RunOfWords) and 2 * len(entries) < self.entries_a_line
        signs = set_apart + short + (bool(TITLE_WORDS.search(text)) and self._is_free_text(line))
        return signs > 0 and signs + odd_case + (self.sorted and not in_order) > 1

    def _is_free_text(self, line: Line) -> bool:
        """Whether a title could pass for a line of this layout."""
        if isinstance(self.layout, Table):
            return self.layout.separator != "\t" or "\t" not in line[1]
        return not (isinstance(self.layout, Definitions) and line[1].rstrip().endswith("]"))

    def _misfits(self, line: Line, entries: list[str]) -> bool:
        if not entries or all(SPACE in entry or entry.endswith(":") or "=" in entry for entry in entries):
            return True
        if isinstance(self.layout, WordALine):
            return SPACE in line[1].strip() and bool(TITLE_WORDS.search(line[1])) and "#" not in line[1]
        if isinstance(self.layout, Table):
            return _names_columns(self.layout, line)
        return False


def _entries(layout: Layout, line: Line) -> list[str]:
    return [entry for _, entry, _, _ in layout.rows([line]) if entry]


def _names_columns(table: Table, line: Line) -> bool:
    """A header in words that are not known as headings still has text where the numbers belong."""
    _, cells = next(records([line], table.separator))
    if table.header:
        return all(not cell or cell[0] in "([" for cell in cells) or (
            _has_text_for_count(table, cells) and share(cells, lambda cell: not is_number(cell)) == 1
        )
    return _has_text_for_count(table, cells) or any(
        is_heading(cells[at]) or (is_wordlike(cells[at]) and len(cells) == table.width)
        for at in range(min(table.columns.word, len(cells)))
        if table.columns.alone
    )


def _has_text_for_count(table: Table, cells: list[str]) -> bool:
    at = table.columns.count
    return at is not None and at < len(cells) and len(cells) > 1 and not MISSING.fullmatch(cells[at])


def count_titles(layout: Layout, sample: Sequence[Line]) -> int:
    """How many of the first lines stand above the list."""
    if len(sample) < 2:
        return 0
    body = Body.of(layout, body_of(sample[1:]))
    titles, count = 0, 0
    for at, (line, following) in enumerate(pairwise(sample[: LONGEST_PREAMBLE + 1]), 1):
        titled = body.is_title(line, following)
        titles += titled
        # A notice can have a line of one word, so a mostly titled block goes as a whole if it is closed off.
        ruled, gap = RULE.fullmatch(line[1]), titled and following[0] > line[0] + 1
        if titles == at or (ruled and titles > 0.4 * at) or (gap and titles > 0.6 * at):
            count = at
        elif not titles or at - titles > 20:
            break
    return count


def is_total(layout: Layout, last: Line, sample: Sequence[Line]) -> bool:
    """Whether the last line adds up the counts above it."""
    if not isinstance(layout, Table) or layout.columns.count is None:
        return False
    rows = [row for row in layout.rows([line for line in sample if line[0] < last[0]]) if row[2] > 0]
    _, cells = next(records([last], layout.separator))
    count = layout.columns.row(last[0], cells)[2]
    return any(map(TOTAL.fullmatch, cells)) and len(rows) > 1 and count >= 0.99 * sum(row[2] for row in rows)
