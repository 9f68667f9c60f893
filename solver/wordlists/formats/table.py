"""Rows of cells, as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.wordlists.formats.columns import Columns
from solver.wordlists.shapes import is_number
from solver.wordlists.source import NO_COUNT, SEPARATORS, SPACE, Line, Row

LINES_IN_A_CELL = 30
PADDING = re.compile(r'(?<=") +(?=[,;|\t]|$)')
TOTAL = re.compile(r"(grand )?totals?:?|sum", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    separator: str
    columns: Columns
    header: Sequence[str]
    width: int

    @property
    def format(self) -> str:
        return Say.table(separator=SEPARATORS[self.separator], columns=self.columns.describe(self.header))

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, cells in records(lines, self.separator):
            if len(cells) != self.width:
                yield self._ragged(number, cells)
            elif cells != self.header:  # Files joined end to end repeat it.
                yield self.columns.row(number, cells)

    def is_total(self, last: Line, above: Iterable[Line]) -> bool:
        """Whether the last line says that it is a total, and has at least the sum of the counts above."""
        counts = [count for _, _, count, _ in self.rows(above) if count > 0]
        _, cells = next(records([last], self.separator))
        _, _, count, _ = self.columns.row(last[0], cells)
        return any(map(TOTAL.fullmatch, cells)) and len(counts) > 1 and count >= 0.99 * sum(counts)

    def _ragged(self, number: int, cells: list[str]) -> Row:
        last = self.columns.definition
        if last == self.width - 1:  # A definition that holds the separator, and no quotes.
            glue = f"{self.separator} " if self.separator in ",;:" else self.separator
            return self.columns.row(number, [*cells[:last], glue.join(filter(None, cells[last:]))])
        if self.separator == SPACE and self.columns.alone:
            return number, SPACE.join(cell for cell in cells if not is_number(cell)), NO_COUNT, ""
        return self.columns.row(number, cells)


def records(lines: Iterable[Line], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and cells. A quote that is never closed is plain text, and swallows no rows."""
    unread = iter(lines)
    ahead: list[Line] = []
    while line := (ahead.pop(0) if ahead else next(unread, None)):
        number, text = line
        if '"' in text and len(separator) == 1:
            ahead += islice(unread, LINES_IN_A_CELL - len(ahead))
            if cells := _quoted_cells(text, ahead, separator):
                yield number, cells
                continue
        yield number, [*map(str.strip, text.split(None if separator == SPACE else separator))]


def _quoted_cells(text: str, ahead: list[Line], separator: str) -> list[str] | None:
    """Takes from `ahead` any further lines that the row spans."""
    lines = (PADDING.sub("", line) + "\n" for _, line in chain([(0, text)], ahead))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    if reader.line_num > 1 and any("\t" in cell for cell in cells):
        return None  # Two stray quotes, with whole rows between them.
    del ahead[: reader.line_num - 1]
    return [cell.replace("\n", SPACE).strip() for cell in cells]


def require_closed_quote(last: Line, separator: str) -> None:
    """For a file whose last line has no line break: it was cut off if that line opens a quote and stops."""
    number, text = last
    if text.count('"') % 2 and re.search(rf'(^|{re.escape(separator)} ?)"[^"]+$', text):
        raise PuzzleError("file", Say.quote_not_closed(line=number))
