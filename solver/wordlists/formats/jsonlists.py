"""Word lists in JSON: arrays, objects keyed by word, and records, bare or wrapped or a line each."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.patterns import possessive
from solver.wordlists.formats import columns
from solver.wordlists.formats.scripts import pick_lists
from solver.wordlists.options import EVERY_COLUMN, LISTS, ImportOptions
from solver.wordlists.shapes import Run, is_number, is_wordlike, run_of, share
from solver.wordlists.source import NO_COUNT, NO_LINE, Row, Source, bare_rows

OPENING = re.compile(r"""\[\s*(["\[\]{]|(true|false|null|[\d.]+)\s*,)|\{\s*["}]""")
PREAMBLE = re.compile(possessive(r"\s*+(?:#|//|```).*+") + r"\s*+")
CLOSING = re.compile(possessive(r"[\s;]++|(?:#|//|```).*+"))
WRAPPER_KEYS = ("words", "wordlist", "word_list", "entries", "data", "items", "results", "list", "dictionary")
MOST_WRAPPER_KEYS = 20
SAMPLE = 1000


def looks_like_json(text: str) -> bool:
    return OPENING.match(text, _skip(PREAMBLE, text, 0)) is not None


def _skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    skipped = pattern.match(text, start)
    return skipped.end() if skipped else start


def parse_json(text: str) -> Any:
    """One value, or a list of them if there is one a line. Numbers stay as text, like a table's cells."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    values, at = [], _skip(PREAMBLE, text, 0)
    try:
        while at < len(text):
            value, at = decoder.raw_decode(text, at)
            values.append(value)
            at = _skip(CLOSING, text, at)
    except json.JSONDecodeError as error:
        if not text.rstrip("`; \n").endswith(("]", "}")) or not text[error.pos :].strip():
            raise PuzzleError("file", Say.json_cut_off(line=error.lineno)) from None
        problem = error.msg.lower()
        raise PuzzleError(
            "file", Say.json_damaged(line=error.lineno, column=error.colno, problem=problem)
        ) from None
    except RecursionError:
        raise PuzzleError("file", Say.json_too_deep()) from None
    return values[0] if len(values) == 1 else values


def read_json(value: Any, options: ImportOptions) -> Source:
    chosen = options.chosen_column
    while isinstance(value, dict):
        if len(value) <= MOST_WRAPPER_KEYS and (games := _game_lists(value)):
            return pick_lists(games, options, Say.lists_in_json)
        inner, chosen = _unwrap(value, chosen)
        if inner is None:
            return _keyed_by_word(value)
        value = inner
    first = value[:SAMPLE]
    if share(first, lambda item: isinstance(item, dict)) > 0.5:
        return _records([item for item in value if isinstance(item, dict)], chosen)
    if share(first, lambda item: isinstance(item, list)) > 0.5:
        return _arrays([item if isinstance(item, list) else [item] for item in value], chosen)
    return Source(Say.json_array(), bare_rows(map(_text, value)), len(value))


def _text(value: Any, depth: int = 0) -> str:
    """A value as a spreadsheet would show it. Some programs turn the words TRUE and FALSE into literals."""
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict) and depth < 3:
        parts = value.values() if isinstance(value, dict) else value
        return " / ".join(filter(None, (_text(part, depth + 1) for part in parts)))
    return ""


def _is_word_list(value: Any) -> bool:
    return (
        isinstance(value, list)
        and share(value[:SAMPLE], lambda item: isinstance(item, str) and is_wordlike(item)) > 0.5
    )


def _game_lists(value: dict[str, Any]) -> dict[str, list[str]]:
    named = {key.casefold(): item for key, item in value.items()}
    found = {
        name: named[name].split() if isinstance(named[name], str) else named[name]
        for name in LISTS
        if name in named
    }
    if len(found) < len(value) and not all(isinstance(named[name], list) for name in found):
        return {}  # These are two words among others, each with its definition.
    return {name: [*map(_text, words)] for name, words in found.items() if _is_word_list(words)}


def _unwrap(value: dict[str, Any], chosen: str) -> tuple[Any, str]:
    """What an object holds, or None if its keys are the words; and what is left of the column option."""
    if _is_index(value):
        return _grouped(value.values()), chosen
    if len(value) > MOST_WRAPPER_KEYS:
        return None, chosen
    named = {key.casefold(): item for key, item in value.items() if isinstance(item, list | dict) and item}
    if records := _data_frame(named):
        return records, chosen
    if chosen in named:
        return named[chosen], ""
    if chosen == EVERY_COLUMN and named:
        return _grouped(named.values()), ""
    return _only_list(named, len(value)), chosen


def _is_index(value: dict[str, Any]) -> bool:
    """Whether the words are filed by length, first letter or row number."""
    first = list(islice(value.items(), SAMPLE))
    filed = all(is_number(key) or len(key) == 1 for key, _ in first)
    return filed and not all(is_number(_text(item)) for _, item in first)


def _data_frame(named: dict[str, Any]) -> list[dict[str, Any]]:
    """The records of a table that is saved as its columns, or as its header and rows."""
    if isinstance(named.get("columns"), list) and isinstance(named.get("data"), list):
        header = [*map(_text, named["columns"])]
        return [dict(zip(header, row, strict=False)) for row in named["data"] if isinstance(row, list)]
    if len(named) < 2 or not all(map(columns.is_heading, named)) or len({*map(len, named.values())}) > 1:
        return []
    cells = (item.values() if isinstance(item, dict) else item for item in named.values())
    return [dict(zip(named, row, strict=True)) for row in zip(*cells, strict=True)]


def _grouped(groups: Iterable[Any]) -> list[Any]:
    return list(chain.from_iterable(group if isinstance(group, list) else [group] for group in groups))


def _only_list(named: dict[str, Any], keys: int) -> Any:
    """The array or object that holds a small object's words, or None if its keys are the words."""
    long = [key for key, item in named.items() if _is_word_list(item) or len(item) > MOST_WRAPPER_KEYS]
    usual = next((key for key in (*WRAPPER_KEYS, *columns.WORD_HEADINGS) if key in named), None)
    if usual and (usual in long or len(named) < max(keys, 3)):
        return named[usual]
    if len(named) == keys and 2 * len(long) < keys:
        long = []  # Each word has a list of senses, and the odd sense is a single word.
    if len(long) > 1:
        raise columns.several_columns([f"“{key}”" for key in long])
    tables = [
        key for key, item in named.items() if isinstance(item, list) and isinstance(item[0], dict | list)
    ]
    found = long or (tables if len(named) == 1 else [])
    return named[found[0]] if found else None


def _keyed_by_word(value: dict[str, Any]) -> Source:
    return Source(Say.json_keys(), map(_keyed_row, value, value.values()), len(value))


def _keyed_row(word: str, value: Any) -> Row:
    if isinstance(value, dict):
        count = next(
            (v for key, v in value.items() if columns.COUNT_HEADINGS.fullmatch(key.casefold())), None
        )
        meaning = next(
            (v for key, v in value.items() if columns.DEFINITION_HEADINGS.fullmatch(key.casefold())), None
        )
        return NO_LINE, word.strip(), columns.read_number(_text(count)), _text(meaning)
    text = "" if isinstance(value, bool) else _text(value)
    if is_number(text):
        return NO_LINE, word.strip(), columns.read_number(text), ""
    return NO_LINE, word.strip(), NO_COUNT, text


def _records(records: list[dict[str, Any]], chosen: str) -> Source:
    header = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))
    if columns.word_heading(header, chosen) is None and len(header) > max(
        len(records[:SAMPLE]) / 2, 2 * len(records[0])
    ):
        return _keyed_by_word({key: item for record in records for key, item in record.items()})
    grid = ([_text(record.get(key)) for key in header] for record in records)
    return _table(Say.json_records(), header, grid, len(records), chosen)


def _arrays(arrays: list[list[Any]], chosen: str) -> Source:
    first = [[_text(item) for item in row[:200]] for row in arrays[:SAMPLE]]
    headed = len(first[0]) > 0 and all(map(columns.is_heading, first[0]))
    if chosen == EVERY_COLUMN or (not chosen and not headed and run_of(first) is Run.WORDS):
        return Source(
            Say.json_arrays_of_words(), bare_rows(map(_text, _grouped(arrays))), sum(map(len, arrays))
        )
    grid = ([_text(item) for item in row] for row in arrays[headed:])
    return _table(Say.json_arrays(), first[0] if headed else [], grid, len(arrays), chosen)


def _table(kind: str, header: list[str], grid: Iterator[list[str]], size: int, chosen: str) -> Source:
    if chosen == EVERY_COLUMN:
        return Source(kind, bare_rows(chain.from_iterable(grid)), size * len(header))
    sample = list(islice(grid, SAMPLE))
    found = columns.choose_columns(header, sample, chosen)
    rows = (found.row(NO_LINE, cells) for cells in chain(sample, grid))
    return Source(
        Say.with_columns(kind=kind, columns=found.describe(header)), rows, size, counts_are_zipf=found.zipf
    )
