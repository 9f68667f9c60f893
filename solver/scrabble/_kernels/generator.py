"""The kernel that lists every legal play, by walking the word graph from Appel and Jacobson's anchors.

There are two searches, this walk and that of `spans`, because neither does the other's job well. Both read
one `board`, with its cross-checks and anchors, and count points by `scoring`.

- Spans can be ranked before any word is known. So they find the best play in half the time that this walk
  takes to list them all, and in a quarter with two blanks. Looking ahead needs that speed.
- To list every play, spans take twice as long as this walk, and six times as long with two blanks. They also
  need a word map in each web process: 146 MiB and a second's work for 4.3 million Polish words, whose graph
  takes 4 MiB. And they try each set of letters that the blanks can be, which for seven is over 3 million.

Three things make the walk quick.

- A *stem*, the start of a word made from the rack alone, is the same at every anchor. So the stems are
  found once, and filed by their last tile and length. An anchor only reads those that its cross-check allows.
- All the *paths* (words in the making) at an anchor advance together, a square at a time, in short loops.
- A path spends a blank only when it lacks the tile. The other places for blanks are dealt out at the end.
"""

from typing import Any

import numpy as np

from solver.kernel import hot, kernel, lowest_bit, popcount, routine
from solver.lexicon.cells import arc_of, ends_word, letters_from, nth_child, root
from solver.scrabble._kernels.board import BOARD, anchors_of, set_out, where_on
from solver.scrabble._kernels.engine import LINES, Record
from solver.scrabble._kernels.hand import SIZES, SUBSETS
from solver.scrabble._kernels.packing import (
    face_laid,
    slots_used,
    with_blank,
    with_points,
    with_slots,
    with_tile,
    without_slots,
)
from solver.scrabble._kernels.scoring import NO_SQUARES, fixed_points, weight_of, with_square
from solver.scrabble.tiles import BLANK_BIT, CODES, EMPTY, FACE, RACK_SIZE

NO_ROOM = -1

PATH = np.dtype(
    [
        ("laid", np.int64),
        ("state", np.int64),  # In the graph.
        ("onward", np.int64),  # For a stem: the faces that can come next, and whether it is a word.
        ("is_word", np.int64),
    ]
)
# While its blanks are dealt, a play has so many to spare that no missing tile needs.
PLAY = np.dtype([("laid", np.int64), ("where", np.int64), ("spare", np.int64)])
WALK = np.dtype(
    [
        ("board", BOARD),
        ("slots", np.int64, CODES),  # Those that hold each tile.
        ("playable", np.int64, SUBSETS),  # The faces that the rack can show once these slots are used.
        # At `face * SIZES + n`: where the stems start that end in the face and have more than n tiles.
        ("shelves", np.int64, BLANK_BIT * SIZES),
        ("weights", np.int64, RACK_SIZE),  # Of the squares that the play in hand fills, the last one first.
    ]
)


@hot
def _at(index: int) -> np.uint64:
    # An unsigned index spares Numba's test for a negative one.
    return np.uint64(index)


@routine
def _read_rack(walk: Record, rack: np.ndarray) -> None:
    for slot in range(len(rack)):
        walk.slots[rack[slot]] |= 1 << slot
    for used in range((1 << len(rack)) - 2, -1, -1):
        slot = lowest_bit(~used)
        playable = -1 if rack[slot] == BLANK_BIT else 1 << np.int64(rack[slot])
        walk.playable[used] = walk.playable[used | 1 << slot] | playable


@routine
def _extend(cells: np.ndarray, walk: Record, paths: np.ndarray, low: int, high: int, allowed: int) -> int:
    """Lay one more tile on each of the paths from `low` to `high`. Returns where the new paths end."""
    top, blanks = high, walk.slots[BLANK_BIT]
    for path in range(low, high):
        state, laid = paths[_at(path)].state, paths[_at(path)].laid
        used, letters = slots_used(laid), letters_from(cells, state)
        untried = letters & allowed & walk.playable[_at(used)]
        if top + BLANK_BIT > len(paths):
            return NO_ROOM
        while untried:
            face = lowest_bit(untried)
            untried &= untried - 1
            free = (walk.slots[_at(face)] | blanks) & ~used
            paths[_at(top)].laid = with_slots(with_tile(laid, face), used | free & -free)
            paths[_at(top)].state = nth_child(cells, state, arc_of(letters, face))
            top += 1
    return top


@routine
def _follow(cells: np.ndarray, paths: np.ndarray, low: int, high: int, face: int) -> int:
    """Take the paths through a tile on the board, dropping those that cannot go. Returns their new end."""
    top = low
    for path in range(low, high):
        state = paths[_at(path)].state
        paths[_at(top)].laid, paths[_at(top)].state = paths[_at(path)].laid, state
        top += letters_from(cells, state) >> face & 1
    for path in range(low, top):
        state = paths[_at(path)].state
        paths[_at(path)].state = nth_child(cells, state, arc_of(letters_from(cells, state), face))
    return top


@hot
def _shelf(laid: int) -> int:
    return face_laid(laid, 0) * SIZES + popcount(slots_used(laid))


@routine
def _file_stems(cells: np.ndarray, walk: Record, paths: np.ndarray) -> int:
    """Put the stems at the front of `paths`, and return how many there are."""
    half, shelves = len(paths) // 2, walk.shelves
    paths[half].laid, paths[half].state = 0, root(cells)
    low, high = half, half + 1
    while low < high:
        low, high = high, _extend(cells, walk, paths, low, high, walk.playable[0])
    if high == NO_ROOM:
        return NO_ROOM
    for path in range(half + 1, high):
        shelves[_shelf(paths[path].laid)] += 1
    stems = 0
    for shelf in range(len(shelves)):
        shelves[shelf], stems = stems, stems + shelves[shelf]
    for path in range(half + 1, high):
        laid, state = paths[path].laid, paths[path].state
        stem = _at(shelves[_shelf(laid)])
        shelves[_shelf(laid)] += 1
        paths[stem].laid, paths[stem].state = laid, state
        paths[stem].onward, paths[stem].is_word = letters_from(cells, state), ends_word(cells, state)
    return stems


@routine
def _take_stems(walk: Record, paths: np.ndarray, top: int, line: int, anchor: int, longest: int) -> int:
    """Copy to `top` the stems that can end on the anchor and get past the next square."""
    untried = walk.board.allowed[line, anchor] & walk.playable[0]
    allowed, is_empty = walk.board.allowed[line, anchor + 1], walk.board.tiles[line, anchor + 1] == EMPTY
    while untried:
        shelf = lowest_bit(untried) * SIZES
        untried &= untried - 1
        for stem in range(walk.shelves[shelf], walk.shelves[shelf + longest]):
            laid, onward = paths[_at(stem)].laid, paths[_at(stem)].onward & allowed
            paths[_at(top)].laid, paths[_at(top)].state = laid, paths[_at(stem)].state
            if is_empty:
                onward = onward & walk.playable[_at(slots_used(laid))] | paths[_at(stem)].is_word
            top += onward != 0
    return top


@hot
def _weigh(walk: Record, rules: Record, line: int, end: int, count: int) -> int:
    """For `count` tiles laid in a word that stops before `end`: set their weights, and return its `where`."""
    board, occupied = walk.board, walk.board.occupied[line]
    start, tally, empty = end, NO_SQUARES, 0
    while popcount(empty) < count or occupied << 1 >> start & 1:
        start -= 1
        tally = with_square(tally, board, rules, line, start)
        empty |= 1 << start & ~occupied
    points, times = fixed_points(tally, count, rules)
    for back in range(count - 1, -1, -1):
        walk.weights[back] = weight_of(times, board, rules, line, lowest_bit(empty))
        empty &= empty - 1
    return where_on(line, start, end - start, points)


@hot
def _deal_blanks(walk: Record, rules: Record, plays: np.ndarray, first: int, count: int) -> int:
    """Turn the play at `first`, scored as if it had no blank, into one for each way of placing the blanks."""
    laid, blanks, top = plays[first].laid, walk.slots[BLANK_BIT], first + 1
    plays[first].laid = without_slots(laid)
    plays[first].spare = popcount(blanks & ~slots_used(laid))
    for back in range(count):
        face, needed = face_laid(laid, back), 1
        for earlier in range(back + 1, count):
            needed += face_laid(laid, earlier) == face
        slots, loss = walk.slots[face], rules.values[face] * walk.weights[back]
        for play in range(first, top):
            so_far, spare = plays[_at(play)].laid, plays[_at(play)].spare
            free, blank = slots & ~slots_used(so_far), blanks & ~slots_used(so_far)
            blanked = with_slots(with_blank(so_far, back), blank & -blank)
            cheaper = with_points(plays[_at(play)].where, -loss)
            if not free:
                plays[_at(play)].laid, plays[_at(play)].where = blanked, cheaper
                continue
            plays[_at(play)].laid = with_slots(so_far, free & -free)
            spare -= needed <= popcount(free)
            plays[_at(top)].laid, plays[_at(top)].where, plays[_at(top)].spare = blanked, cheaper, spare
            top += spare >= 0
    return top


@routine
def _add_words(
    cells: np.ndarray,
    walk: Record,
    rules: Record,
    paths: np.ndarray,
    ending: tuple[int, int, int, int, int],
    plays: np.ndarray,
    found: int,
) -> int:
    """Add a play for each path that is a word of enough tiles. Returns how many plays there are then."""
    low, high, line, end, fewest = ending  # These paths have come as far as `end` along the line.
    weighed, where = 0, 0
    for path in range(low, high):
        if not ends_word(cells, paths[_at(path)].state):
            continue
        laid = paths[_at(path)].laid
        count = popcount(slots_used(laid))
        if count < fewest:
            continue
        if found + SUBSETS > len(plays):
            return NO_ROOM
        if count != weighed:
            weighed, where = count, _weigh(walk, rules, line, end, count)
        points = 0
        for back in range(count):
            points += rules.values[face_laid(laid, back)] * walk.weights[back]
        plays[_at(found)].laid, plays[_at(found)].where = laid, with_points(where, points)
        found = _deal_blanks(walk, rules, plays, found, count) if walk.slots[BLANK_BIT] else found + 1
    return found


@kernel
def generate(
    walks: np.ndarray,
    cells: np.ndarray,
    squares: np.ndarray,
    rack: np.ndarray,
    rules: Record,
    paths: np.ndarray,
    plays: np.ndarray,
) -> int:
    """Write every play of a sorted rack to `plays`. Returns how many, or NO_ROOM if a buffer is too small.

    `walks` holds one WALK of zeros. If it were made here, Numba would free it while its record was in use.
    """
    walk, board = walks[0], walks[0].board
    found: Any = np.int64(0)  # A literal 0 would have `_add_words` compiled twice.
    _read_rack(walk, rack)
    set_out(board, cells, rules, squares, walk.playable[0])
    stems = _file_stems(cells, walk, paths)
    if stems == NO_ROOM:
        return NO_ROOM
    for line in range(LINES):
        anchors, lone_anchors = anchors_of(board, line)
        previous = -1
        while anchors:
            anchor = lowest_bit(anchors)
            anchors &= anchors - 1
            start, previous, low = previous + 1, anchor, stems
            if board.tiles[line, anchor - 1] != EMPTY:
                paths[low].laid, paths[low].state, high = 0, root(cells), low + 1
                for i in range(start, anchor):
                    high = _follow(cells, paths, low, high, board.tiles[line, i] & FACE)
                low, high = high, _extend(cells, walk, paths, low, high, board.allowed[line, anchor])
            else:
                high = _take_stems(walk, paths, low, line, anchor, min(anchor - start + 1, RACK_SIZE))
            end, fewest = anchor + 1, 1 if lone_anchors >> anchor & 1 else 2
            while low < high:
                if board.tiles[line, end] != EMPTY:
                    high = _follow(cells, paths, low, high, board.tiles[line, end] & FACE)
                else:
                    ending = low, high, line, end, fewest
                    found = _add_words(cells, walk, rules, paths, ending, plays, found)
                    if found == NO_ROOM:
                        return NO_ROOM
                    low, high = high, _extend(cells, walk, paths, low, high, board.allowed[line, end])
                end += 1
            if high == NO_ROOM:
                return NO_ROOM
    return found
