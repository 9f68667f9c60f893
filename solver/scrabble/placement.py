"""Tiles laid on a board: their notation, the words that they form and their score, valid or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.errors import PuzzleError
from solver.lexicon import BLANK
from solver.scrabble.position import COLUMNS, read_square, square_name
from solver.scrabble.rules import CENTRE, MULTIPLIERS, SIZE, Ruleset
from solver.scrabble.tiles import RACK_SIZE, TileSet, capital, quoted, write

FIELD = "notation"
THROUGH = "."
Board = Sequence[str]


def line_from(square: int, down: bool) -> range:
    """The squares from this one to the edge."""
    return range(square, SIZE * SIZE, SIZE) if down else range(square, square - square % SIZE + SIZE)


def run_through(board: Board, square: int, down: bool) -> range:
    """The unbroken run of tiles through a square."""
    stride, place = (SIZE, square // SIZE) if down else (1, square % SIZE)
    first = last = square
    while first > square - place * stride and board[first - stride]:
        first -= stride
    while last < square + (SIZE - 1 - place) * stride and board[last + stride]:
        last += stride
    return range(first, last + 1, stride)


@dataclass(frozen=True)
class Placement:
    board: tuple[str, ...]  # After the play.
    laid: tuple[tuple[int, str], ...]  # Each new tile, after its square.
    down: bool
    squares: range  # Those of the main word.

    @classmethod
    def of(cls, board: Board, laid: Sequence[tuple[int, str]], down: bool) -> "Placement":
        after = list(board)
        for square, tile in laid:
            after[square] = tile
        if len(laid) == 1:
            down = len(run_through(after, laid[0][0], False)) == 1
        return cls(tuple(after), tuple(laid), down, run_through(after, laid[0][0], down))

    @property
    def notation(self) -> str:
        row, column = divmod(self.squares[0], SIZE)
        start = f"{COLUMNS[column]}{row + 1}" if self.down else f"{row + 1}{COLUMNS[column]}"
        return f"{start} {write([self.board[square] for square in self.squares])}"

    def runs(self) -> Iterator[range]:
        """The squares of each word formed, the main one first."""
        yield self.squares
        for square, _ in self.laid:
            if len(run := run_through(self.board, square, not self.down)) > 1:
                yield run

    def words(self, tiles: TileSet) -> tuple[str, ...]:
        return tuple(tiles.spell(self.board[run.start : run.stop : run.step]) for run in self.runs())

    def score(self, rules: Ruleset) -> int:
        new, total = dict(self.laid), rules.bingo_bonus if len(self.laid) == RACK_SIZE else 0
        for run in self.runs():
            points, times = 0, 1
            for square in run:
                letter_times, word_times = MULTIPLIERS[rules.premiums[square]] if square in new else (1, 1)
                points += rules.tiles.values[self.board[square]] * letter_times
                times *= word_times
            total += points * times
        return total

    def require_connected(self) -> None:
        if len(self.laid) == sum(map(bool, self.board)):
            if CENTRE not in self.squares:
                raise PuzzleError(FIELD, f"The first play must cover the centre, {square_name(CENTRE)}.")
            if len(self.laid) == 1:
                raise PuzzleError(FIELD, "The first play needs at least two tiles.")
        elif [len(run) for run in self.runs()] == [len(self.laid)]:
            raise PuzzleError(FIELD, "The play must touch a tile that is already on the board.")


def read_placement(notation: str, board: Board, tiles: TileSet) -> Placement:
    """`8D WORD` runs across and `D8 WORD` down. A tile already there is spelled, or written as a dot."""
    fields = notation.split()
    if len(fields) != 2:
        raise PuzzleError(
            FIELD, "Write a play as its first square and its word: 8D WORD across, D8 WORD down."
        )
    line = line_from(*read_square(fields[0], FIELD))
    word = tiles.split(fields[1].replace("(", "").replace(")", ""), greedy=True)
    tiles.require((tile for tile in word if tile != THROUGH), FIELD, "The play")
    if BLANK in word:
        raise PuzzleError(FIELD, "Write a blank as the letter that it stands for, in lower case.")
    if len(word) > len(line):
        raise PuzzleError(FIELD, f"{quoted(fields[1])} runs off the board from {square_name(line[0])}.")
    laid = [(square, tile) for square, tile in zip(line, word, strict=False) if _is_new(board, square, tile)]
    if not laid:
        raise PuzzleError(FIELD, "The play adds no tile to the board.")
    if len(laid) > RACK_SIZE:
        raise PuzzleError(FIELD, f"The play lays {len(laid)} tiles; the most is {RACK_SIZE}.")
    return Placement.of(board, laid, line.step == SIZE)


def _is_new(board: Board, square: int, tile: str) -> bool:
    there = capital(board[square])
    if tile == THROUGH and not there:
        raise PuzzleError(FIELD, f"The play goes through {square_name(square)}, but no tile is there.")
    if there and tile != THROUGH and capital(tile) != there:
        raise PuzzleError(FIELD, f"{square_name(square)} already holds {there}, not {capital(tile)}.")
    return not there
