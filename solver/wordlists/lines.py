"""Reading a file of lines, from below its title to above its total."""

from collections.abc import Sequence

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.wordlists import titles
from solver.wordlists.choosing import Layout, layout_of, separator_of
from solver.wordlists.formats.plain import RunOfWords, WordALine
from solver.wordlists.formats.table import Table, require_closed_quote
from solver.wordlists.options import EVERY_COLUMN, ImportOptions
from solver.wordlists.report import Reason
from solver.wordlists.shapes import ascending, is_sorted
from solver.wordlists.source import SPACE, Line, Source, content_lines


def read_lines(text: str, sample: Sequence[Line], options: ImportOptions) -> Source:
    chosen, below = options.chosen_column, titles.under_the_rule(sample)
    separator = separator_of(titles.body_of(below))
    header_number, header = titles.header_of(below, separator, chosen)
    below = [line for line in below if line[0] > header_number]
    layout = layout_of(titles.body_of(below), separator, header, options)
    if isinstance(layout, WordALine) and not header and chosen not in ("", "1", EVERY_COLUMN):
        raise PuzzleError("column", Say.only_one_column(column=chosen))
    below = below[titles.count_titles(layout, below) :]
    above = list(sample[: len(sample) - len(below)])
    total = _total(text, layout, below) if isinstance(layout, Table) else []
    passed_over = {number for number, _ in above + total}
    return Source(
        layout.format,
        layout.rows(line for line in content_lines(text) if line[0] not in passed_over),
        text.count("\n") + 1 + (text.count(layout.separator) if isinstance(layout, RunOfWords) else 0),
        {Reason.HEADING: above + total},
        [] if options.format or chosen else _doubts(layout, below),
        counts_are_zipf=isinstance(layout, Table) and layout.columns.zipf,
    )


def _doubts(layout: Layout, sample: Sequence[Line]) -> list[str]:
    """What was taken for a word, and may not be one."""
    words = [entry for _, entry, _, _ in layout.rows(sample[:50])]
    if isinstance(layout, WordALine) and is_sorted(words[1:]) and not ascending(words[:2]):
        return [Say.first_word_out_of_order(word=words[0])]
    spaced = isinstance(layout, RunOfWords) and layout.separator == SPACE
    if spaced and len(sample) > 1 and ascending(words) < 1:
        return [Say.every_word_taken()]
    return []


def _total(text: str, table: Table, sample: Sequence[Line]) -> list[Line]:
    start = text.rfind("\n", 0, max(0, len(text) - 10_000)) + 1
    before = text.count("\n", 0, start)
    tail = [(before + number, line) for number, line in content_lines(text[start:])][-1:]
    if tail and not text.endswith("\n") and any('"' in line for _, line in sample[:-1]):
        require_closed_quote(tail[0], table.separator)
    return [last for last in tail if table.is_total(last, (line for line in sample if line[0] < last[0]))]
