"""Telling the title and the header above a list from its words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solver.wordlists.choosing import Grid, Layout
from solver.wordlists.formats.columns import is_heading, word_heading
from solver.wordlists.formats.plain import unquoted
from solver.wordlists.formats.table import Table, records
from solver.wordlists.shapes import Run, ascending, case_of, is_number, is_sorted, run_of, share
from solver.wordlists.source import SPACE, Line

LONGEST_PREAMBLE = 300  # In lines.
LONGEST_TITLE = 20  # In words.
TITLE_WORDS = re.compile(
    r"\b(words|(word ?)?lists?|dictionary|lexicon|definitions|copyright|edition|version|(19|20)\d\d)\b"
    r"|©|https?:",
    re.IGNORECASE,
)
EVERYDAY_HEADINGS = ("entry", "form", "spelling", "term", "token")  # As likely to be a list's first word.
RULE = re.compile(r"\s*[-=*_~]{3,}\s*")


def under_the_rule(sample: Sequence[Line]) -> Sequence[Line]:
    """A notice or a title ends at the first ruled line, if it starts with a capital or is a sentence."""
    if sample[0][1].islower() and SPACE not in sample[0][1].strip():
        return sample
    rules = (at for at, (_, line) in enumerate(sample[:-1][:LONGEST_PREAMBLE], 1) if RULE.fullmatch(line))
    return sample[next(rules, 0) :]


def body_of(sample: Sequence[Line]) -> Sequence[Line]:
    """Lines that are surely below any title, from which to judge the layout."""
    body = sample[min(len(sample) // 4, LONGEST_PREAMBLE) :]
    return body[1:] if len(body) > 1 and body[0][1][0].isupper() and TITLE_WORDS.search(body[0][1]) else body


def header_of(sample: Sequence[Line], separator: str, chosen: str) -> tuple[int, list[str]]:
    """The number and cells of the line that names the columns. Only titles and notes may stand above it."""
    rows = [(n, [*map(unquoted, cells)]) for n, cells in records(sample[:50], separator or ",")]
    for at, (number, cells) in enumerate(rows):
        if _is_header(cells, [row for _, row in rows[at + 1 :]], separator, chosen):
            return number, cells
        if cells[0].islower() and cells[0].isalpha():
            break
    return 0, []


def _is_header(cells: list[str], below: Grid, separator: str, chosen: str) -> bool:
    names = [cell for cell in cells if cell]
    if len(names) > 1 and all(map(is_heading, names)):
        return True
    column = word_heading(cells, chosen)
    if column is None or separator == SPACE or any(map(is_number, names)):
        return False
    name = cells[column]
    if name.casefold() == chosen:
        return True
    # WORD may be the list's own first word: with a definition, in a run of words, or in its sorted place.
    defined = any(SPACE in other and other.islower() for other in names if other != name)
    in_a_run = len(names) > 3 and run_of([cells, *below]) is Run.WORDS
    words = [row[column] for row in below if column < len(row)]
    in_order = ascending([name, *words]) == 1 and case_of(words) == case_of([name])
    in_place = in_order and all(word[:2] == name[:2] for word in words[:1])
    return bool(below) and not (defined or in_a_run or in_place or name in EVERYDAY_HEADINGS)


def count_titles(layout: Layout, lines: Sequence[Line]) -> int:
    """How many of the first lines are titles: they hold no entry, or show two of four signs."""
    words = [entry for _, entry, _, _ in layout.rows(body_of(lines[1:]))]
    double_spaced = share(pairwise(lines[1:]), lambda pair: pair[1][0] > pair[0][0] + 1) > 0.5
    for at, (line, following) in enumerate(pairwise(lines[:LONGEST_PREAMBLE])):
        entries, after = ([row[1] for row in layout.rows([each]) if row[1]] for each in (line, following))
        signs = [
            following[0] > line[0] + 1 and not double_spaced,
            1 < len(line[1].split()) <= LONGEST_TITLE and bool(TITLE_WORDS.search(line[1])),
            case_of(words) not in (None, case_of(entries)),
            is_sorted(words) and ascending([*entries, *after[:1]]) < 1,
        ]
        plain_word = line[1].strip().isalpha() and line[1].islower()
        no_entry = all(SPACE in entry or entry.endswith(":") or "=" in entry for entry in entries)
        if not (no_entry or _lacks_numbers(layout, line, following) or (sum(signs) > 1 and not plain_word)):
            return at
    return max(0, min(len(lines), LONGEST_PREAMBLE) - 1)


def _lacks_numbers(layout: Layout, line: Line, following: Line) -> bool:
    """A header in words that are not known as headings still has text where the rows have numbers."""
    if not isinstance(layout, Table):
        return False
    (_, cells), *rest = records([line, following], layout.separator)
    texts = [at for at, cell in enumerate(cells) if cell.isalpha()]
    return any(is_number(row[at]) for _, row in rest for at in texts if len(row) == len(cells))
