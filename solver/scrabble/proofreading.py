"""The words on a board, and the signs that it was copied wrongly."""

from collections.abc import Iterator
from itertools import groupby

from solver.lexicon import Lexicon
from solver.messages.scrabble import Say
from solver.scrabble.placement import Board, line_from, run_through
from solver.scrabble.position import square_name, start_name
from solver.scrabble.rules import CENTRE, SIZE
from solver.scrabble.tiles import TileSet

MOST_NAMED = 6
LINES = [
    *(line_from(row * SIZE, False) for row in range(SIZE)),
    *(line_from(column, True) for column in range(SIZE)),
]


def words_on(board: Board, tiles: TileSet) -> Iterator[tuple[str, str]]:
    """Each run of two tiles or more, after where it starts."""
    for line in LINES:
        for filled, run in groupby(line, lambda square: bool(board[square])):
            if filled and len(squares := list(run)) > 1:
                yield start_name(squares[0], line.step == SIZE), tiles.spell(board[s] for s in squares)


def proofread(board: Board, tiles: TileSet, lexicon: Lexicon) -> list[str]:
    """Warnings for a board that no game could have reached. It can be solved all the same."""
    warnings: list[str] = []
    if unknown := [
        f"{start} {tiles.capital(word)}" for start, word in words_on(board, tiles) if word not in lexicon
    ]:
        warnings.append(Say.unknown_on_board(words=_some(unknown)))
    if any(board) and not board[CENTRE]:
        warnings.append(Say.centre_empty(square=square_name(CENTRE)))
    elif adrift := detached(board):
        warnings.append(Say.not_joined(squares=_some(list(map(square_name, adrift)))))
    return warnings


def detached(board: Board) -> list[int]:
    """The squares of the tiles that no chain of words joins to the centre."""
    left, reached = {square for square, tile in enumerate(board) if tile} - {CENTRE}, [CENTRE]
    while reached and left:
        square = reached.pop()
        joined = left & {*run_through(board, square, False), *run_through(board, square, True)}
        left -= joined
        reached += joined
    return sorted(left)


def _some(names: list[str]) -> str | list[str]:
    rest = len(names) - MOST_NAMED
    return Say.and_more(names=names[:MOST_NAMED], count=rest) if rest > 0 else names
