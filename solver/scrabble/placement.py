"""Tiles laid on a board: their notation, the words that they form and their score, valid or not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from solver.errors import PuzzleError
from solver.lexicon import BLANK
from solver.messages.scrabble import Say
from solver.scrabble.position import read_square, square_name, start_name
from solver.scrabble.rules import CENTRE, MULTIPLIERS, SIZE, Ruleset
from solver.scrabble.tiles import RACK_SIZE, TileSet, quoted, write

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
    def word(self) -> str:
        """The main word, as it is written."""
        return write([self.board[square] for square in self.squares])

    @property
    def notation(self) -> str:
        return f"{start_name(self.squares[0], self.down)} {self.word}"

    @property
    def dotted(self) -> str:
        """The notation with a dot for each tile that was there already, as GCG has it."""
        new = dict(self.laid)
        word = write(new.get(square, THROUGH) for square in self.squares)
        return f"{start_name(self.squares[0], self.down)} {word}"

    def held(self, tiles: TileSet) -> tuple[str, ...]:
        """The new tiles, as they were on the rack."""
        return tuple(tiles.as_held(tile) for _square, tile in self.laid)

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

    def from_rack(self, rack: Sequence[str], rules: Ruleset) -> "Placement":
        """The same letters, with a blank only for a tile that the rack lacks, and where it costs least."""
        faces = {square: rules.tiles.capital(tile) for square, tile in self.laid}
        lacking = Counter(faces.values()) - Counter(rack)
        if lacking.total() > rack.count(BLANK):
            return self._with_blanks((), rules.tiles)
        ways = (
            self._with_blanks(squares, rules.tiles)
            for squares in combinations(faces, lacking.total())
            if Counter(faces[square] for square in squares) == lacking
        )
        return max(ways, key=lambda way: way.score(rules))

    def _with_blanks(self, squares: Sequence[int], tiles: TileSet) -> "Placement":
        laid = [
            (square, tiles.as_blank(tile) if square in squares else tiles.capital(tile))
            for square, tile in self.laid
        ]
        return Placement.of(self.board, laid, self.down)

    @property
    def fault(self) -> str:
        """Why no play may lie here, if that is so."""
        if len(self.laid) < sum(map(bool, self.board)):
            is_apart = [len(run) for run in self.runs()] == [len(self.laid)]
            return Say.must_touch() if is_apart else ""
        if CENTRE not in self.squares:
            return Say.must_cover_centre(square=square_name(CENTRE))
        return Say.first_play_too_short() if len(self.laid) == 1 else ""

    def require_connected(self) -> None:
        if fault := self.fault:
            raise PuzzleError(FIELD, fault)


def read_placement(notation: str, board: Board, tiles: TileSet) -> Placement:
    """`8D WORD` runs across and `D8 WORD` down. A tile already there is spelled, or written as a dot."""
    fields = notation.split()
    if len(fields) != 2:
        raise PuzzleError(FIELD, Say.how_to_write_a_play())
    line = line_from(*read_square(fields[0], FIELD))
    word = tiles.split(fields[1].replace("(", "").replace(")", ""), greedy=True)
    tiles.require((tile for tile in word if tile != THROUGH), FIELD, Say.the_play())
    if BLANK in word:
        raise PuzzleError(FIELD, Say.how_to_write_a_blank())
    if len(word) > len(line):
        raise PuzzleError(FIELD, Say.off_the_board(word=quoted(fields[1]), square=square_name(line[0])))
    laid = [
        (square, tile)
        for square, tile in zip(line, word, strict=False)
        if _is_new(board, square, tile, tiles)
    ]
    if not laid:
        raise PuzzleError(FIELD, Say.nothing_laid())
    if len(laid) > RACK_SIZE:
        raise PuzzleError(FIELD, Say.too_many_laid(count=len(laid), most=RACK_SIZE))
    return Placement.of(board, laid, line.step == SIZE)


def marks_blanks(notation: str, placement: Placement, rack: Sequence[str]) -> bool:
    """Whether lower case means a blank, or is only how someone types: `13k box`."""
    square, word = notation.split()
    letters = sum(map(str.isalpha, word))
    can_be_blanks = len(placement.laid) <= rack.count(BLANK) and letters <= sum(
        map(str.islower, placement.word)
    )
    return not word.islower() or (square.isupper() and can_be_blanks)


def _is_new(board: Board, square: int, tile: str, tiles: TileSet) -> bool:
    there, face = tiles.capital(board[square]), tiles.capital(tile)
    if tile == THROUGH and not there:
        raise PuzzleError(FIELD, Say.through_empty_square(square=square_name(square)))
    if there and tile != THROUGH and face != there:
        raise PuzzleError(FIELD, Say.square_holds_another(square=square_name(square), there=there, face=face))
    return not there
