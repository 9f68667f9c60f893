"""The ways in which the other player could go out next turn.

A play that leaves one of them alone is answered by it. That bounds the play's value, with no need to make it.
"""

import numpy as np

from solver.kernel import hot, lowest_bit, routine
from solver.scrabble._kernels.board import crossing, gaps_around, line_and_start, squares_of
from solver.scrabble._kernels.engine import LINES, WIDTH, Record
from solver.scrabble._kernels.packing import WHERE, place_of, score_of, word_length
from solver.scrabble.rules import SIZE

MOST_THREATS = 16
NO_THREAT = -1

THREATS = np.dtype(
    [
        ("count", np.int64),
        ("wheres", np.int64, MOST_THREATS + 1),  # The best play in each of a few places, the highest first.
        ("spoilers", np.int16, (LINES, WIDTH)),  # The threats that a tile on each square would change.
    ]
)


@hot
def _note(threats: Record, where: int) -> None:
    at = threats.count
    for earlier in range(threats.count):
        if place_of(threats.wheres[earlier]) == place_of(where):
            if threats.wheres[earlier] >= where:
                return
            at = earlier
    threats.count = min(max(threats.count, at + 1), MOST_THREATS)
    while at and threats.wheres[at - 1] < where:
        threats.wheres[at] = threats.wheres[at - 1]
        at -= 1
    threats.wheres[at] = where


@hot
def _mark(threats: Record, line: int, i: int, threat: int) -> None:
    if 0 <= i < SIZE:
        threats.spoilers[line, i] |= 1 << threat
        threats.spoilers[crossing(line, i), line % WIDTH] |= 1 << threat


@routine
def find_threats(threats: Record, board: Record, seat: Record, plays: np.ndarray) -> None:
    threats.count = 0
    for line in range(LINES):
        for play in range(seat.first[line], seat.outs_end[line]):
            _note(threats, plays[play, WHERE])
    for line in range(LINES if threats.count else 0):
        for i in range(WIDTH):
            threats.spoilers[line, i] = 0
    for threat in range(threats.count):
        _mark_spoilers(threats, board, threat)


@hot
def add_threat(threats: Record, board: Record, where: int) -> None:
    """One that scores no more than those before it."""
    threats.wheres[threats.count] = where
    _mark_spoilers(threats, board, threats.count)
    threats.count += 1


@hot
def _mark_spoilers(threats: Record, board: Record, threat: int) -> None:
    where = threats.wheres[threat]
    line, start = line_and_start(where)
    _mark(threats, line, start - 1, threat)
    _mark(threats, line, start + word_length(where), threat)
    empty = squares_of(start, word_length(where)) & ~board.occupied[line]
    while empty:
        i = lowest_bit(empty)
        empty &= empty - 1
        _mark(threats, line, i, threat)
        for gap in gaps_around(np.int64(board.occupied[crossing(line, i)]), line % WIDTH):
            _mark(threats, crossing(line, i), gap, threat)


@hot
def spoiled_by(threats: Record, board: Record, where: int) -> int:
    """A bit for each threat that a play would change."""
    line, start = line_and_start(where)
    empty, spoiled = squares_of(start, word_length(where)) & ~board.occupied[line], 0
    while empty:
        spoiled |= threats.spoilers[line, lowest_bit(empty)]
        empty &= empty - 1
    return spoiled


@hot
def threat_left(threats: Record, board: Record, where: int) -> int:
    """The score of the best threat that a play leaves alone, or NO_THREAT."""
    if not threats.count:
        return NO_THREAT
    left = (1 << threats.count) - 1 & ~spoiled_by(threats, board, where)
    return score_of(threats.wheres[lowest_bit(left)]) if left else NO_THREAT
