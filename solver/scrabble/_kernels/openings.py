"""A line's *openings*: the tiles that a word could run through, and the squares where one could hook on.

Each is told by the free squares and the premiums beside it, never by where it is. So what is learned on one
board holds on any other.
"""

import numpy as np

from solver.kernel import bit_length, hot, lowest_bit, popcount, routine
from solver.lanes import sharing_bits
from solver.scrabble._kernels import facts
from solver.scrabble._kernels.board import squares_of
from solver.scrabble._kernels.engine import WIDTH, Record
from solver.scrabble._kernels.facts import state
from solver.scrabble.rules import SIZE
from solver.scrabble.tiles import BLANK_BIT, FACE, RACK_SIZE

COUNT_BITS = 4
LIKELY = 0.5
# The class of a tile's value, of a word's points, and of a number of free squares.
VALUE_CLASS = np.digitize(np.arange(11), [2, 4, 6])
POINT_CLASS = np.digitize(np.arange(22), [3, 6, 10, 15, 21])
ROOM_CLASS = np.digitize(np.arange(RACK_SIZE + 1), [1, 4])

# The tiles that the other player may hold.
POOL = np.dtype(
    [
        ("count_bits", np.int64, COUNT_BITS),  # For each binary digit, the faces whose count has it.
        ("of_value", np.int64, facts.VALUE_CLASSES),  # The faces in each class.
        ("blanks", np.int64),
        ("share", np.float64),  # One tile's.
    ]
)


@routine
def count_pool(pool: Record, unseen: np.ndarray, rules: Record) -> None:
    tiles = pool.blanks = unseen[BLANK_BIT]
    for digit in range(COUNT_BITS):
        pool.count_bits[digit] = 0
    for value_class in range(facts.VALUE_CLASSES):
        pool.of_value[value_class] = 0
    for face in range(facts.LETTERS):
        tiles += unseen[face]
        pool.of_value[_class_of(VALUE_CLASS, rules.values[face])] |= 1 << face
        for digit in range(COUNT_BITS):
            pool.count_bits[digit] |= (unseen[face] >> digit & 1) << face
    pool.share = 1 / max(tiles, 1)


@hot
def _class_of(classes: np.ndarray, number: int) -> int:
    return classes[np.uint64(min(number, len(classes) - 1))]


@hot
def _chance_of_one(pool: Record, faces: int, blanks: int) -> float:
    """Roughly, that a rack has one of these."""
    count = blanks
    for digit in range(COUNT_BITS):
        count += popcount(pool.count_bits[digit] & faces) << digit
    return 1 - (1 - count * pool.share) ** RACK_SIZE


@hot
def _room(board: Record, line: int, start: int, end: int) -> tuple[int, int]:
    """The squares before and after these that a word could fill without touching another tile."""
    occupied = np.int64(board.occupied[line])
    others = occupied & ~squares_of(start, end - start)
    taken = occupied | board.crossed[line] | others << 1 | others >> 1 | 1 << SIZE
    before = start - bit_length(taken & (1 << start) - 1)
    return min(before, RACK_SIZE), min(lowest_bit(taken >> end), RACK_SIZE)


@routine
def _describe_reach(
    stated: Record, rules: Record, line: int, opening: tuple[int, int, int, int, int], strength: float
) -> None:
    kind, start, end, before, after = opening
    state(stated, facts.ROOM + (kind * facts.COUNTS + before) * facts.COUNTS + after, strength)
    words, letters = rules.word_premiums[line], rules.letter_premiums[line]
    hook = (kind >= facts.HOOK) << start
    reaches_word = words & (squares_of(start - before, before) | squares_of(end, after) | hook) != 0
    tiles_for_both, times_for_both = 0, 1
    for side in range(facts.SIDES):
        free = squares_of(end, after) if side else squares_of(start - before, before)
        row = kind * facts.SIDES + side
        if free & words:
            i = lowest_bit(free & words) if side else bit_length(free & words) - 1
            gap = i - end if side else start - 1 - i
            on_the_way = letters & squares_of(end if side else i + 1, gap)
            letter_times = rules.letter_times[line, lowest_bit(on_the_way)] if on_the_way else 1
            place = (row * RACK_SIZE + gap) * facts.PREMIUM_SIZES + rules.word_times[line, i] - 2
            state(stated, facts.WORD_PREMIUM + place * facts.MULTIPLIERS + letter_times - 1, strength)
            tiles_for_both += gap + 1
            times_for_both *= rules.word_times[line, i]
        near = letters & free & (squares_of(end, facts.NEAR) if side else -1 << max(start - facts.NEAR, 0))
        if near:
            i = lowest_bit(near) if side else bit_length(near) - 1
            gap = i - end if side else start - 1 - i
            place = (row * facts.NEAR + gap) * facts.PREMIUM_SIZES + rules.letter_times[line, i] - 2
            state(stated, facts.LETTER_PREMIUM + 2 * place + reaches_word, strength)
    if times_for_both >= 4 and tiles_for_both <= RACK_SIZE:
        state(stated, facts.TWO_WORD_PREMIUMS + 3 * kind + times_for_both // 3 - 1, strength)


@hot
def _describe_run(stated: Record, board: Record, rules: Record, line: int, start: int, end: int) -> None:
    before, after = _room(board, line, start, end)
    if not before + after:
        return
    kind = facts.SHORT_RUN if end - start <= 3 else facts.LONG_RUN
    if end - start == 1:
        tile = board.tiles[line, start]
        kind = min(_class_of(VALUE_CLASS, rules.values[tile]), facts.DEAR_TILE)
        place = min(tile & FACE, facts.LETTERS - 1) * facts.ROOM_CLASSES + ROOM_CLASS[before]
        state(stated, facts.THROUGH_LETTER + place * facts.ROOM_CLASSES + ROOM_CLASS[after], 1.0)
    _describe_reach(stated, rules, line, (kind, start, end, before, after), 1.0)


@hot
def _describe_hook(
    stated: Record, board: Record, rules: Record, pool: Record, kept: int, line: int, i: int, hooks: int
) -> None:
    allowed, (before, after) = board.allowed[line, i], _room(board, line, i, i + 1)
    beside = 5 << i >> 1
    is_corner = board.occupied[line] & beside != 0
    word_times = rules.word_times[line, i]
    premium = word_times + 1 if word_times > 1 else rules.letter_times[line, i] - 1
    room = 3 if is_corner else (before > 0) + (after > 0)
    square = (premium * 4 + room) * 2 + (hooks & beside != 0)
    chance = _chance_of_one(pool, allowed, pool.blanks)
    points = _class_of(POINT_CLASS, board.cross_points[line, i])
    state(stated, facts.HOOK_POINTS + square * facts.POINT_CLASSES + points, chance)
    dearest_kept = -1
    for value_class in range(facts.VALUE_CLASSES):
        fitting, place = allowed & pool.of_value[value_class], square * facts.VALUE_CLASSES + value_class
        if premium and fitting:
            state(stated, facts.HOOK_THREAT + place, _chance_of_one(pool, fitting, np.int64(0)))
        dearest_kept = place if fitting & kept else dearest_kept
    if dearest_kept >= 0:
        state(stated, facts.HOOK_KEPT + 2 * dearest_kept + (chance > LIKELY), 1.0)
    if before + after:
        kind = facts.CORNER_HOOK if is_corner else facts.HOOK
        _describe_reach(stated, rules, line, (kind, i, i + 1, before, after), chance)
        if dearest_kept >= 0 and not is_corner:
            own = np.int64(facts.OWN_HOOK), i, i + 1, before, after
            _describe_reach(stated, rules, line, own, 1 - chance / 2)


@routine
def describe_line(stated: Record, board: Record, rules: Record, pool: Record, kept: int, line: int) -> None:
    """For a player who has kept these faces."""
    untold = np.int64(board.occupied[line])
    while untold:
        start = lowest_bit(untold)
        end = start + lowest_bit(~untold >> start)
        untold &= -1 << end
        _describe_run(stated, board, rules, line, start, end)
    hooks = untold = board.crossed[line] & sharing_bits(board.allowed, line, -1, WIDTH)
    while untold:
        _describe_hook(stated, board, rules, pool, kept, line, lowest_bit(untold), hooks)
        untold &= untold - 1
