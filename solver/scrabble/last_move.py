"""The move that led to a position, as CGP's `lm` writes it: `8G.S(CAT)TER`, `ex.3` or `pass`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.messages.scrabble import Say
from solver.scrabble.placement import THROUGH, Board, Placement, line_from, run_through
from solver.scrabble.position import LAST_MOVE, Position, read_square, start_name
from solver.scrabble.proofreading import detached, words_on
from solver.scrabble.rules import SIZE
from solver.scrabble.tiles import RACK_SIZE, TileSet, quoted, write

# Each may end in its score. Older programs put a space for the first dot, and write exchanges as GCG does.
PLAY = re.compile(r"(?P<start>[0-9]+[A-Z]|[A-Z][0-9]+)[. ](?P<word>\S+)( [+-]?[0-9]+)?", re.IGNORECASE)
EXCHANGE = re.compile(r"(ex\.|exchange |-)(?P<tiles>[^\s-]+)( \+?0)?", re.IGNORECASE)
NOTHING_CHANGED = re.compile(r"(pass|--?|phony|challenge)([. ].*)?", re.IGNORECASE)


@dataclass(frozen=True)
class LastMove:
    """A placement, or an exchange of so many tiles."""

    before: tuple[str, ...]  # The board.
    placement: Placement | None = None
    exchanged: int = 0

    @property
    def kept(self) -> int:
        return RACK_SIZE - (len(self.placement.laid) if self.placement else self.exchanged)

    @property
    def notation(self) -> str:
        return self.placement.notation if self.placement else f"-{self.exchanged}"


def write_placement(board: Board, laid: Sequence[tuple[int, str]]) -> str:
    new = dict(laid)
    placement = Placement.of(board, laid, down=len({square // SIZE for square in new}) > 1)
    runs = groupby(placement.squares, new.__contains__)
    pieces = ((is_new, write(placement.board[square] for square in run)) for is_new, run in runs)
    word = "".join(piece if is_new else f"({piece})" for is_new, piece in pieces)
    return f"{start_name(placement.squares[0], placement.down)}.{word}"


def write_exchange(count: int) -> str:
    """A pass is an exchange of no tiles."""
    return f"ex.{count}" if count else "pass"


def read_last_move(position: Position, tiles: TileSet, lexicon: Lexicon) -> LastMove | None:
    """None if the position does not say, or the move left the rack as it was."""
    written = position.operations.get(LAST_MOVE, "")
    if not written or NOTHING_CHANGED.fullmatch(written):
        return None
    if exchange := EXCHANGE.fullmatch(written):
        named = exchange["tiles"]
        count = (
            int(named) if re.fullmatch("[0-9]", named) else sum(not t.isdigit() for t in tiles.split(named))
        )
        if 0 < count <= RACK_SIZE:
            return LastMove(position.board, exchanged=count)
    if (play := PLAY.fullmatch(written)) and (move := _placement(position.board, play, tiles, lexicon)):
        return move
    raise PuzzleError("cgp", Say.last_move_unfit(move=quoted(written)))


def _placement(board: Board, play: re.Match[str], tiles: TileSet, lexicon: Lexicon) -> LastMove | None:
    try:
        start, down = read_square(play["start"], "cgp")
    except PuzzleError:
        return None
    pieces = enumerate(re.split("[()]", play["word"]))
    word = [(tile, place % 2 == 0) for place, piece in pieces for tile in tiles.split(piece, greedy=True)]
    squares = line_from(start, down)[: len(word)]
    if not board[start] or squares != run_through(board, start, down) or len(squares) < len(word):
        return None
    shown = list(zip(squares, word, strict=True))
    if any(tile != THROUGH and tiles.capital(tile) != tiles.capital(board[at]) for at, (tile, _) in shown):
        return None
    laid = [square for square, (tile, is_new) in shown if is_new and tile != THROUGH]
    if len(laid) == len(word) and not _could_precede(_without(board, laid), board, tiles, lexicon):
        # The writer has not marked the tiles played through, so take them to be those in a crossing word.
        laid = [square for square in laid if len(run_through(board, square, not down)) == 1]
    if not 0 < len(laid) <= RACK_SIZE:
        return None
    before = _without(board, laid)
    return LastMove(before, Placement.of(before, [(square, board[square]) for square in laid], down))


def _without(board: Board, squares: Sequence[int]) -> tuple[str, ...]:
    return tuple("" if square in squares else tile for square, tile in enumerate(board))


def _could_precede(before: Board, board: Board, tiles: TileSet, lexicon: Lexicon) -> bool:
    pieces = set(words_on(before, tiles)) - set(words_on(board, tiles))
    return not detached(before) and all(word in lexicon for _start, word in pieces)
