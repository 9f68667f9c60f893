"""The play of highest equity, found without listing the rest.

Each span gets a ceiling: the most that the rack's dearest tiles and best leave could make of it.
Spans are tried from the highest ceiling down, until none that is left can win.
"""

from typing import Any

import numpy as np

from solver.kernel import accessor, hot, kernel, lowest_bit, routine
from solver.scrabble._kernels.board import ANY_FACE, BOARD, set_out
from solver.scrabble._kernels.engine import LINES, Engine, Record
from solver.scrabble._kernels.hand import HAND, SIZES, SUBSETS, read_hand
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE, precedence, score_of, with_slots
from solver.scrabble._kernels.spans import (
    SPAN,
    SPANS_IN_A_LINE,
    family_for,
    fill,
    first_of,
    list_spans,
    play_list,
)
from solver.scrabble.tiles import RACK_SIZE

CENTS = 100  # Equity is counted in whole hundredths, so that ties are exact.
# A routine that is given a plain number is compiled once more for it.
NOTHING: Any = np.int64(-(1 << 40))
ANY_SUBSET = np.int64(-1)
# Spans wait in queues by their ceilings, the highest first, each this many hundredths wide.
QUEUES, QUEUE_WIDTH, QUEUES_ABOVE_ZERO = 64, 256, 56
NO_SPAN = -1
USUAL_TIMES = 3
# A board's spans lie on one of two pages, so that a game can go on from a position and leave it whole.
PAGES = 2
ALL_SPANS = PAGES * LINES * SPANS_IN_A_LINE
NOTE_SHIFT = 16

# What a search for the best play works on.
DESK = np.dtype(
    [
        ("board", BOARD),
        ("hand", HAND),
        ("found", play_list(1)),
        ("spans", SPAN, ALL_SPANS),
        # For each subset: its leave's worth, the sum of its tiles' values, and the two highest of those.
        ("worths", np.int64, SUBSETS),
        ("points", np.int64, SUBSETS),
        ("dearest", np.int64, SUBSETS),
        ("second", np.int64, SUBSETS),
        # The most of those among the subsets of a size, for spans with tiles on them and for bare ones.
        ("most_equity", np.int64, (2, SIZES, USUAL_TIMES + 1)),  # Worth + points × the span's times.
        ("most_points", np.int64, (2, SIZES)),
        ("most_dearest", np.int64, (2, SIZES)),
        ("most_second", np.int64, (2, SIZES)),
        ("queues", np.int64, QUEUES),
        ("behind", np.int16, ALL_SPANS),
        ("ceilings", np.int64, ALL_SPANS),
    ]
)


def new_desk() -> np.ndarray:
    """In an array, since Numba takes a millisecond to read the layout of a large record that comes alone."""
    return np.empty(1, DESK)


@routine
def update_spans(board: Record, rules: Record, spans: np.ndarray, page: int) -> None:
    """A line's note is where its spans start and end."""
    while board.changed:
        line = lowest_bit(board.changed)
        board.changed &= board.changed - 1
        first = (page * LINES + line) * SPANS_IN_A_LINE
        end = list_spans(board, rules, line, np.int64(RACK_SIZE), spans, first)
        board.notes[line] = first << NOTE_SHIFT | end


@routine
def _appraise(desk: Record, rack: np.ndarray, worths: np.ndarray, rules: Record) -> None:
    desk.points[0] = desk.dearest[0] = desk.second[0] = 0
    for slot in range(len(rack)):
        value = CENTS * rules.values[rack[slot]]
        for subset in range(1 << slot):
            desk.points[subset + (1 << slot)] = desk.points[subset] + value
            desk.dearest[subset + (1 << slot)] = max(desk.dearest[subset], value)
            desk.second[subset + (1 << slot)] = max(desk.second[subset], min(desk.dearest[subset], value))
    for subset in range(len(worths)):
        desk.worths[subset] = np.rint(worths[subset] * CENTS)
    for bare in range(2):
        for size in range(SIZES):
            family = desk.hand.spelling[size] if bare else desk.hand.different[size]
            once, twice, thrice, points, dearest, second = NOTHING, NOTHING, NOTHING, 0, 0, 0
            while family:
                used = first_of(family, size)
                family &= family - 1
                once = max(once, desk.worths[used] + desk.points[used])
                twice = max(twice, desk.worths[used] + 2 * desk.points[used])
                thrice = max(thrice, desk.worths[used] + 3 * desk.points[used])
                points = max(points, desk.points[used])
                dearest, second = max(dearest, desk.dearest[used]), max(second, desk.second[used])
            for times, equity in enumerate((once, twice, thrice)):
                desk.most_equity[bare, size, times + 1] = equity
            desk.most_points[bare, size] = points
            desk.most_dearest[bare, size], desk.most_second[bare, size] = dearest, second


@hot
def _extras(span: Record, dearest: int, second: int) -> int:
    """The most that a span can add to its word's worth of the tiles laid."""
    return CENTS * span.points + span.most_extra * dearest + (span.extra - span.most_extra) * second


@hot
def _queue_for(equity: int) -> int:
    return min(max(QUEUES_ABOVE_ZERO - equity // QUEUE_WIDTH, 0), QUEUES - 1)


@routine
def _queue_spans(desk: Record, board: Record, floor: int) -> None:
    for queue in range(QUEUES):
        desk.queues[queue] = NO_SPAN
    for line in range(LINES):
        for at in range(board.notes[line] >> NOTE_SHIFT, board.notes[line] & (1 << NOTE_SHIFT) - 1):
            span = desk.spans[np.uint64(at)]
            bare, size, usual = np.uint8(span.count == span.length), span.count, min(span.times, USUAL_TIMES)
            ceiling = (
                desk.most_equity[bare, size, usual] + (span.times - usual) * desk.most_points[bare, size]
            )
            ceiling += _extras(span, desk.most_dearest[bare, size], desk.most_second[bare, size])
            if ceiling >= floor:
                queue = _queue_for(ceiling)
                desk.ceilings[at], desk.behind[at], desk.queues[queue] = ceiling, desk.queues[queue], at


@accessor
def _beats(laid: int, where: int, equity: int, other_laid: int, other_where: int, other_equity: int) -> bool:
    if equity != other_equity:
        return equity > other_equity
    return precedence(laid, where) > precedence(other_laid, other_where)


@routine
def best_on(
    desk: Record, board: Record, rack: np.ndarray, worths: np.ndarray, most_exchanged: int, engine: Engine
) -> tuple[int, int, int]:
    """The best play or exchange, or else a pass, and its equity. The board's spans must be on the desk."""
    hand, found, words, rules = desk.hand, desk.found, engine.words, engine.rules
    read_hand(hand, rack, words.sieve)
    _appraise(desk, rack, worths, rules)
    laid, where, best = 0, NOWHERE, NOTHING
    for size in range(1, most_exchanged + 1):
        family = hand.different[size]
        while family:
            used = first_of(family, size)
            family &= family - 1
            if _beats(with_slots(0, used), NOWHERE, desk.worths[used], laid, where, best):
                laid, best = with_slots(0, used), desk.worths[used]
    _queue_spans(desk, board, best)
    for queue in range(QUEUES):
        at = desk.queues[queue] if queue <= _queue_for(best) else NO_SPAN
        while at != NO_SPAN:
            span = desk.spans[at]
            family = (
                family_for(span, ANY_SUBSET, board, hand, words.sieve) if desk.ceilings[at] >= best else 0
            )
            at = desk.behind[at]
            while family:
                used = first_of(family, span.count)
                family &= family - 1
                ceiling = desk.worths[used] + span.times * desk.points[used]
                if ceiling + _extras(span, desk.dearest[used], desk.second[used]) < best:
                    continue
                found.count = 0
                fill(span, used, board, hand, rules, words, found)
                if found.count:
                    new_laid, new_where = found.rows[0, LAID], found.rows[0, WHERE]
                    equity = CENTS * score_of(new_where) + desk.worths[used]
                    if _beats(new_laid, new_where, equity, laid, where, best):
                        laid, where, best = new_laid, new_where, equity
    return laid, where, best if laid else desk.worths[0]


@kernel
def best_play(
    desks: np.ndarray,
    squares: np.ndarray,
    rack: np.ndarray,
    worths: np.ndarray,
    most_exchanged: int,
    engine: Engine,
) -> tuple[int, int, int]:
    desk = desks[0]
    set_out(desk.board, engine.cells, engine.rules, squares, np.int64(ANY_FACE))
    update_spans(desk.board, engine.rules, desk.spans, np.int64(0))
    return best_on(desk, desk.board, rack, worths, most_exchanged, engine)
