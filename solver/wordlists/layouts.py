"""The ways that words are laid out in lines of text, each with its reader."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Protocol

from solver.errors import PuzzleError
from solver.wordlists.columns import Columns
from solver.wordlists.shapes import is_number, is_wordlike
from solver.wordlists.source import NO_COUNT, Line, Row

SPACE = " "
SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    ",": "commas",
    "|": "bars",
    " - ": "dashes",
    " – ": "dashes",
    " — ": "dashes",
    ":": "colons",
    "=": "equals signs",
    SPACE: "spaces",
}
QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»"}
LINES_IN_A_CELL = 30
BULLET = r"(?:[-*•·–]\s+|\d+[.)]\s*)"
DECORATION = re.compile(rf"^{BULLET}|(?<!\s)\s++(?:#|//).*|[,;]$")
DEFINED = re.compile(rf"(?:{BULLET}|\d+\s+)?([^\s]+?)(?:[:,;]?\s+(?:[-–—:=]\s+)?(.*))?")
MARKED_DEFINITION = re.compile(r"(\S+?)(?: *\t\s*|\s*[,;:=|]\s*|\s+[-–—]\s+|\s+(?=[(\[]))(.+)")
PADDING = re.compile(r'(?<=") +(?=[,;|\t]|$)')
HUNSPELL_STEM = re.compile(r"(?:\\/|[^/\s]| ++(?!\w\w:|#))*+")


class Layout(Protocol):
    @property
    def format(self) -> str: ...

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]: ...


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and QUOTES.get(cell[0]) == cell[-1] else cell


@dataclass(frozen=True)
class WordALine:
    capitals: bool = False  # The words are in capitals, so what follows one in lower case is its definition.
    format = "A word a line"

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, line in lines:
            if line.isalpha():
                yield number, line, NO_COUNT, ""
            else:
                yield from ((number, entry, NO_COUNT, definition) for entry, definition in self._read(line))

    def _read(self, line: str) -> list[tuple[str, str]]:
        line = DECORATION.sub("", line.strip())
        cells = [unquoted(cell) for cell in re.split("[,;]", line)]
        if len(cells) > 1 and all(map(is_wordlike, cells)):
            return [(cell, "") for cell in cells]
        if (marked := MARKED_DEFINITION.fullmatch(line)) and (marked[1].isupper() == self.capitals):
            if is_number(marked[2]):
                return [(unquoted(marked[1]), "")]
            if "\t" in line or SPACE in line:
                return [(unquoted(marked[1]), marked[2])]
        word, _, rest = line.partition(SPACE)
        if self.capitals and word.isupper() and rest != rest.upper():
            return [(word, rest.strip())]
        return [(unquoted(line), "")]


@dataclass(frozen=True)
class Hunspell:
    format = "A Hunspell dictionary, with its flags cut off"

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, line in lines:
            # Hunspell takes a line that starts with a tab for a comment.
            if (stem := HUNSPELL_STEM.match(line)) and not line.startswith("\t"):
                yield number, stem[0].strip(), NO_COUNT, ""


@dataclass(frozen=True)
class RunOfWords:
    separator: str
    spaces_too: bool

    @property
    def format(self) -> str:
        also = " or spaces" if self.spaces_too and self.separator != SPACE else ""
        return f"Words separated by {SEPARATORS[self.separator]}{also}"

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        ends = re.escape(self.separator.strip()) + (r"\s" if self.spaces_too else "")
        cells = re.compile(rf"[^,;|\t{ends}]+")
        for number, line in lines:
            text = DECORATION.sub("", line) if len(line) < 1000 else line
            for cell in cells.finditer(text.removesuffix(".") if self.separator == "," else text):
                if entry := cell[0] if cell[0].isalpha() else unquoted(cell[0].strip().strip("[]")):
                    yield number, entry, NO_COUNT, ""


@dataclass(frozen=True)
class Definitions:
    capitals: bool = False  # The words are in capitals.
    flush: bool = False  # They start their lines.
    format = "A word and its definition on each line"

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, line in lines:
            parts = DEFINED.fullmatch(line.strip())
            entry, definition = parts.groups("") if parts else (line, "")
            if (self.capitals and entry != entry.upper()) or (self.flush and line[0].isspace()):
                # The rest of a wrapped definition, or a remark. The space has it dropped as a phrase.
                yield number, SPACE + line, NO_COUNT, ""
            else:
                yield number, unquoted(entry), NO_COUNT, definition


@dataclass(frozen=True)
class Table:
    separator: str
    columns: Columns
    header: Sequence[str]
    width: int

    @property
    def format(self) -> str:
        return f"A table separated by {SEPARATORS[self.separator]}, with {self.columns.describe(self.header)}"

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, cells in records(lines, self.separator):
            if len(cells) != self.width:
                yield self._ragged(number, cells)
            elif cells != self.header:  # Files joined end to end repeat it.
                yield self.columns.row(number, cells)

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
        raise PuzzleError("file", f"The file is cut off: the quote on line {number:,} is never closed.")
