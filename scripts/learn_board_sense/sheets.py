"""The examples' facts as rows of a sparse matrix, and its products with the network's table.

An example has a row for what is so before the play, and then one for how each play changes that.
The last of those is for no play at all.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from scripts.learn_board_sense.examples import PLAYS
from solver.lanes import add_row
from solver.scrabble._kernels.board import ANY_FACE, BOARD, lay, set_out
from solver.scrabble._kernels.engine import LINES, Record
from solver.scrabble._kernels.facts import FACTS
from solver.scrabble._kernels.openings import describe_line
from solver.scrabble._kernels.packing import NOWHERE
from solver.scrabble._kernels.sense import SENSE, UNITS, describe_no_play, describe_play, describe_turn
from solver.scrabble._kernels.turns import look
from solver.scrabble.tiles import CODES, RACK_SIZE

OUTPUTS = PLAYS + 1
ROWS = 1 + OUTPUTS
ROOM_FOR_EACH = 1500


class Sheet(NamedTuple):
    starts: np.ndarray
    facts: np.ndarray
    strengths: np.ndarray


def sheet_of(examples: np.ndarray, cells: np.ndarray, rules: np.ndarray) -> Sheet:
    """`rules` has a record for each rule set."""
    room = ROOM_FOR_EACH * len(examples) + ROWS * FACTS
    sheet = Sheet(
        np.zeros(ROWS * len(examples) + 1, int), np.empty(room, np.uint16), np.empty(room, np.float32)
    )
    _fill(sheet, examples, cells, rules, np.zeros(1, SENSE), np.empty(2, BOARD))
    return sheet


@njit
def _tally(strengths: np.ndarray, sense: Record, board: Record, kept: int, rules: Record) -> None:
    stated = sense.stated
    for line in range(LINES):
        describe_line(stated, board, rules, sense.pool, kept, line)
        for place in range(stated.count):
            strengths[stated.facts[place]] += stated.strengths[place]
        stated.count = 0


@njit(boundscheck=True)
def _fill(
    sheet: Sheet,
    examples: np.ndarray,
    cells: np.ndarray,
    every_rules: np.ndarray,
    senses: np.ndarray,
    boards: np.ndarray,
) -> None:
    sense, top = senses[0], 0
    for number, example in enumerate(examples):
        game, rules = example.game, every_rules[example.ruleset]
        rack, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
        _held, bag = look(game, rack, unseen)
        set_out(boards[0], cells, rules, game.board, np.int64(ANY_FACE))
        before = np.zeros(FACTS)
        for row in range(ROWS):
            boards[1], kept, strengths = boards[0], 0, -before
            describe_turn(sense, (rack, unseen, bag, game.scores[0] - game.scores[1]), rules)
            if row == OUTPUTS:
                describe_no_play(sense)
            elif row:
                laid, where, worth = example.plays[row - 1]
                if where != NOWHERE:
                    lay(boards[1], cells, rules, laid, where)
                kept = describe_play(sense, laid, where, worth, rules)
            _tally(strengths, sense, boards[1], kept, rules)
            before = before if row else strengths
            for fact in range(FACTS):
                if abs(strengths[fact]) > 1e-4:
                    sheet.facts[top], sheet.strengths[top] = fact, strengths[fact]
                    top += 1
            sheet.starts[number * ROWS + row + 1] = top


@njit(fastmath=True)
def times_table(sheet: Sheet, batch: np.ndarray, table: np.ndarray) -> np.ndarray:
    """The first layer's sums, for each output of these examples."""
    sums = np.zeros((len(batch) * ROWS, UNITS), np.float32)
    for row in range(len(sums)):
        at = batch[row // ROWS] * ROWS + row % ROWS
        for entry in range(sheet.starts[at], sheet.starts[at + 1]):
            add_row(sums, row, table, sheet.facts[entry], sheet.strengths[entry], UNITS)
    by_example = sums.reshape(-1, ROWS, UNITS)
    return by_example[:, :1] + by_example[:, 1:]


@njit(fastmath=True)
def add_slopes(sheet: Sheet, batch: np.ndarray, of_sums: np.ndarray, of_table: np.ndarray) -> None:
    """From the slopes of the loss in those sums, its slopes in the table."""
    shared = of_sums.sum(axis=1).reshape(-1, 1, UNITS)
    slopes = np.concatenate((shared, of_sums), axis=1).reshape(-1, UNITS)
    for row in range(len(slopes)):
        at = batch[row // ROWS] * ROWS + row % ROWS
        for entry in range(sheet.starts[at], sheet.starts[at + 1]):
            add_row(of_table, sheet.facts[entry], slopes, row, sheet.strengths[entry], UNITS)
