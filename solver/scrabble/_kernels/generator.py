"""The kernel that finds and scores every legal play: Appel and Jacobson's anchors and cross-checks.

Three things make it quick.

- A *stem*, the start of a word made from the rack alone, is the same at every anchor. So the stems are
  found once, and filed by their last tile and length. An anchor only reads those that its cross-check allows.
- All the *paths* (words in the making) at an anchor advance together, a square at a time, in short loops.
- A path spends a blank only when it lacks the tile. The other places for blanks are dealt out at the end.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.kernel import inline, kernel, lowest_bit, popcount
from solver.lexicon.cells import NO_STATE, arc_of, ends_word, letters_from, nth_child, root, step
from solver.scrabble._kernels.packing import (
    LAID,
    WHERE,
    face_laid,
    pack_where,
    slots_used,
    with_blank,
    with_points,
    with_slots,
    with_tile,
    without_slots,
)
from solver.scrabble.rules import CENTRE, SIZE, SQUARES, Ruleset
from solver.scrabble.tiles import BLANK_BIT, EMPTY, FACE, RACK_SIZE

SPARE = 2  # While blanks are dealt: how many of them no missing tile needs.
PLAY_WIDTH = 3
SUBSETS = 1 << RACK_SIZE
NO_ROOM = -1

# A path has LAID too, with its STATE in the graph. A stem adds what can come next, and whether it is a word.
STATE, ONWARD, IS_WORD = 1, 2, 3
PATH_WIDTH = 4
# What is known of each square along a line. A 16th square, empty and allowing nothing, stands for both edges.
TILE, ALLOWED, CROSS_SCORE, LETTER_TIMES, WORD_TIMES = range(5)
NO_CROSS_WORD = -1
# The hand: each face's slots (the blanks' at BLANK_BIT), the faces playable once some slots are used,
# the codes' values, the bonus for each number of tiles laid, and scratch for what a point on each tile
# of the play in hand adds to its score.
SLOTS, PLAYABLE, VALUE, BONUS, WEIGHT = range(5)
LENGTHS = RACK_SIZE + 1


class Scoring(NamedTuple):
    """What the generator needs of a rule set."""

    multipliers: np.ndarray
    values: np.ndarray
    bingo_bonus: int
    is_symmetric: bool

    @classmethod
    def of(cls, rules: Ruleset) -> "Scoring":
        return cls(rules.multipliers, rules.tiles.value_table, rules.bingo_bonus, rules.is_symmetric)


class _Ending(NamedTuple):
    """The paths from `low` to `high`, which have come as far as `end` along one row or column."""

    low: int
    high: int
    down: int
    line_number: int
    end: int
    fewest_tiles: int


@inline
def _at(index: int) -> np.uint64:
    # An unsigned index spares Numba's test for a negative one.
    return np.uint64(index)


@kernel
def _read_hand(rack: np.ndarray, scoring: Scoring) -> np.ndarray:
    hand = np.zeros((5, SUBSETS), np.int64)
    hand[BONUS, RACK_SIZE] = scoring.bingo_bonus
    for slot in range(len(rack)):
        hand[SLOTS, rack[slot]] |= 1 << slot
    full = (1 << len(rack)) - 1
    for used in range(full - 1, -1, -1):
        slot = lowest_bit(~used)
        playable = -1 if rack[slot] == BLANK_BIT else 1 << np.int64(rack[slot])
        hand[PLAYABLE, used] = hand[PLAYABLE, used | 1 << slot] | playable
    for code in range(BLANK_BIT):
        hand[VALUE, code] = scoring.values[code]
    return hand


@kernel
def _read_line(
    cells: np.ndarray,
    board: np.ndarray,
    multipliers: np.ndarray,
    values: np.ndarray,
    down: int,
    index: int,
    line: np.ndarray,
) -> int:
    """Fill in a row or column with its cross-checks. Returns its anchors, a bit each."""
    along, beside = (SIZE, 1) if down else (1, SIZE)
    tiles, crossed = 0, 0
    for i in range(SIZE):
        square = index * beside + i * along
        line[TILE, i], line[ALLOWED, i], line[CROSS_SCORE, i] = board[square], -1, NO_CROSS_WORD
        line[LETTER_TIMES, i], line[WORD_TIMES, i] = multipliers[square, 0], multipliers[square, 1]
        if board[square] != EMPTY:
            tiles |= 1 << i
            continue
        first, last, origin = index, index, i * along
        while first > 0 and board[origin + (first - 1) * beside] != EMPTY:
            first -= 1
        while last < SIZE - 1 and board[origin + (last + 1) * beside] != EMPTY:
            last += 1
        if first == last:
            continue
        crossed |= 1 << i
        state, score, allowed = root(cells), 0, 0
        for j in range(first, last + 1):
            score += values[board[origin + j * beside]]
            if j < index and state != NO_STATE:
                state = step(cells, state, board[origin + j * beside] & FACE)
        untried, arc = (letters_from(cells, state) if state != NO_STATE else 0), 0
        while untried:
            child, j = nth_child(cells, state, arc), index + 1
            while j <= last and child != NO_STATE:
                child = step(cells, child, board[origin + j * beside] & FACE)
                j += 1
            if child != NO_STATE and ends_word(cells, child):
                allowed |= untried & -untried
            untried &= untried - 1
            arc += 1
        line[ALLOWED, i], line[CROSS_SCORE, i] = allowed, score
    return (crossed | tiles << 1 | tiles >> 1) & ~tiles & ((1 << SIZE) - 1)


@kernel
def _extend(cells: np.ndarray, hand: np.ndarray, paths: np.ndarray, low: int, high: int, allowed: int) -> int:
    """Lay one more tile on each of the paths from `low` to `high`. Returns where the new paths end."""
    top, blanks = high, hand[SLOTS, BLANK_BIT]
    for path in range(low, high):
        state, laid = paths[_at(path), STATE], paths[_at(path), LAID]
        used, letters = slots_used(laid), letters_from(cells, state)
        untried = letters & allowed & hand[PLAYABLE, _at(used)]
        if top + BLANK_BIT > len(paths):
            return NO_ROOM
        while untried:
            face = lowest_bit(untried)
            untried &= untried - 1
            free = (hand[SLOTS, _at(face)] | blanks) & ~used
            paths[_at(top), LAID] = with_slots(with_tile(laid, face), used | free & -free)
            paths[_at(top), STATE] = nth_child(cells, state, arc_of(letters, face))
            top += 1
    return top


@kernel
def _follow(cells: np.ndarray, paths: np.ndarray, low: int, high: int, face: int) -> int:
    """Take the paths through a tile on the board, dropping those that cannot go. Returns their new end."""
    top = low
    for path in range(low, high):
        state = paths[_at(path), STATE]
        paths[_at(top), LAID], paths[_at(top), STATE] = paths[_at(path), LAID], state
        top += letters_from(cells, state) >> face & 1
    for path in range(low, top):
        state = paths[_at(path), STATE]
        paths[_at(path), STATE] = nth_child(cells, state, arc_of(letters_from(cells, state), face))
    return top


@inline
def _shelf(laid: int) -> int:
    return face_laid(laid, 0) * LENGTHS + popcount(slots_used(laid))


@kernel
def _file_stems(cells: np.ndarray, hand: np.ndarray, paths: np.ndarray, shelves: np.ndarray) -> int:
    """Put the stems at the front of `paths`, and return how many there are.

    Those of up to n tiles that end in a face lie from `shelves[face * LENGTHS]` to n places further on.
    """
    half = len(paths) // 2
    paths[half, LAID], paths[half, STATE] = 0, root(cells)
    low, high, anything = half, half + 1, hand[PLAYABLE, 0]
    while low < high:
        low, high = high, _extend(cells, hand, paths, low, high, anything)
    if high == NO_ROOM:
        return NO_ROOM
    for path in range(half + 1, high):
        shelves[_shelf(paths[path, LAID])] += 1
    stems = 0
    for shelf in range(len(shelves)):
        shelves[shelf], stems = stems, stems + shelves[shelf]
    for path in range(half + 1, high):
        laid, state = paths[path, LAID], paths[path, STATE]
        stem = _at(shelves[_shelf(laid)])
        shelves[_shelf(laid)] += 1
        paths[stem, LAID], paths[stem, STATE] = laid, state
        paths[stem, ONWARD], paths[stem, IS_WORD] = letters_from(cells, state), ends_word(cells, state)
    return stems


@kernel
def _take_stems(
    hand: np.ndarray,
    paths: np.ndarray,
    shelves: np.ndarray,
    top: int,
    line: np.ndarray,
    anchor: int,
    longest: int,
) -> int:
    """Copy to `top` the stems that can end on the anchor and get past the next square."""
    untried, tile = line[ALLOWED, anchor] & hand[PLAYABLE, 0], line[TILE, anchor + 1]
    allowed = line[ALLOWED, anchor + 1]
    while untried:
        shelf = lowest_bit(untried) * LENGTHS
        untried &= untried - 1
        for stem in range(shelves[shelf], shelves[shelf + longest]):
            laid, onward = paths[_at(stem), LAID], paths[_at(stem), ONWARD]
            paths[_at(top), LAID], paths[_at(top), STATE] = laid, paths[_at(stem), STATE]
            if tile == EMPTY:
                onward &= allowed & hand[PLAYABLE, _at(slots_used(laid))]
                top += (onward | paths[_at(stem), IS_WORD]) != 0
            else:
                top += onward >> (tile & FACE) & 1
    return top


@inline
def _weigh(hand: np.ndarray, line: np.ndarray, end: int, count: int) -> tuple[int, int]:
    """For `count` tiles laid in a word that stops before `end`: its start, and the board's tiles' points.

    A score is linear in the tiles laid, so it also leaves each one's WEIGHT in the hand.
    """
    start, placed, main, crosses, times = end, 0, 0, 0, 1
    while placed < count or line[TILE, start - 1] != EMPTY:
        start -= 1
        if line[TILE, start] != EMPTY:
            main += hand[VALUE, line[TILE, start]]
        else:
            times *= line[WORD_TIMES, start]
            hand[WEIGHT, placed] = start
            placed += 1
    for placed in range(count):
        i = _at(hand[WEIGHT, placed])
        cross_times = line[WORD_TIMES, i] if line[CROSS_SCORE, i] != NO_CROSS_WORD else 0
        crosses += line[CROSS_SCORE, i] * cross_times
        hand[WEIGHT, placed] = line[LETTER_TIMES, i] * (times + cross_times)
    return start, main * times + crosses


@inline
def _deal_blanks(hand: np.ndarray, plays: np.ndarray, first: int, count: int) -> int:
    """Turn the play at `first`, scored as if it had no blank, into one for each way of placing the blanks."""
    laid, blanks, top = plays[first, LAID], hand[SLOTS, BLANK_BIT], first + 1
    plays[first, LAID] = without_slots(laid)
    plays[first, SPARE] = popcount(blanks & ~slots_used(laid))
    for back in range(count):
        face, needed = face_laid(laid, back), 1
        for earlier in range(back + 1, count):
            needed += face_laid(laid, earlier) == face
        slots, loss = hand[SLOTS, face], hand[VALUE, face] * hand[WEIGHT, back]
        for play in range(first, top):
            so_far, spare = plays[_at(play), LAID], plays[_at(play), SPARE]
            free, blank = slots & ~slots_used(so_far), blanks & ~slots_used(so_far)
            blanked = with_slots(with_blank(so_far, back), blank & -blank)
            cheaper = with_points(plays[_at(play), WHERE], -loss)
            if not free:
                plays[_at(play), LAID], plays[_at(play), WHERE] = blanked, cheaper
                continue
            plays[_at(play), LAID] = with_slots(so_far, free & -free)
            spare -= needed <= popcount(free)
            plays[_at(top), LAID], plays[_at(top), WHERE], plays[_at(top), SPARE] = blanked, cheaper, spare
            top += spare >= 0
    return top


@kernel
def _record(
    cells: np.ndarray,
    hand: np.ndarray,
    paths: np.ndarray,
    line: np.ndarray,
    ending: _Ending,
    plays: np.ndarray,
    found: int,
) -> int:
    """Add a play for each of the ending's paths that is a word. Returns how many plays there are now."""
    weighed, where = 0, 0
    for path in range(ending.low, ending.high):
        if not ends_word(cells, paths[_at(path), STATE]):
            continue
        laid = paths[_at(path), LAID]
        count = popcount(slots_used(laid))
        if count < ending.fewest_tiles:
            continue
        if found + SUBSETS > len(plays):
            return NO_ROOM
        if count != weighed:
            start, score = _weigh(hand, line, ending.end, count)
            square = start * SIZE + ending.line_number if ending.down else ending.line_number * SIZE + start
            where = pack_where(square, ending.down, ending.end - start, score + hand[BONUS, count])
            weighed = count
        points = 0
        for back in range(count):
            points += hand[VALUE, face_laid(laid, back)] * hand[WEIGHT, back]
        plays[_at(found), LAID], plays[_at(found), WHERE] = laid, with_points(where, points)
        found = _deal_blanks(hand, plays, found, count) if hand[SLOTS, BLANK_BIT] else found + 1
    return found


@kernel
def generate(
    cells: np.ndarray,
    board: np.ndarray,
    rack: np.ndarray,
    scoring: Scoring,
    paths: np.ndarray,
    plays: np.ndarray,
) -> int:
    """Write every play of a sorted rack to `plays`. Returns how many, or NO_ROOM if a buffer is too small."""
    multipliers, values = scoring.multipliers, scoring.values
    hand = _read_hand(rack, scoring)
    shelves = np.zeros(BLANK_BIT * LENGTHS, np.int64)
    stems = _file_stems(cells, hand, paths, shelves)
    if stems == NO_ROOM:
        return NO_ROOM
    line = np.zeros((5, SIZE + 1), np.int64)
    line[TILE, SIZE] = EMPTY
    opening = True
    found: Any = np.int64(0)  # A literal 0 would have `_record` compiled twice.
    for square in range(SQUARES):
        opening &= board[square] == EMPTY
    for turn in range(SIZE if opening and scoring.is_symmetric else 2 * SIZE):
        down, index = turn // SIZE, turn % SIZE
        anchors = _read_line(cells, board, multipliers, values, down, index, line)
        if opening and index == CENTRE // SIZE:
            anchors = 1 << index
        previous = -1
        while anchors:
            anchor = lowest_bit(anchors)
            anchors &= anchors - 1
            start, previous, low = previous + 1, anchor, stems
            after_tiles = line[TILE, anchor - 1] != EMPTY
            if after_tiles:
                paths[low, LAID], paths[low, STATE], high = 0, root(cells), low + 1
                for i in range(start, anchor):
                    high = _follow(cells, paths, low, high, line[TILE, i] & FACE)
                low, high = high, _extend(cells, hand, paths, low, high, line[ALLOWED, anchor])
            else:
                high = _take_stems(
                    hand, paths, shelves, low, line, anchor, min(anchor - start + 1, RACK_SIZE)
                )
            # A lone tile counts once: across if it makes a word across, or else down.
            in_word = after_tiles or line[TILE, anchor + 1] != EMPTY
            fewest = 1 if in_word and not (down and line[CROSS_SCORE, anchor] != NO_CROSS_WORD) else 2
            end = anchor + 1
            while low < high:
                if line[TILE, end] != EMPTY:
                    high = _follow(cells, paths, low, high, line[TILE, end] & FACE)
                else:
                    ending = _Ending(low, high, down, index, end, fewest)
                    found = _record(cells, hand, paths, line, ending, plays, found)
                    if found == NO_ROOM:
                        return NO_ROOM
                    low, high = high, _extend(cells, hand, paths, low, high, line[ALLOWED, end])
                end += 1
            if high == NO_ROOM:
                return NO_ROOM
    return found
