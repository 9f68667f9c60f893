"""A *span* is a run of squares that a play's word could fill: its first and last square, and no letters yet.

The tiles on it and a subset of the rack make a key, and the words with that key are all that need be tried.
`generator` says why this search is not the only one.
"""

import numpy as np

from solver.kernel import hot, lowest_bit, popcount, prefetch, routine
from solver.lanes import sharing_bits
from solver.scrabble._kernels.board import anchors_of, squares_of, where_on
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.hand import LANES, MEMBER, NO_TILE, SEVERAL_TILES, SUBSETS, WITHIN, slots_for
from solver.scrabble._kernels.packing import LAID, WHERE, precedence, with_blank, with_slots, with_tile
from solver.scrabble._kernels.scoring import NO_SQUARES, cross_times, fixed_points, weight_of, with_square
from solver.scrabble._kernels.wordmap import (
    KEYS,
    WordMap,
    completions_of,
    face_bit,
    faces_with,
    may_spell,
    send_for,
    shelf_of,
)
from solver.scrabble.rules import SIZE
from solver.scrabble.tiles import FACE, RACK_SIZE

SPANS_IN_A_LINE = SIZE * RACK_SIZE

SPAN = np.dtype(
    [
        ("key", np.int64),  # Of the tiles on it.
        ("partner", np.int32),  # Those tiles, as a hand knows them.
        ("points", np.int32),  # What those and the cross words' tiles score, with any bingo bonus.
        ("times", np.int32),  # What multiplies its word.
        # Premiums and cross words count some tiles again: at most so often on one square, and on the rest.
        ("most_extra", np.int32),
        ("rest_extra", np.int32),
        ("empty", np.int16),
        ("crossed", np.int16),
        ("line", np.int8),
        ("start", np.int8),
        ("length", np.int8),
        ("count", np.int8),  # Of its empty squares.
    ],
    align=True,
)

# Most of a search's time goes on waiting for memory. So it gathers this many *tries*, each a subset on a
# span, and has the processor fetch what they need all at once.
TRIES_AT_ONCE = 48
TRIES = np.dtype(
    [("count", np.int64), *((name, np.int64, TRIES_AT_ONCE + LANES) for name in ("spans", "used", "keys"))]
)


@routine
def list_spans(
    board: Record, rules: Record, line: int, most_tiles: int, spans: np.ndarray, found: int
) -> int:
    """Write a line's spans from `found` on. Returns where they end."""
    occupied, crossed = np.int64(board.occupied[line]), np.int64(board.crossed[line])
    anchors, lone_anchors = anchors_of(board, line)
    for start in range(SIZE - 1):
        if occupied << 1 >> start & 1 or not (anchors | occupied) & squares_of(start, most_tiles):
            continue
        key, partner, tally, empty = 0, NO_TILE, NO_SQUARES, 0
        letters, most_letters, crossings, most_crossing = 0, 0, 0, 0
        for i in range(start, SIZE):
            if occupied >> i & 1:
                face = board.tiles[line, i] & FACE
                key += KEYS[face]
                partner = face_bit(face) if partner == NO_TILE else SEVERAL_TILES
            elif popcount(empty) == most_tiles or not board.allowed[line, i]:
                break
            else:
                empty |= 1 << i
                letter_times = rules.letter_times[line, i]
                crossing = letter_times * cross_times(board, rules, line, i)
                letters, most_letters = letters + letter_times - 1, max(most_letters, letter_times - 1)
                crossings, most_crossing = crossings + crossing, max(most_crossing, crossing)
            tally, count = with_square(tally, board, rules, line, i), popcount(empty)
            if occupied >> i + 1 & 1 or not empty & (lone_anchors if count == 1 else anchors):
                continue
            span = spans[found]
            points, times = fixed_points(tally, count, rules)
            span.key, span.partner, span.points, span.times = key, partner, points, times
            span.most_extra = most_letters * times + most_crossing
            span.rest_extra = letters * times + crossings - span.most_extra
            span.empty, span.crossed = empty, empty & crossed
            span.line, span.start, span.length, span.count = line, start, i + 1 - start, count
            found += 1
    return found


@hot
def add_tries(
    tries: Record, at: int, span: Record, among: int, board: Record, hand: Record, words: WordMap
) -> None:
    """The subsets that might fill a span: each may spell a word, and has a tile for every cross-check."""
    family = among & sharing_bits(hand.partners, span.count, span.partner, LANES)
    crossed = np.int64(span.crossed)
    while crossed and family:
        fitting = slots_for(hand, board.allowed[span.line, lowest_bit(crossed)])
        family &= ~WITHIN[~fitting & SUBSETS - 1, span.count]
        crossed &= crossed - 1
    while family:
        used, place = first_of(family, span.count), np.uint64(tries.count)
        family &= family - 1
        tries.spans[place], tries.used[place], tries.keys[place] = at, used, span.key + hand.keys[used]
        send_for(words, tries.keys[place], used & hand.blanks != 0)
        tries.count += 1


@routine
def sift(tries: Record, hand: Record, words: WordMap) -> int:
    """Move the tries that the sieves let by to the front, and fetch their words. Returns how many."""
    kept = 0
    for place in range(tries.count):
        key, used = tries.keys[place], tries.used[place]
        tries.spans[kept], tries.used[kept], tries.keys[kept] = tries.spans[place], used, key
        if used & hand.blanks:
            kept += (popcount(used & hand.blanks) > 1) | (completions_of(words.completions, key) != 0)
        else:
            kept += may_spell(words.sieve, key)
    for place in range(kept):
        prefetch(words.shelves, shelf_of(words.shelves, tries.keys[place]))
    for place in range(kept):
        prefetch(words.entries, words.shelves[shelf_of(words.shelves, tries.keys[place])])
    tries.count = 0
    return kept


@hot
def first_of(family: int, size: int) -> int:
    return np.int64(MEMBER[size & RACK_SIZE, lowest_bit(family)] & SUBSETS - 1)  # type: ignore[return-value]


@hot
def fill(
    span: Record, used: int, board: Record, hand: Record, rules: Record, words: WordMap, plays: Record
) -> None:
    """List every play of just these slots on a span."""
    blanks, key = popcount(used & hand.blanks), span.key + hand.keys[used]
    if not blanks:
        _fill_with(key, span, used, blanks, np.int64(0), board, rules, words, plays)
        return
    for choice in range(words.first_stand_in[blanks - 1], words.first_stand_in[blanks]):
        others = words.stand_ins[np.uint64(choice)]
        untried = faces_with(completions_of(words.completions, key + others.key)) & others.followers
        while untried:
            stand_in = others.key + KEYS[lowest_bit(untried)]
            untried &= untried - 1
            if may_spell(words.sieve, key + stand_in):
                _fill_with(key + stand_in, span, used, blanks, stand_in, board, rules, words, plays)


@hot
def _fill_with(
    key: int,
    span: Record,
    used: int,
    blanks: int,
    stand_in: int,
    board: Record,
    rules: Record,
    words: WordMap,
    plays: Record,
) -> None:
    """The words of one key. `stand_in` is the blanks' part of it."""
    shelf = shelf_of(words.shelves, key)
    for entry in range(words.shelves[shelf], words.shelves[shelf + 1]):
        word = words.entries[np.uint64(entry)]
        if word.key == key and _fits(word, span, board):
            _lay_word(word, span, used, blanks, stand_in, board, rules, plays)


@hot
def _fits(word: Record, span: Record, board: Record) -> bool:
    fits = 1
    for i in range(span.length):
        fits &= board.allowed[span.line, span.start + i] >> word.faces[i]
    return fits != 0


@routine
def _lay_word(
    word: Record,
    span: Record,
    used: int,
    blanks: int,
    stand_in: int,
    board: Record,
    rules: Record,
    plays: Record,
) -> None:
    """A play for each way of putting the blanks on the letters that they stand for."""
    line, start, count = np.int64(span.line), np.int64(span.start), np.int64(span.count)
    ways = WITHIN[(1 << count) - 1, blanks]
    while ways:
        blanked = first_of(ways, blanks)
        ways &= ways - 1
        laid, key, score, empty = 0, 0, np.int64(span.points), np.int64(span.empty)
        for place in range(count):
            i = lowest_bit(empty)
            empty &= empty - 1
            face = np.int64(word.faces[i - start])
            laid = with_tile(laid, face)
            if blanked >> place & 1:
                laid, key = with_blank(laid, np.int64(0)), key + KEYS[face]
            else:
                score += rules.values[face] * weight_of(np.int64(span.times), board, rules, line, i)
        if key == stand_in:
            _add(plays, with_slots(laid, used), where_on(line, start, np.int64(span.length), score))


def play_list(rows: int) -> np.dtype:
    """A record for `fill` to add to. Once it is full, its last row keeps the best of the rest."""
    return np.dtype([("count", np.int64), ("rows", np.int64, (rows, 2))])


@hot
def _add(plays: Record, laid: int, where: int) -> None:
    last = plays.count - 1
    if plays.count < len(plays.rows):
        plays.count += 1
    elif precedence(laid, where) < precedence(plays.rows[last, LAID], plays.rows[last, WHERE]):
        return
    plays.rows[plays.count - 1, LAID], plays.rows[plays.count - 1, WHERE] = laid, where
