"""Choosing the layout of a file of lines, from a sample of them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from solver.errors import PuzzleError
from solver.wordlists import columns
from solver.wordlists.layouts import (
    BULLET,
    DECORATION,
    SEPARATORS,
    SPACE,
    Definitions,
    Hunspell,
    Layout,
    RunOfWords,
    Table,
    WordALine,
    records,
    unquoted,
)
from solver.wordlists.options import EVERY_COLUMN
from solver.wordlists.shapes import (
    SMALL_WORDS,
    Run,
    ascending,
    case_of,
    is_number,
    is_sorted,
    is_wordlike,
    run_of,
    share,
    variety,
)
from solver.wordlists.source import Line
from solver.wordlists.titles import body_of

LINES_ABOVE_A_HEADER = 30
HUNSPELL_ENTRY = re.compile(r"[^\s/<:,;]+/[^\s/]+(\s+\w\w:.*|\t.*)?\s*")
SHORT_PHRASE = re.compile(r"[^\s\d]+ [^\s\d]+")
DEFINITION_MARK = re.compile(rf"{BULLET}?\S+(:\s|\s+[-–—:=(\[{{<])")

Grid = list[list[str]]


def choose_layout(sample: Sequence[Line], chosen: str) -> tuple[Layout, int]:
    """The layout, and the line number of its header or else 0. `chosen` is the column option."""
    body = body_of(sample)
    counted = sample[0][1].strip().isdecimal()
    if share(body, lambda line: HUNSPELL_ENTRY.fullmatch(line[1])) >= (0.001 if counted else 0.3):
        return Hunspell(), sample[0][0] if counted else 0
    separators = [separator for separator in SEPARATORS if _is_used(separator, body)]
    for separator in SEPARATORS:
        if table := _headed_table(sample, separator, separator in separators, chosen):
            return table
    if chosen == EVERY_COLUMN:
        return _run_of_words(body, separators[0] if separators else SPACE), 0
    return _unheaded(body, separators, chosen), 0


def _is_used(separator: str, body: Sequence[Line]) -> bool:
    lines = [DECORATION.sub("", line.strip(SPACE)) for _, line in body]
    having = [line for line in lines if separator in line]
    if separator == SPACE and share(having, SHORT_PHRASE.fullmatch) > 0.5:
        # These are phrases in a list of words, unless nearly every line is one or they sort like words.
        in_order = len(having) > 3 and share(map(str.split, having), _sort_together) > 0.9
        return len(having) > (0.25 if in_order else 0.7) * len(lines)
    most = 0.9 if separator == SPACE and 2 * len(having) < len(lines) else 0.75  # Phrases are long, too.
    return 2 * len(having) > len(lines) or sum(map(len, having)) > most * sum(map(len, lines))


def _sort_together(words: list[str]) -> bool:
    return ascending(words) == 1 or len({word[0] for word in words}) == 1


def _grid(lines: Sequence[Line], separator: str) -> Grid:
    return [cells for _, cells in records(lines, separator)]


def _table(separator: str, header: list[str], grid: Grid, chosen: str) -> Table:
    found = columns.choose_columns(header, grid, chosen)
    width = len(header) or Counter(map(len, grid)).most_common(1)[0][0]
    if not header and found.definition is not None and len(set(map(len, grid))) > 1:
        width = max(found.definition, found.word, found.count or 0) + 1
    return Table(separator, found, header, width)


def _headed_table(
    sample: Sequence[Line], separator: str, used: bool, chosen: str
) -> tuple[Layout, int] | None:
    words_above = 0
    for number, cells in records(sample[:LINES_ABOVE_A_HEADER], separator):
        below = [line for line in sample if line[0] > number]
        if _is_header(cells, separator, used, chosen) and _heads(
            cells, grid := _grid(below, separator), separator
        ):
            if chosen == EVERY_COLUMN:
                return _run_of_words(below, separator), number
            return _table(separator, cells, grid, chosen), number
        words_above += any(map(is_wordlike, cells)) and not cells[0][:1].istitle()
        if words_above or (len(cells) > 1 and cells[0].isupper() and is_wordlike(cells[0])):
            return None
    return None


def _is_header(cells: list[str], separator: str, used: bool, chosen: str) -> bool:
    names = [cell for cell in cells if cell]
    if len(cells) < 2 or not names or any(is_number(name) or len(name.split()) > 4 for name in names):
        return False
    known = sum(map(columns.is_heading, names))
    if separator == SPACE:
        return used and known == len(names)
    if columns.word_heading(cells, chosen) is not None:
        return used or known > 1
    return used and any(columns.DEFINITION_HEADINGS.fullmatch(name.casefold()) for name in names)


def _heads(header: list[str], grid: Grid, separator: str) -> bool:
    """Whether the rows below make this a header, and not the first words of the list."""
    known = sum(map(columns.is_heading, header))
    if known == len(header) and separator != SPACE:
        return True
    if not grid or separator == SPACE:
        return bool(grid) and run_of(grid) is not Run.WORDS
    if any(name and name == cell for name, cell in zip(header, grid[0], strict=False)):
        return False
    at = columns.word_heading(header) or 0
    if (
        known == 1
        and len(grid) > 2
        and ascending([row[at] for row in (header, *grid[:20]) if at < len(row)]) == 1
    ):
        return False  # A sorted list that starts at WORD.
    if known == 1 and any(SPACE in name and name.islower() for name in header):
        return len(header) > 2  # WORD and its definition.
    if len(header) > 6 and share(grid, lambda row: 2 * len(row) > len(header)) < 0.5:
        return False
    return 3 * known >= len(header) or run_of(grid) is not Run.WORDS


def _unheaded(body: Sequence[Line], separators: list[str], chosen: str) -> Layout:
    grids = {separator: _grid(body, separator) for separator in separators}
    for separator, grid in grids.items():
        if separator != SPACE and (layout := _separated(body, separator, grid, chosen)):
            return layout
    tables = [s for s in grids if s != SPACE and any(map(columns.holds_words, columns.columns_of(grids[s])))]
    if SPACE in grids and "\t" not in tables and (layout := _spaced(body, grids[SPACE], chosen)):
        return layout
    if tables:
        return _table(tables[0], [], grids[tables[0]], chosen)
    if SPACE in grids and share(grids[SPACE], lambda row: len(row) > 4) > 0.5:
        raise PuzzleError(
            "column",
            "The file reads like prose, not a word list. If it is one, set the column option "
            "to 1 to take the first word of each line, or to “all” to take every word.",
        )
    return WordALine(capitals=case_of([line.split()[0] for _, line in body]) == "upper")


def _separated(body: Sequence[Line], separator: str, grid: Grid, chosen: str) -> Layout | None:
    if chosen and (chosen != "1" or columns.holds_words(columns.columns_of(grid)[0])):
        return _table(separator, [], grid, chosen)
    grid = [[unquoted(cell) for cell in row] for row in grid]
    run = run_of(grid)
    if run is Run.WORDS or (separator in ",;" and _has_words_between(grid)):
        return _run_of_words(body, separator)
    texts = [column for column in columns.columns_of(grid) if column and not columns.holds_numbers(column)]
    if not texts or not columns.holds_words(texts[0]):
        return None
    if run is Run.TEXT and len(texts) > 1 and not (len(texts[1]) > 2 and share(texts[1], is_wordlike) > 0.9):
        chosen = str(columns.columns_of(grid).index(texts[0]) + 1)
    return _table(separator, [], grid, chosen)


def _has_words_between(grid: Grid) -> bool:
    """Whether both this separator and spaces part the words, as in "cat, dog emu"."""
    rows = [SPACE.join(row).split() for row in grid]
    words = [word for row in rows for word in row]
    several = share(grid, lambda row: len(row) > 2 or not is_wordlike(row[0])) >= 0.5
    if len(words) < 50 and not SMALL_WORDS.isdisjoint(words):
        return False
    return several and share(words, is_wordlike) >= 0.95 and run_of(rows) is Run.WORDS


def _run_of_words(body: Sequence[Line], separator: str) -> RunOfWords:
    """Spaces within a cell part words if they are the rule; as the exception, they make it a phrase."""
    cells = [cell.split() for row in _grid(body, separator) for cell in row]
    words = [word for cell in cells for word in cell]
    crowded = sum(len(cell) for cell in cells if len(cell) > 2) > 0.2 * len(words)
    paired = share(cells, lambda cell: len(cell) > 1) >= 0.2 and ascending(words) >= 0.9
    return RunOfWords(separator, spaces_too=separator == SPACE or crowded or paired)


def _spaced(body: Sequence[Line], grid: Grid, chosen: str) -> Layout | None:
    texts = [[cell for cell in row if not is_number(cell)] for row in grid]
    if share(texts, lambda row: len(row) == 1) > 0.6 and share(grid, lambda row: len(row) > 1) > 0.5:
        numbered = [row for row, text in zip(grid, texts, strict=True) if len(text) == 1]
        return (
            _table(SPACE, [], numbered, chosen) if any(is_wordlike(row[0]) for row in texts if row) else None
        )
    regular = len(grid) > 2 and Counter(map(len, grid)).most_common(1)[0][1] >= 0.9 * len(grid)
    if chosen:
        return _definitions(body) if chosen == "1" and not regular else _table(SPACE, [], grid, chosen)
    run = run_of([[unquoted(cell.strip(",;")) for cell in row] for row in grid])
    if run is Run.WORDS:
        return RunOfWords(SPACE, spaces_too=True)
    if run is Run.UNCLEAR:
        widest = max(grid, key=len)
        cells = enumerate(widest, 1)
        raise columns.several_columns([f"column {at} ({cell}, …)" for at, cell in cells if is_wordlike(cell)])
    if regular and (len(grid[0]) == 2 or any(map(columns.holds_numbers, columns.columns_of(grid)))):
        return _table(SPACE, [], grid, chosen)
    return _definitions(body) if _has_headwords(body) else None


def _definitions(body: Sequence[Line]) -> Definitions:
    heads = [row[1] for row in Definitions().rows(body)]
    indented = [line for _, line in body if line[0].isspace()]
    flush = (
        len(indented) < 0.8 * len(body) and share(indented, lambda line: line.lstrip()[:1].isdigit()) < 0.5
    )
    return Definitions(capitals=share(heads, str.isupper) >= 0.4, flush=flush)


def _has_headwords(body: Sequence[Line]) -> bool:
    """Whether lines start with a word to be defined, unlike those of running text."""
    heads = [
        head for head, _ in groupby(row[1] for row in _definitions(body).rows(body)) if head[:1] != SPACE
    ]
    if share(heads, is_wordlike) < 0.6:
        return False
    marked = share(body, lambda line: DEFINITION_MARK.match(line[1].strip())) >= 0.7
    distinct = variety(heads) >= 0.95 and (len(heads) > 200 or case_of(heads) is not None)
    return marked or distinct or case_of(heads) == "upper" or is_sorted(heads)
