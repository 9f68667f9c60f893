"""A dictionary and a rule set, as the kernels that look ahead take them."""

from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from solver.scrabble._kernels.wordmap import WordMap
from solver.scrabble.rules import RULESETS, SIZE, Finish, Ruleset
from solver.scrabble.tiles import EMPTY

# A line is a row, or DOWN + a column. Each has a 16th square, always empty, for its edge.
WIDTH = DOWN = SIZE + 1
LINES = 2 * WIDTH
CENTS = 100  # Equity is counted in whole hundredths, so that ties are exact.

RULES = np.dtype(
    [
        ("letter_times", np.int8, (LINES, WIDTH)),
        ("word_times", np.int8, (LINES, WIDTH)),
        ("letter_premiums", np.int64, LINES),  # The squares of a line that have one.
        ("word_premiums", np.int64, LINES),
        ("values", np.int64, EMPTY + 1),
        ("game", np.int64),  # Its place among RULESETS.
        ("bingo_bonus", np.int64),
        ("exchange_limit", np.int64),
        ("is_symmetric", np.int64),
        *((rule.name, np.int64) for rule in fields(Finish)),
    ]
)
# One element of a structured array. A routine takes it as one pointer, where an array is seven numbers.
Record = Any


class Engine(NamedTuple):
    cells: np.ndarray
    words: WordMap
    rules: Record
    weights: np.ndarray
    network: np.ndarray  # It has no rows if equity does not see the board.


@lru_cache(maxsize=64)
def rules_record(rules: Ruleset) -> Record:
    record = np.zeros(1, RULES)[0]
    for name, column in zip(("letter_times", "word_times"), rules.multipliers.T, strict=True):
        record[name][:SIZE, :SIZE] = column.reshape(SIZE, SIZE)
        record[name][DOWN:-1, :SIZE] = column.reshape(SIZE, SIZE).T
    record["letter_premiums"] = (record["letter_times"] > 1) @ (1 << np.arange(WIDTH))
    record["word_premiums"] = (record["word_times"] > 1) @ (1 << np.arange(WIDTH))
    record["game"] = list(RULESETS).index(rules.code)
    record["values"] = rules.tiles.value_table
    record["bingo_bonus"] = rules.bingo_bonus
    record["exchange_limit"] = rules.exchange_limit
    record["is_symmetric"] = rules.is_symmetric
    for name, value in asdict(rules.finish).items():
        record[name] = value
    return record
