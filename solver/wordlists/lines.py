"""Reading a file of lines: a plain list, a run of words, a table, definitions or a Hunspell dictionary."""

from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile

from solver.errors import PuzzleError
from solver.wordlists import titles
from solver.wordlists.detection import choose_layout
from solver.wordlists.layouts import (
    Hunspell,
    Layout,
    RunOfWords,
    Table,
    WordALine,
    require_closed_quote,
    unquoted,
)
from solver.wordlists.options import EVERY_COLUMN, MAX_WORDS, too_many_words
from solver.wordlists.shapes import ascending, case_of, is_sorted
from solver.wordlists.source import Line, Source, content_lines

SAMPLE_LINES = 1500
SAMPLE_LINE_LENGTH = 2000
STEMS_ONLY = (
    "A Hunspell .dic file lists only stems; plurals and other inflections need the rules in its .aff file. "
    "To have them, expand the two with Hunspell's unmunch and upload the result."
)


def read_lines(text: str, chosen: str) -> Source:
    sample = [
        (number, line[:SAMPLE_LINE_LENGTH]) for number, line in islice(content_lines(text), SAMPLE_LINES)
    ]
    sample = [line for line in sample if line[1].strip()]
    if not sample:
        raise PuzzleError("file", "The file is empty, but for blank lines and comments.")
    layout, header = choose_layout(sample, chosen)
    if isinstance(layout, WordALine):
        header = _only_heading(sample, chosen)
    below = [line for line in sample if line[0] > header]
    above = len(sample) - len(below)
    if not header or isinstance(layout, Table):
        above += titles.count_titles(layout, below)
    headings, footer = sample[:above], _footer(text, layout, sample[above:])
    lines: Iterator[Line] = content_lines(text)
    if headings:
        lines = dropwhile(lambda line: line[0] <= headings[-1][0], lines)
    if footer:
        lines = takewhile(lambda line: line[0] < footer[0][0], lines)
    return Source(
        layout.format,
        layout.rows(lines),
        _size(text, layout),
        headings + footer,
        notes=[STEMS_ONLY] if isinstance(layout, Hunspell) else _doubts(layout, sample[above:], chosen),
        counts_are_zipf=isinstance(layout, Table) and layout.columns.zipf,
    )


def _doubts(layout: Layout, sample: list[Line], chosen: str) -> list[str]:
    """A heading of one unknown word cannot be told from a word, but it stands out above a sorted list."""
    words = (
        [row[1] for row in layout.rows(sample[:50])] if isinstance(layout, WordALine) and not chosen else []
    )
    if not is_sorted(words[1:]) or ascending(words[:2]) or case_of(words) != case_of(words[:1]):
        return []
    first = words[0]
    return [
        f"“{first}” is out of order, but was read as a word. If it is a heading, set the column option to it."
    ]


def _only_heading(sample: list[Line], chosen: str) -> int:
    """The line that the column option names, in a file of one column."""
    if chosen in ("", "1", EVERY_COLUMN):
        return 0
    for number, line in sample[:5]:
        if unquoted(line.strip(" ,;")).casefold() == chosen:
            return number
    raise PuzzleError(
        "column", f"The file has one column, and no column “{chosen}”. Leave the column option empty."
    )


def _footer(text: str, layout: Layout, sample: list[Line]) -> list[Line]:
    """A table's row of totals, if it has one."""
    if not isinstance(layout, Table):
        return []
    start = text.rfind("\n", 0, max(0, len(text) - 10_000)) + 1
    before = text.count("\n", 0, start)
    tail = [(before + number, line) for number, line in content_lines(text[start:])]
    if tail and not text.endswith("\n") and any('"' in line for _, line in sample[:-1]):
        require_closed_quote(tail[-1], layout.separator)
    return tail[-1:] if tail and titles.is_total(layout, tail[-1], sample) else []


def _size(text: str, layout: Layout) -> int:
    """About how many entries there are. A list that is far too long is refused before it is read."""
    lines = text.count("\n") + 1
    if isinstance(layout, RunOfWords):
        return lines + text.count(layout.separator)
    if lines > MAX_WORDS and next(islice(content_lines(text), MAX_WORDS + SAMPLE_LINES, None), None):
        raise too_many_words()
    return lines
