"""Alpha-beta over an endgame, with a null window: can the mover gain at least so much from here to the end?

A turn tries its plays in the order of their promise. The first costs no depth, and each later one more, so
every line runs to the end of the game and a shallow search is a narrow one. A later play that seems to reach
the goal is searched again at no cost. An answer is *sure* if it rests on no play left out.
The turns are kept in an array, not in recursion, so that the search can pause.

Under rules that give last turns, no tile is worth anything at the end, and the plays that count as going out
are all those of the game's last turn.
"""

import numpy as np

from solver.kernel import bit_length, hot, kernel, lowest_bit, popcount, routine
from solver.scrabble._kernels.board import lay, line_and_start, set_out, squares_of
from solver.scrabble._kernels.engine import DOWN, LINES, WIDTH, Engine, Record
from solver.scrabble._kernels.hand import read_hand
from solver.scrabble._kernels.listing import (
    LIBRARY,
    MOST_PLAYS,
    PLAY_ROWS,
    SEAT,
    list_plays,
    make_room,
    mixed,
    sign_lines,
    take_seat,
)
from solver.scrabble._kernels.packing import (
    LAID,
    NOWHERE,
    WHERE,
    score_of,
    slots_used,
    tile_laid,
    without_slots,
    word_length,
)
from solver.scrabble._kernels.promise import PROMISE, TEMPO, credit_of, give_credit, plan
from solver.scrabble._kernels.threats import NO_THREAT, THREATS, find_threats, threat_left
from solver.scrabble._kernels.transpositions import INFINITY, look_up, recall, remember
from solver.scrabble._kernels.turns import is_idle
from solver.scrabble.rules import SIZE, SQUARES
from solver.scrabble.tiles import EMPTY, RACK_SIZE

# A pass may come before each tile, and two at the end.
MOST_TURNS = 4 * RACK_SIZE + 3
MOST_BARRED = 8
PAUSED, ANSWERED, CROWDED = range(3)
WAITING_ROWS = 2 * MOST_PLAYS
INDEX_BITS = 24
# What would end the game at a turn, besides going out or a stall.
NOTHING_ELSE, A_PASS, ANYTHING = range(3)

TURN = np.dtype(
    [
        ("tiles_key", np.int64),  # Of the tiles on the board.
        ("key", np.int64),
        ("held", np.int64),
        ("other_held", np.int64),
        ("ended_by", np.int64),
        ("zero_turns", np.int64),
        ("goal", np.int64),
        ("depth", np.int64),
        ("first", np.int64),  # Its plays wait from here to `end`.
        ("end", np.int64),
        ("tried", np.int64),
        ("laid", np.int64),  # The play being tried, or the one that reached the goal.
        ("where", np.int64),
        ("tag", np.int64),  # That play's. At first, that of the one to try first.
        ("best", np.int64),
        ("sure", np.int64),
        ("nodes_before", np.int64),
    ]
)
SEARCH = np.dtype(
    [
        ("turns", TURN, MOST_TURNS),
        ("ply", np.int64),  # The turn in hand, or -1 before the first has been opened.
        ("nodes", np.int64),
        ("barred", np.int64, MOST_BARRED),  # The tags of first plays to leave out, then zeros.
        ("seats", SEAT, 2),
        ("threats", THREATS),
        ("promise", PROMISE),
        ("waiting", np.int64, (WAITING_ROWS, 2)),
        ("ranks", np.int32, WAITING_ROWS),
        ("library", LIBRARY),
    ]
)


@hot
def _tile_key(square: int, tile: int) -> int:
    return mixed(square << 8 | tile | 1 << 20)


@hot
def _tag_of(laid: int, where: int) -> int:
    """Tells a play from the others in its position, whichever slots its tiles are in. Never 0."""
    return mixed(mixed(without_slots(laid)) ^ where) >> 32 | 1


@hot
def _sign(turn: Record, seat: Record, other: Record) -> None:
    nearness_of_end = turn.zero_turns << 2 | turn.ended_by
    turn.key = turn.tiles_key ^ mixed(seat.keys[turn.held] + nearness_of_end) ^ other.keys[turn.other_held]


@kernel
def set_up(
    searches: np.ndarray, boards: np.ndarray, games: np.ndarray, passed: bool, wanted: int, engine: Engine
) -> None:
    """Make the first game the one to search. Its racks must have no faces but those that are `wanted`."""
    search, game = searches[0], games[0]
    turn, squares = search.turns[0], game.board
    turn.ended_by = ANYTHING if game.turns_left == 1 else A_PASS if passed else NOTHING_ELSE
    turn.zero_turns, search.nodes = game.zero_turns, 0
    for player in range(2):
        slots, held = game.racks[player ^ game.mover], 0
        while held < RACK_SIZE and slots[held] != EMPTY:
            held += 1
        read_hand(search.seats[player].hand, slots[:held], engine.words)
        take_seat(search.seats[player], slots[:held], engine.rules)
        for subset in range(len(search.seats[player].points) if engine.rules.last_turns else 0):
            search.seats[player].points[subset] = 0
    set_out(boards[0], engine.cells, engine.rules, squares, wanted)
    turn.tiles_key = 0
    for square in range(SQUARES):
        turn.tiles_key ^= _tile_key(square, np.int64(squares[square])) if squares[square] != EMPTY else 0
    turn.held, turn.other_held = search.seats[0].hand.held, search.seats[1].hand.held
    _sign(turn, search.seats[0], search.seats[1])
    for barred in search.barred:
        turn.key ^= mixed(barred)


@hot
def _weigh(turn: Record, value: int, sure: bool) -> None:
    """Take in a bound on the value of one of the turn's plays."""
    turn.sure = sure if value >= turn.goal else turn.sure & sure
    turn.best = max(turn.best, value)


@hot
def _is_barred(search: Record, laid: int, where: int) -> bool:
    is_barred = False
    for place in range(MOST_BARRED if search.ply == 0 else 0):
        is_barred |= search.barred[place] == _tag_of(laid, where)
    return is_barred


@hot
def _end_with(search: Record, turn: Record, laid: int, where: int, value: int) -> None:
    """Take in a play that ends the game."""
    if value > turn.best and not _is_barred(search, laid, where):
        turn.best, turn.laid, turn.where = value, laid, where
        if value >= turn.goal:
            turn.tag = _tag_of(laid, where)


@hot
def _consider(search: Record, turn: Record, board: Record, laid: int, where: int) -> None:
    """Let a play that does not end the game wait its turn, unless a threat shows that it falls short."""
    seat = search.seats[search.ply & 1]
    kept = seat.tidied[turn.held & ~slots_used(laid)]
    threat = threat_left(search.threats, board, where)
    promise = score_of(where) + search.promise.prospects[kept]
    if threat != NO_THREAT:
        ceiling = score_of(where) - threat - 2 * seat.points[kept]
        if ceiling < turn.goal:
            _weigh(turn, ceiling, True)
            return
        promise = ceiling + TEMPO
    tag = _tag_of(laid, where)
    search.waiting[turn.end, LAID], search.waiting[turn.end, WHERE] = laid, where
    search.ranks[turn.end] = INFINITY if tag == turn.tag else promise + credit_of(search.promise, tag)
    turn.end += 1


@hot
def _list(library: Record, board: Record, seat: Record, held: int, is_last: bool, engine: Engine) -> None:
    list_plays(library, board, seat, held, engine)
    for line in range(LINES if engine.rules.last_turns else 0):
        seat.outs_end[line] = seat.end[line] if is_last else seat.first[line]


@routine
def _open(search: Record, board: Record, engine: Engine) -> None:
    """Start on the turn in hand: settle what can be settled at once, and line up the other plays."""
    turn, library, plays = search.turns[search.ply], search.library, search.library.plays.rows
    seat, other = search.seats[search.ply & 1], search.seats[~search.ply & 1]
    turn.end, turn.tried, turn.best, turn.sure = turn.first, 0, -INFINITY, True
    turn.nodes_before = search.nodes
    search.nodes += 1
    make_room(library)
    sign_lines(board)
    _list(library, board, seat, turn.held, turn.ended_by == ANYTHING, engine)
    reward = 2 * other.points[turn.other_held]
    stall_value = other.points[turn.other_held] - seat.points[turn.held]
    may_stall = turn.zero_turns + 1 >= engine.rules.idle_turns
    pass_ends_it = may_stall or turn.ended_by != NOTHING_ELSE
    if pass_ends_it:
        _end_with(search, turn, np.int64(0), np.int64(NOWHERE), stall_value)
    for line in range(LINES):
        for play in range(seat.first[line], seat.outs_end[line]):
            _end_with(
                search, turn, plays[play, LAID], plays[play, WHERE], score_of(plays[play, WHERE]) + reward
            )
    if turn.best >= turn.goal or turn.ended_by == ANYTHING:
        return
    _list(library, board, other, turn.other_held, np.bool_(True), engine)
    find_threats(search.threats, board, other, plays)
    replies = 0
    for line in range(LINES):
        replies += other.end[line] - other.first[line]
    plan(search.promise, seat, turn.held, plays, reward, TEMPO if replies else 0)
    for line in range(LINES):
        for play in range(seat.outs_end[line], seat.end[line]):
            laid, where = plays[play, LAID], plays[play, WHERE]
            if may_stall and is_idle(score_of(where), np.bool_(False), engine.rules.only_passes):
                _end_with(search, turn, laid, where, stall_value)
            elif turn.end < WAITING_ROWS - 1:
                _consider(search, turn, board, laid, where)
    if not pass_ends_it:
        _consider(search, turn, board, np.int64(0), np.int64(NOWHERE))


@hot
def _take_next(search: Record, turn: Record) -> None:
    """Make the waiting play of most promise the one being tried."""
    most = -INFINITY << INDEX_BITS
    for play in range(turn.first, turn.end):
        most = max(most, search.ranks[np.uint64(play)] << INDEX_BITS | play)
    play = most & (1 << INDEX_BITS) - 1
    turn.laid, turn.where = search.waiting[play, LAID], search.waiting[play, WHERE]
    turn.tag = _tag_of(turn.laid, turn.where)
    turn.end -= 1
    search.ranks[play] = search.ranks[turn.end]
    for column in range(2):
        search.waiting[play, column] = search.waiting[turn.end, column]


@hot
def _follow(search: Record, turn: Record, board: Record, reply: Record, rules: Record) -> None:
    """Make `reply` the turn after the play being tried, in all but its board."""
    seat, other = search.seats[search.ply & 1], search.seats[~search.ply & 1]
    line, start = line_and_start(turn.where)
    empty = squares_of(start, word_length(turn.where)) & ~board.occupied[line]
    reply.tiles_key = turn.tiles_key
    while empty:
        i, number = lowest_bit(empty), line % WIDTH
        empty &= empty - 1
        square = i * SIZE + number if line >= DOWN else number * SIZE + i
        reply.tiles_key ^= _tile_key(square, tile_laid(turn.laid, popcount(empty)))
    reply.held, reply.other_held = turn.other_held, seat.tidied[turn.held & ~slots_used(turn.laid)]
    is_pass, reply.first = turn.where == NOWHERE, turn.end
    reply.ended_by = ANYTHING if rules.last_turns else A_PASS if is_pass else NOTHING_ELSE
    reply.zero_turns = turn.zero_turns + 1 if is_idle(score_of(turn.where), is_pass, rules.only_passes) else 0
    reply.goal, reply.depth = score_of(turn.where) - turn.goal + 1, turn.depth - bit_length(turn.tried)
    _sign(reply, other, seat)


@hot
def _needs_a_second_look(turn: Record, reply: Record, value: int, sure: bool) -> bool:
    """A late play may seem to reach the goal only because too few replies to it were tried."""
    return value < reply.goal and not sure and reply.depth < turn.depth


@kernel
def go_on(searches: np.ndarray, boards: np.ndarray, table: np.ndarray, last_node: int, engine: Engine) -> int:
    """Search until the first turn is ANSWERED, or so many nodes have been counted."""
    search = searches[0]
    is_new = search.ply < 0
    if is_new:
        search.ply, entry = 0, look_up(table, search.turns[0].key)
        search.turns[0].tag = entry.tag if entry.key == search.turns[0].key else 0
    while True:
        turn, board = search.turns[search.ply], boards[search.ply]
        if is_new:
            _open(search, board, engine)
            is_new = False
            if search.library.plays.count == PLAY_ROWS or turn.end >= WAITING_ROWS - 1:
                return CROWDED
        if turn.best >= turn.goal or turn.end == turn.first or bit_length(turn.tried) > turn.depth:
            turn.sure &= turn.best >= turn.goal or turn.end == turn.first
            remember(table, turn, bit_length(search.nodes - turn.nodes_before))
            if not search.ply:
                return ANSWERED
            before = search.turns[search.ply - 1]
            if _needs_a_second_look(before, turn, turn.best, turn.sure != 0):
                turn.depth, is_new = before.depth, True
                continue
            search.ply -= 1
            _weigh(before, score_of(before.where) - turn.best, turn.sure != 0)
            give_credit(search.promise, before.tag, before.best >= before.goal)
            continue
        if search.nodes >= last_node:
            return PAUSED
        _take_next(search, turn)
        if _is_barred(search, turn.laid, turn.where):
            continue
        reply = search.turns[search.ply + 1]
        _follow(search, turn, board, reply, engine.rules)
        turn.tried += 1
        entry, reply.tag = look_up(table, reply.key), 0
        if entry.key == reply.key:
            is_known, value, sure = recall(entry, reply.goal, reply.depth)
            if is_known and _needs_a_second_look(turn, reply, value, sure):
                reply.depth = turn.depth
                is_known, value, sure = recall(entry, reply.goal, reply.depth)
            if is_known:
                _weigh(turn, score_of(turn.where) - value, sure)
                continue
            reply.tag = entry.tag
        search.ply, is_new = search.ply + 1, True
        boards[search.ply] = boards[search.ply - 1]
        if turn.where != NOWHERE:
            lay(boards[search.ply], engine.cells, engine.rules, turn.laid, turn.where)
