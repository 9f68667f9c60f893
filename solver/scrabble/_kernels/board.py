"""A board with its cross-checks, kept up to date as tiles are laid. To take a play back, keep a copy."""

import numpy as np

from solver.kernel import hot, lowest_bit, popcount, routine
from solver.lexicon.cells import NO_STATE, arc_of, ends_word, letters_from, nth_child, root, step
from solver.scrabble._kernels.engine import DOWN, LINES, WIDTH, Record
from solver.scrabble._kernels.packing import (
    first_square,
    pack_where,
    runs_down,
    slots_used,
    tile_laid,
    word_length,
)
from solver.scrabble.rules import CENTRE, SIZE, SQUARES
from solver.scrabble.tiles import EMPTY, FACE

ANY_FACE = -1
MIDDLE = CENTRE // SIZE
EVERY_LINE = (1 << LINES) - 1

# Each square is there twice, once along its row and once along its column. Sets of squares are bits.
BOARD = np.dtype(
    [
        ("allowed", np.int64, (LINES, WIDTH)),  # The faces that a word along the line may have there.
        ("cross_points", np.int16, (LINES, WIDTH)),  # Of the tiles in the word that crosses there.
        ("tiles", np.uint8, (LINES, WIDTH)),
        ("occupied", np.int32, LINES),
        ("crossed", np.int32, LINES),  # The empty squares where a tile would make a cross word.
        ("centred", np.int64),  # The lines on which a first play may lie.
        ("wanted", np.int64),  # The faces that anyone may yet play. Cross-checks leave out the rest.
        ("changed", np.int64),  # The lines whose notes are out of date.
        ("notes", np.int64, LINES),  # What a search has worked out about each line.
    ]
)


@hot
def crossing(line: int, i: int) -> int:
    """The other line through a line's square."""
    return ~line & DOWN | i


@hot
def line_and_start(where: int) -> tuple[int, int]:
    row, column = first_square(where) // SIZE, first_square(where) % SIZE
    return (DOWN + column, row) if runs_down(where) else (row, column)


@hot
def where_on(line: int, start: int, length: int, score: int) -> int:
    square = start * SIZE + line - DOWN if line >= DOWN else line * SIZE + start
    return pack_where(square, line // DOWN, length, score)


@hot
def squares_of(start: int, length: int) -> int:
    return (1 << length) - 1 << start


@hot
def gaps_around(occupied: int, i: int) -> tuple[int, int]:
    """The nearest empty square on each side of one. They may be just off the board."""
    before = i - 1
    while before >= 0 and occupied >> before & 1:
        before -= 1
    return before, i + 1 + lowest_bit(~occupied >> i + 1)


@hot
def _beside_tiles(board: Record, line: int) -> int:
    """The empty squares that have a tile next to them on this line."""
    occupied = board.occupied[line]
    return (occupied << 1 | occupied >> 1) & ~occupied & (1 << SIZE) - 1


@hot
def anchors_of(board: Record, line: int) -> tuple[int, int]:
    """The squares of which a play on a line must fill one, and those that a play of one tile may fill.

    A lone tile counts once: across if it makes a word across, or else down.
    """
    beside, crossed = _beside_tiles(board, line), board.crossed[line]
    centre = (board.centred >> line & 1) << MIDDLE
    return beside | crossed | centre, beside & ~crossed if line >= DOWN else beside


@hot
def _put(board: Record, line: int, i: int, tile: int) -> None:
    for along, at in ((line, i), (crossing(line, i), line % WIDTH)):
        board.tiles[along, at] = tile
        board.allowed[along, at] = 1 << (tile & FACE)
        board.occupied[along] |= 1 << at
        board.crossed[along] &= ~(1 << at)
        board.changed |= 1 << along


@routine
def _cross_check(board: Record, cells: np.ndarray, rules: Record, line: int, i: int) -> None:
    """For an empty square with a tile beside it on this line: what a play that crosses there may lay."""
    tiles = board.tiles
    before, after = gaps_around(np.int64(board.occupied[line]), i)
    state, points, allowed = root(cells), 0, 0
    for j in range(before + 1, after):
        points += rules.values[tiles[line, j]]
        if j < i and state != NO_STATE:
            state = step(cells, state, tiles[line, j] & FACE)
    letters = letters_from(cells, state) if state != NO_STATE else 0
    untried = letters & board.wanted
    while untried:
        face = lowest_bit(untried)
        untried &= untried - 1
        child, j = nth_child(cells, state, arc_of(letters, face)), i + 1
        while j < after and child != NO_STATE:
            child = step(cells, child, tiles[line, j] & FACE)
            j += 1
        if child != NO_STATE and ends_word(cells, child):
            allowed |= 1 << face
    other, at = crossing(line, i), line % WIDTH
    board.allowed[other, at], board.cross_points[other, at] = allowed, points
    board.crossed[other] |= 1 << at
    board.changed |= 1 << other


@routine
def set_out(board: Record, cells: np.ndarray, rules: Record, squares: np.ndarray, wanted: int) -> None:
    """From a tile or EMPTY for each square, row by row."""
    board.centred = 1 << MIDDLE | (0 if rules.is_symmetric else 1 << DOWN + MIDDLE)
    board.wanted, board.changed = wanted, EVERY_LINE
    for line in range(LINES):
        board.occupied[line] = board.crossed[line] = 0
        for i in range(WIDTH):
            board.tiles[line, i], board.allowed[line, i], board.cross_points[line, i] = EMPTY, ANY_FACE, 0
        board.allowed[line, SIZE] = 0  # No word runs off the board.
    for square in range(SQUARES):
        if squares[square] != EMPTY:
            _put(board, square // SIZE, square % SIZE, np.int64(squares[square]))
            board.centred = 0
    for line in range(LINES):
        beside = _beside_tiles(board, line)
        while beside:
            _cross_check(board, cells, rules, line, lowest_bit(beside))
            beside &= beside - 1


@routine
def lay(board: Record, cells: np.ndarray, rules: Record, laid: int, where: int) -> None:
    """Only the squares at the ends of the play's words need new cross-checks."""
    line, start = line_and_start(where)
    squares = squares_of(start, word_length(where)) & ~board.occupied[line]
    board.changed |= board.centred
    board.centred = 0
    for back in range(popcount(slots_used(laid)) - 1, -1, -1):
        _put(board, line, lowest_bit(squares), tile_laid(laid, back))
        _check_ends(board, cells, rules, crossing(line, lowest_bit(squares)), line % WIDTH)
        squares &= squares - 1
    _check_ends(board, cells, rules, line, start)


@hot
def _check_ends(board: Record, cells: np.ndarray, rules: Record, line: int, i: int) -> None:
    for gap in gaps_around(np.int64(board.occupied[line]), i):
        if 0 <= gap < SIZE:
            _cross_check(board, cells, rules, line, gap)
