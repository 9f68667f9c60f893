"""Which columns of a table hold the words, their counts and their definitions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.wordlists.shapes import NEARLY_ALL, is_number, is_wordlike, share, variety
from solver.wordlists.source import NO_COUNT, Row

# Each in order of preference.
WORD_HEADINGS = (
    *("word", "words", "wordform", "word form", "wordlist", "word list", "headword", "spelling", "entry"),
    *("term", "token", "form", "lemma", "wort", "wörter", "mot", "mots", "ortho", "palabra", "palabras"),
    *("słowo", "słowa", "wyraz", "orð", "orðmynd", "paraula", "ord", "woord", "parola", "palavra"),
)
COUNT_HEADINGS = re.compile(
    r"zipf.*|.*(count|freq|occurrence|playab|probab).*|n|anzahl|häufigkeit|fréq.*|frec.*|liczba|częstość|tíðni"
)
DEFINITION_HEADINGS = re.compile(
    r"d[eé]f(in\w*|s|n)?( ?\d)?|meanings?|gloss|description|clue|bedeutung|znaczenie"
)
OTHER_HEADINGS = re.compile(
    r"#|no\.?|nr\.?|.*\b(id|rank|index|number|row|len|length|score|points|pos|year)\b.*"
)
GROUPED_BY_POINTS = re.compile(r"\d{1,3}(\.\d{3})+")
FOREIGN_NUMBER = re.compile(r"[\d.]+,(\d{1,2}|\d{4,})([eE].*)?|0,\d+|\d{1,3}(\.\d{3}){2,}")
GROUPING = str.maketrans("", "", ", '%")
GROUPING_WITH_DECIMAL_COMMA = str.maketrans(",", ".", ". '%")


@dataclass(frozen=True)
class Columns:
    word: int
    count: int | None = None
    definition: int | None = None
    decimal_comma: bool = False
    zipf: bool = False
    alone: bool = False  # No other column holds text.

    def row(self, line: int, cells: Sequence[str]) -> Row:
        entry = _cell(cells, self.word)
        if self.alone and not entry:  # The row is indented, or lacks its number.
            entry = next(filter(is_wordlike, cells), "")
        count = NO_COUNT if self.count is None else read_number(_cell(cells, self.count), self.decimal_comma)
        return line, entry, count, _cell(cells, self.definition)

    def describe(self, header: Sequence[str]) -> list[str]:
        roles = {Say.words_in: self.word, Say.counts_in: self.count, Say.definitions_in: self.definition}
        return [say(column=_name(header, at)) for say, at in roles.items() if at is not None]


def _cell(cells: Sequence[str], at: int | None) -> str:
    return cells[at] if at is not None and at < len(cells) else ""


def _name(header: Sequence[str], at: int) -> str:
    return f"“{header[at]}”" if _cell(header, at) else Say.column(number=at + 1)


def read_number(cell: str, decimal_comma: bool = False) -> float:
    try:
        return float(cell.translate(GROUPING_WITH_DECIMAL_COMMA if decimal_comma else GROUPING))
    except ValueError:
        return NO_COUNT


def _heading(cell: str) -> str:
    return cell.casefold().replace("_", " ")


def is_heading(cell: str) -> bool:
    name = _heading(cell)
    kinds = (COUNT_HEADINGS, DEFINITION_HEADINGS, OTHER_HEADINGS)
    return name in WORD_HEADINGS or (len(name.split()) <= 3 and any(kind.fullmatch(name) for kind in kinds))


def word_heading(header: Sequence[str], chosen: str = "") -> int | None:
    names = [_heading(cell) for cell in header]
    wanted = [_heading(chosen)] if chosen and not chosen.isdecimal() else WORD_HEADINGS
    return next((names.index(name) for name in wanted if name in names), None)


def columns_of(grid: Sequence[Sequence[str]]) -> list[list[str]]:
    """The filled cells of each column. One that few rows reach is only overflow, and is left empty."""
    width = min(max(map(len, grid), default=0), 200)
    reached = [share(grid, lambda row, at=at: at < len(row)) >= 0.3 for at in range(width)]  # type: ignore[misc]
    return [[cell for row in grid if reached[at] and (cell := _cell(row, at))] for at in range(width)]


def holds_words(column: Sequence[str]) -> bool:
    labels = len(column) >= 6 and variety(column) <= 0.34 and len(set(column)) <= max(30, len(column) // 20)
    return share(column, is_wordlike) >= 0.5 and not labels


def holds_numbers(column: Sequence[str]) -> bool:
    return share(column, is_number) >= 0.6


def choose_columns(header: Sequence[str], grid: Sequence[Sequence[str]], chosen: str) -> Columns:
    """From the headings if there are any, or else from what a sample of the rows holds."""
    columns = columns_of(grid)
    word = _word_column(header, columns, chosen)
    others = {at: column for at, column in enumerate(columns) if at != word and column}
    numbers = {at: column for at, column in others.items() if holds_numbers(column)}
    texts = {at: column for at, column in others.items() if at not in numbers}
    count = _count_column(header, numbers, [_cell(row, word) for row in grid])
    return Columns(
        word,
        count,
        _definition_column(header, texts, word),
        decimal_comma=count is not None and has_decimal_comma(columns[count]),
        zipf=_heading(_cell(header, count)).startswith("zipf"),
        alone=not texts and not header,
    )


def _word_column(header: Sequence[str], columns: list[list[str]], chosen: str) -> int:
    width = max(len(header), len(columns))
    if chosen.isdecimal() and len(chosen) < 9 and 1 <= int(chosen) <= width:
        return int(chosen) - 1
    if not chosen.isdecimal() and (named := word_heading(header, chosen)) is not None:
        return named
    if chosen:
        listed = [_name(header, at) for at in range(min(width, 12))]
        raise PuzzleError("column", Say.no_such_column(column=chosen, choices=listed))
    found = [at for at, column in enumerate(columns) if holds_words(column)]
    if not found:
        raise PuzzleError("column", Say.no_word_column())
    fullest = max(len(columns[at]) for at in found)
    found = [at for at in found if 2 * len(columns[at]) > fullest]
    found = [at for at in found if share(columns[at], is_wordlike) >= NEARLY_ALL] or found
    capitals = [at for at in found if share(columns[at], str.isupper) >= NEARLY_ALL]
    if len(found) > 1 and capitals != found[:1]:
        raise several_columns(
            [Say.column_like(column=_name(header, at), example=columns[at][0]) for at in found]
        )
    return found[0]


def several_columns(names: Sequence[str]) -> PuzzleError:
    return PuzzleError("column", Say.several_columns(columns=names[:6]))


def _count_column(header: Sequence[str], numbers: dict[int, list[str]], words: list[str]) -> int | None:
    names = {at: _heading(_cell(header, at)) for at in numbers}
    usable = [at for at in numbers if not OTHER_HEADINGS.fullmatch(names[at])]
    named = [at for at in usable if COUNT_HEADINGS.fullmatch(names[at])]
    if named:
        return named[0]
    lengths = [str(len(word)) for word in words]
    return next((at for at in usable if not _is_numbering(numbers[at]) and numbers[at] != lengths), None)


def _is_numbering(column: Sequence[str]) -> bool:
    values = [read_number(cell.strip("#().:")) for cell in column]
    return share(pairwise(values), lambda pair: pair[1] - pair[0] == 1) >= 0.8


def has_decimal_comma(column: Sequence[str]) -> bool:
    """Whether the numbers are written like 1.234,5."""
    pointed = [cell for cell in column if "." in cell]
    grouped = 0 < len(pointed) < len(column) and all(map(GROUPED_BY_POINTS.fullmatch, pointed))
    return grouped or any(map(FOREIGN_NUMBER.fullmatch, column))


def _definition_column(header: Sequence[str], texts: dict[int, list[str]], word: int) -> int | None:
    if header:
        return next(
            (at for at, name in enumerate(header) if DEFINITION_HEADINGS.fullmatch(_heading(name))), None
        )
    varied = [at for at, column in texts.items() if variety(column) > 0.34 or " " in column[0]]
    prose = [at for at in varied if share(texts[at], lambda cell: " " in cell) >= 0.3]
    return next(iter(prose or [at for at in varied if at == word + 1]), None)
