"""Every play of an endgame rack, a line at a time.

A search meets the same line with the same tiles in hand again and again, so each list is made only once.
"""

import numpy as np

from solver.kernel import hot, lowest_bit, popcount, routine
from solver.scrabble._kernels.engine import LINES, WIDTH, Engine, Record
from solver.scrabble._kernels.hand import HAND, SUBSETS, WITHIN
from solver.scrabble._kernels.packing import LAID, slots_used
from solver.scrabble._kernels.spans import (
    SPAN,
    SPANS_IN_A_LINE,
    TRIES,
    TRIES_AT_ONCE,
    add_tries,
    fill,
    list_spans,
    play_list,
    sift,
)
from solver.scrabble._kernels.wordmap import KEYS, random_keys

PLAY_ROWS = 1 << 21
# The most plays that one position may have, for both racks.
MOST_PLAYS = PLAY_ROWS // 4
LISTS = 1 << 18
LINE_KEYS = random_keys("lines", LINES)
ODD = np.uint64(0x9E3779B97F4A7C15)  # 2 ** 64 over the golden ratio.

# A player's tiles at the start of a search. What they hold later is a subset, with equal tiles to the front.
SEAT = np.dtype(
    [
        ("hand", HAND),
        ("tidied", np.int64, SUBSETS),  # The subset of the same tiles that has equal ones to the front.
        ("points", np.int64, SUBSETS),
        ("keys", np.int64, SUBSETS),
        # Where the plays of each line start and end, and those among them that go out.
        ("first", np.int64, LINES),
        ("outs_end", np.int64, LINES),
        ("end", np.int64, LINES),
    ]
)
LIST = np.dtype(
    [("key", np.int64), ("first", np.int32), ("outs_end", np.int32), ("end", np.int32)], align=True
)
LIBRARY = np.dtype(
    [
        ("plays", play_list(PLAY_ROWS)),
        ("lists", LIST, LISTS),
        ("spans", SPAN, SPANS_IN_A_LINE),
        ("tries", TRIES),
    ]
)


@hot
def mixed(key: int) -> int:
    """Scrambled. The work is unsigned, since LLVM assumes that a signed product never overflows."""
    bits = np.uint64(key)
    bits = (bits ^ bits >> np.uint64(32)) * ODD
    bits = (bits ^ bits >> np.uint64(29)) * ODD
    return np.int64(bits ^ bits >> np.uint64(32))  # type: ignore[return-value]


@routine
def take_seat(seat: Record, rack: np.ndarray, rules: Record) -> None:
    """All of it but its hand and its plays."""
    seat.tidied[0] = seat.points[0] = seat.keys[0] = 0
    for slot in range(len(rack)):
        for subset in range(1 << slot):
            front = slot
            while front and rack[front - 1] == rack[slot] and not seat.tidied[subset] >> front - 1 & 1:
                front -= 1
            seat.tidied[subset | 1 << slot] = seat.tidied[subset] | 1 << front
            seat.points[subset | 1 << slot] = seat.points[subset] + rules.values[rack[slot]]
            seat.keys[subset | 1 << slot] = seat.keys[subset] + KEYS[rack[slot]]


@routine
def make_room(library: Record) -> None:
    if library.plays.count > PLAY_ROWS - MOST_PLAYS:
        library.plays.count = 0
        for place in range(LISTS):
            library.lists[place].key = 0


@routine
def sign_lines(board: Record) -> None:
    """A line's note is a key for all that decides its plays, or 0 if it can have none."""
    while board.changed:
        line = lowest_bit(board.changed)
        board.changed &= board.changed - 1
        squares = np.int64(board.occupied[line] | board.crossed[line])
        shape = squares << 1 | board.centred >> line & 1
        key = mixed(LINE_KEYS[line] + shape)
        while squares:
            i = lowest_bit(squares)
            squares &= squares - 1
            shown = np.int64(board.tiles[line, i]) << WIDTH | board.cross_points[line, i]
            key = mixed(key ^ mixed(board.allowed[line, i]) ^ shown)
        board.notes[line] = key | 1 if shape else 0


@routine
def _list_line(library: Record, board: Record, seat: Record, held: int, line: int, engine: Engine) -> int:
    """Add a line's plays to the library, those that go out first. Returns where those end."""
    plays, hand, words, rules = library.plays, seat.hand, engine.words, engine.rules
    outs_end, first = plays.count, plays.count
    spans, tries = list_spans(board, rules, line, popcount(held), library.spans, np.int64(0)), library.tries
    for at in range(spans):
        span = library.spans[at]
        add_tries(tries, at, span, WITHIN[held, span.count], board, hand, words)
        for place in range(
            sift(tries, hand, words) if tries.count >= TRIES_AT_ONCE or at == spans - 1 else 0
        ):
            fill(library.spans[tries.spans[place]], tries.used[place], board, hand, rules, words, plays)
    rows = plays.rows
    for play in range(first, plays.count):
        if slots_used(rows[play, LAID]) == held:
            for column in range(2):
                rows[play, column], rows[outs_end, column] = rows[outs_end, column], rows[play, column]
            outs_end += 1
    return outs_end


@routine
def list_plays(library: Record, board: Record, seat: Record, held: int, engine: Engine) -> None:
    """Tell the seat where in the library its plays are."""
    rack_key = mixed(seat.keys[seat.hand.held] + held)
    for line in range(LINES):
        if not board.notes[line]:
            seat.first[line] = seat.outs_end[line] = seat.end[line] = 0
            continue
        key = board.notes[line] ^ rack_key
        listed = library.lists[key >> 20 & LISTS - 1]
        if listed.key != key:
            listed.key, listed.first = key, library.plays.count
            listed.outs_end = _list_line(library, board, seat, held, line, engine)
            listed.end = library.plays.count
        seat.first[line], seat.outs_end[line], seat.end[line] = listed.first, listed.outs_end, listed.end
