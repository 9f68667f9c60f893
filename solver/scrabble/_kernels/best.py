"""The play of highest equity, found without listing the rest.

Each span gets a ceiling: the most that the rack's dearest tiles and best leave could make of it.
Spans are tried from the highest ceiling down, until none that is left can win.
"""

from typing import Any

import numpy as np

from solver.kernel import hot, kernel, lowest_bit, popcount, routine
from solver.lanes import reaching, sharing_bits
from solver.scrabble._kernels.board import ANY_FACE, BOARD, set_out
from solver.scrabble._kernels.engine import CENTS, LINES, WIDTH, Engine, Record
from solver.scrabble._kernels.hand import HAND, LANE, LANES, NO_TILE, SIZES, SUBSETS, read_hand
from solver.scrabble._kernels.packing import (
    LAID,
    NOWHERE,
    WHERE,
    precedence,
    score_of,
    slots_used,
    with_slots,
)
from solver.scrabble._kernels.sense import (
    MOST_GAIN,
    MOST_LOSS,
    SENSE,
    Knowledge,
    bonus_of,
    take_stock,
    value_after,
    value_before,
)
from solver.scrabble._kernels.spans import (
    SPAN,
    SPANS_IN_A_LINE,
    TRIES,
    TRIES_AT_ONCE,
    add_tries,
    fill,
    first_of,
    list_spans,
    play_list,
    sift,
)
from solver.scrabble.tiles import RACK_SIZE

# A routine that is given a plain number is compiled once more for it.
NOTHING: Any = np.int64(-(1 << 30))
# Spans wait in queues by their ceilings, the highest first, each this many hundredths wide.
QUEUES, QUEUE_WIDTH, QUEUES_ABOVE_ZERO = 64, 256, 56
NO_SPAN = -1
USUAL_TIMES = 3
# The desk starts with a place for each line's spans. After those come the spans of boards that are set aside,
# so that a game can go on from such a board and leave it whole.
SPANS_ON_A_BOARD, ALL_SPANS = LINES * SPANS_IN_A_LINE, 20_000
NOTE_SHIFT = 16
# The plays of one subset on one span. Two blanks and a tournament list make a few hundred.
MOST_FOUND = 4096
# A subset's figures: its leave's worth, the sum of its tiles' values, and the two highest of those.
WORTH, POINTS, DEAREST, SECOND = range(4)

# What a search for the best play works on.
DESK = np.dtype(
    [
        ("sense", SENSE),
        ("figures", np.int32, (SIZES, 4, LANES)),
        ("board", BOARD),
        ("hand", HAND),
        ("tries", TRIES),
        ("found", play_list(MOST_FOUND)),
        ("spans", SPAN, ALL_SPANS),
        # The same figures by subset.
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
        # The best play so far.
        ("laid", np.int64),
        ("where", np.int64),
        ("equity", np.int64),
        ("sees_board", np.int64),
        ("value_before", np.int64),
    ]
)


def new_desk() -> np.ndarray:
    """In an array, since Numba takes a millisecond to read the layout of a large record that comes alone."""
    return np.empty(1, DESK)


@hot
def _list_next_line(board: Record, rules: Record, spans: np.ndarray, first: int) -> int:
    """A line's note is where its spans start and end."""
    line = lowest_bit(board.changed)
    board.changed &= board.changed - 1
    end = list_spans(board, rules, line, np.int64(RACK_SIZE), spans, first)
    board.notes[line] = first << NOTE_SHIFT | end
    return end


@routine
def update_spans(board: Record, rules: Record, spans: np.ndarray) -> None:
    while board.changed:
        _list_next_line(board, rules, spans, lowest_bit(board.changed) * SPANS_IN_A_LINE)


@routine
def set_aside(board: Record, rules: Record, spans: np.ndarray, first: int) -> int:
    """Update a board's spans in room of its own, from `first` on. Returns where they end."""
    while board.changed:
        first = _list_next_line(board, rules, spans, first)
    return first


@routine
def _appraise(desk: Record, rack: np.ndarray, worths: np.ndarray, rules: Record) -> None:
    desk.points[0] = desk.dearest[0] = desk.second[0] = 0
    for slot in range(len(rack)):
        value = CENTS * rules.values[rack[slot]]
        for subset in range(1 << slot):
            desk.points[subset + (1 << slot)] = desk.points[subset] + value
            desk.dearest[subset + (1 << slot)] = max(desk.dearest[subset], value)
            desk.second[subset + (1 << slot)] = max(desk.second[subset], min(desk.dearest[subset], value))
    figures = desk.figures
    for subset in range(len(worths)):
        desk.worths[subset] = np.rint(worths[subset] * CENTS)
        size, lane = popcount(subset), LANE[subset]
        figures[size, WORTH, lane], figures[size, POINTS, lane] = desk.worths[subset], desk.points[subset]
        figures[size, DEAREST, lane], figures[size, SECOND, lane] = desk.dearest[subset], desk.second[subset]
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
def _ceiling_of(span: Record, desk: Record) -> int:
    bare, size, usual = np.uint8(span.partner == NO_TILE), span.count, min(span.times, USUAL_TIMES)
    words = desk.most_equity[bare, size, usual] + (span.times - usual) * desk.most_points[bare, size]
    extras = span.most_extra * desk.most_dearest[bare, size] + span.rest_extra * desk.most_second[bare, size]
    return CENTS * span.points + words + extras


@hot
def _queue_for(equity: int) -> int:
    return min(max(QUEUES_ABOVE_ZERO - equity // QUEUE_WIDTH, 0), QUEUES - 1)


@routine
def _queue_spans(desk: Record, board: Record, floor: int) -> None:
    for queue in range(QUEUES):
        desk.queues[queue] = NO_SPAN
    playable = 0
    for slot in range(SIZES):
        playable |= desk.hand.faces[slot]
    for line in range(LINES):
        closed = ~sharing_bits(board.allowed, line, playable, WIDTH)
        for at in range(board.notes[line] >> NOTE_SHIFT, board.notes[line] & (1 << NOTE_SHIFT) - 1):
            span = desk.spans[np.uint64(at)]
            ceiling = _ceiling_of(span, desk)
            may_fit = (span.empty & closed == 0) & (desk.hand.any_partner[span.count] & span.partner != 0)
            if may_fit & (ceiling >= floor):
                queue = _queue_for(ceiling)
                desk.behind[at], desk.queues[queue] = desk.queues[queue], at


@routine
def heed_board(desk: Record, board: Record, knowledge: Knowledge, is_wanted: bool, engine: Engine) -> None:
    """Say whether the next search is to use board sense, if the engine has any."""
    desk.sees_board = is_wanted and len(engine.network) > 0
    if desk.sees_board:
        take_stock(desk.sense, knowledge, engine.rules, engine.network)
        desk.value_before = value_before(desk.sense, board, engine.rules, engine.network)


@hot
def _floor(desk: Record) -> int:
    """A play must have this much in its score and its leave to stand a chance."""
    return desk.equity - MOST_GAIN * desk.sees_board


@routine
def _weigh(desk: Record, board: Record, laid: int, where: int, engine: Engine) -> None:
    worth = desk.worths[slots_used(laid)]
    equity = CENTS * score_of(where) + worth
    if equity < _floor(desk):
        return
    if desk.sees_board:
        after = value_after(
            desk.sense, board, (laid, where, worth), engine.cells, engine.rules, engine.network
        )
        equity += bonus_of(desk.value_before, after)
    if equity > desk.equity or (
        equity == desk.equity and precedence(laid, where) > precedence(desk.laid, desk.where)
    ):
        desk.laid, desk.where, desk.equity = laid, where, equity


@routine
def _make_tries(desk: Record, board: Record, engine: Engine) -> None:
    tries, found = desk.tries, desk.found
    for place in range(sift(tries, desk.hand, engine.words)):
        span, used = desk.spans[tries.spans[place]], tries.used[place]
        extras = span.most_extra * desk.dearest[used] + span.rest_extra * desk.second[used]
        if CENTS * span.points + desk.worths[used] + span.times * desk.points[used] + extras >= _floor(desk):
            found.count = 0
            fill(span, used, board, desk.hand, engine.rules, engine.words, found)
            for row in range(found.count):
                _weigh(desk, board, found.rows[row, LAID], found.rows[row, WHERE], engine)


@hot
def _best_exchange(desk: Record, most_exchanged: int) -> int:
    """What its leave is worth."""
    worth = NOTHING
    for used in range(1, desk.hand.held + 1 if most_exchanged else 0):
        worth = max(worth, desk.worths[used] if popcount(used) <= most_exchanged else NOTHING)
    return worth


@routine
def best_on(
    desk: Record, board: Record, rack: np.ndarray, worths: np.ndarray, most_exchanged: int, engine: Engine
) -> tuple[int, int]:
    """The best play or exchange, or else a pass. The board's spans must be on the desk."""
    hand, words, rules = desk.hand, engine.words, engine.rules
    read_hand(hand, rack, words)
    _appraise(desk, rack, worths, rules)
    exchange = _best_exchange(desk, most_exchanged)
    desk.laid, desk.where, desk.equity = 0, NOWHERE, exchange - MOST_LOSS * desk.sees_board - 1
    _queue_spans(desk, board, _floor(desk))
    desk.tries.count = 0
    for queue in range(QUEUES):
        at = desk.queues[queue] if queue <= _queue_for(_floor(desk)) else NO_SPAN
        while at != NO_SPAN:
            span = desk.spans[at]
            weights = np.int32(1), span.times, span.most_extra, span.rest_extra
            hopeful = reaching(desk.figures, span.count, weights, _floor(desk) - CENTS * span.points, LANES)
            add_tries(desk.tries, at, span, hopeful, board, hand, words)
            if desk.tries.count >= TRIES_AT_ONCE:
                _make_tries(desk, board, engine)
            at = desk.behind[at]
    _make_tries(desk, board, engine)
    for size in range(1, most_exchanged + 1 if exchange >= _floor(desk) else 0):
        family = hand.different[size]
        while family:
            _weigh(desk, board, with_slots(0, first_of(family, size)), np.int64(NOWHERE), engine)
            family &= family - 1
    return desk.laid, desk.where


@kernel
def best_play(
    desks: np.ndarray,
    squares: np.ndarray,
    knowledge: Knowledge,
    worths: np.ndarray,
    most_exchanged: int,
    engine: Engine,
) -> tuple[int, int, int]:
    """With its equity, unless it is a pass."""
    desk, rules = desks[0], engine.rules
    set_out(desk.board, engine.cells, rules, squares, np.int64(ANY_FACE))
    update_spans(desk.board, rules, desk.spans)
    heed_board(desk, desk.board, knowledge, np.bool_(True), engine)
    laid, where = best_on(desk, desk.board, knowledge[0], worths, most_exchanged, engine)
    return laid, where, desk.equity
