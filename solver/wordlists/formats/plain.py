"""Lines that are no table: a word a line, a run of words, or words with their definitions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solver.messages.wordlists import Say
from solver.wordlists.shapes import is_number, is_wordlike
from solver.wordlists.source import NO_COUNT, SEPARATORS, SPACE, Line, Row

QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»"}
BULLET = r"(?:[-*•·–]\s+|\d+[.)]\s*)"
DECORATION = re.compile(rf"^{BULLET}|(?<!\s)\s++(?:#|//).*|[,;]$")
DEFINED = re.compile(rf"(?:{BULLET}|\d+\s+)?([^\s]+?)(?:[:,;]?\s+(?:[-–—:=]\s+)?(.*))?")
MARKED_DEFINITION = re.compile(r"(\S+?)(?: *\t\s*|\s*[,;:=|]\s*|\s+[-–—]\s+|\s+(?=[(\[]))(.+)")


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and QUOTES.get(cell[0]) == cell[-1] else cell


@dataclass(frozen=True)
class WordALine:
    capitals: bool = False  # The words are in capitals, so what follows one in lower case is its definition.
    format = Say.word_a_line()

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
class RunOfWords:
    separator: str
    spaces_too: bool

    @property
    def format(self) -> str:
        also = [SPACE] if self.spaces_too and self.separator != SPACE else []
        return Say.run_of_words(separators=[SEPARATORS[each] for each in [self.separator, *also]])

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
    format = Say.definitions()

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        for number, line in lines:
            parts = DEFINED.fullmatch(line.strip())
            entry, definition = parts.groups("") if parts else (line, "")
            if (self.capitals and entry != entry.upper()) or (self.flush and line[0].isspace()):
                # The rest of a wrapped definition, or a remark. The space has it dropped as a phrase.
                yield number, SPACE + line, NO_COUNT, ""
            else:
                yield number, unquoted(entry), NO_COUNT, definition
