"""`Position`: a board, racks and scores, read and written as CGP or as 15 lines of text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from solver.errors import PuzzleError
from solver.lexicon import BLANK, LANGUAGES
from solver.messages.scrabble import Say
from solver.scrabble.rules import MAX_PLAYERS, SIZE, SQUARES
from solver.scrabble.tiles import RACK_SIZE, TileSet, quoted, scrabble_tiles, write

MAX_TEXT = 4000
# Our own CGP operation: how many turns a game has left, under rules that give last turns.
TURNS_LEFT = "lt"
LAST_MOVE = "lm"
COLUMNS = "ABCDEFGHIJKLMNO"
ENGLISH = scrabble_tiles(LANGUAGES["english"])
SCORE = re.compile(r"[+-]?[0-9]{1,7}")
NUMBER = re.compile("([0-9]+)")
SPACES = {str(run): " " * run for run in range(1, SIZE + 1)}
USUAL_BOARD = re.compile("/".join([f"[A-Za-z ]{{{SIZE}}}"] * SIZE))
# What people type, and programs print, for an empty square.
GAPS = frozenset(".-_*+=#'\"^~·")


def square_name(square: int) -> str:
    return f"{COLUMNS[square % SIZE]}{square // SIZE + 1}"


def start_name(square: int, down: bool) -> str:
    """H8 for a word that runs down from there, and 8H for one across."""
    return square_name(square) if down else f"{square // SIZE + 1}{COLUMNS[square % SIZE]}"


def read_square(text: str, field: str) -> tuple[int, bool]:
    """A square such as H8, and whether it is written as the start of a play down. 8H runs across."""
    match = re.fullmatch(r"([A-O])(1[0-5]|0?[1-9])|(1[0-5]|0?[1-9])([A-O])", text.strip().upper())
    if not match:
        raise PuzzleError(field, Say.not_a_square(text=quoted(text)))
    return (int(match[2] or match[3]) - 1) * SIZE + COLUMNS.index(match[1] or match[4]), bool(match[1])


@dataclass(frozen=True)
class Position:
    board: tuple[str, ...] = ("",) * SQUARES  # Row by row; "" is an empty square.
    racks: tuple[tuple[str, ...], ...] = ((), ())  # The mover's first.
    scores: tuple[int, ...] = (0, 0)
    zero_turns: int = 0
    operations: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        # The kernels check no bounds.
        if len(self.board) != SQUARES or not self.racks or max(map(len, self.racks)) > RACK_SIZE:
            raise PuzzleError("cgp", Say.position_size(squares=SQUARES, most=RACK_SIZE))

    @property
    def rack(self) -> tuple[str, ...]:
        return self.racks[0]

    @property
    def knows_scores(self) -> bool:
        """CGP has no mark for a score that is not known. Programs write 0/0 beside a board with tiles."""
        return any(self.scores) or not any(self.board)

    @property
    def lead(self) -> int:
        """The mover's, over the next player."""
        return self.scores[0] - self.scores[1]

    @classmethod
    def from_cgp(cls, text: str, tiles: TileSet = ENGLISH) -> "Position":
        """`tiles` only matters for tiles of several letters with no brackets. `require` checks the tiles."""
        rows, racks, scores, zero_turns, operations = _fields(text)
        held = tuple(read_rack(rack, tiles) for rack in racks.split("/"))
        held += ((),) * (2 - len(held))
        if len(held) > MAX_PLAYERS:
            raise PuzzleError("cgp", Say.too_many_racks(count=len(held), most=MAX_PLAYERS))
        board = _read_usual_board(rows) or _read_board(rows.split("/"), tiles)
        return cls(board, held, _scores(scores, len(held)), _zeros(zero_turns), _operations(operations))

    @classmethod
    def from_text(cls, text: str, tiles: TileSet = ENGLISH) -> "Position":
        """CGP, or a line for each row with dots for empty squares, and then perhaps a line for the rack."""
        lines = _lines(text)
        if len(lines) < 2 or "/" in lines[0]:
            return cls.from_cgp(text, tiles)
        rack = lines.pop() if len(lines) == SIZE + 1 and GAPS.isdisjoint(lines[-1]) else ""
        board = _read_board(lines, tiles)
        # Nobody means a board of nothing but blanks.
        board = tuple(map(tiles.capital, board)) if "".join(board).islower() else board
        return cls(board, (read_rack(rack, tiles), ()))

    def to_cgp(self) -> str:
        rows = "/".join(_write_row(self.board[start : start + SIZE]) for start in range(0, SQUARES, SIZE))
        fields = [
            rows,
            "/".join(map(write, self.racks)),
            "/".join(map(str, self.scores)),
            str(self.zero_turns),
        ]
        return " ".join(fields + [f"{name} {value}".strip() + ";" for name, value in self.operations.items()])

    def with_rack(self, rack: Iterable[str]) -> "Position":
        return replace(self, racks=(tuple(rack), *self.racks[1:]))

    def with_last_move(self, written: str) -> "Position":
        """As `last_move` writes it. Nothing means that it is not known."""
        return self.with_operation(LAST_MOVE, written)

    def with_operation(self, operation: str, value: str) -> "Position":
        """Or without it, if the value is empty."""
        others = {name: old for name, old in self.operations.items() if name != operation}
        return replace(self, operations=others | ({operation: value} if value else {}))

    def turned_to(self, seat: int) -> "Position":
        """With that player first, and the rest in their order."""
        racks, scores = self.racks, self.scores
        return replace(self, racks=racks[seat:] + racks[:seat], scores=scores[seat:] + scores[:seat])

    def with_tiles(self, laid: Iterable[tuple[int, str]]) -> "Position":
        """With each tile on its square, and nothing else changed."""
        board = list(self.board)
        for square, tile in laid:
            board[square] = tile
        return replace(self, board=tuple(board))

    def scored(self, laid: Iterable[tuple[int, str]], score: int, leave: Iterable[str]) -> "Position":
        """With a play's tiles, points and leave. Scores that are not known count from 0, as in a search."""
        played = self.with_tiles(laid).with_rack(leave).with_last_move("")
        return replace(played, scores=(self.scores[0] + score, *self.scores[1:]))

    def after(self, laid: Sequence[tuple[int, str]], score: int, leave: Iterable[str]) -> "Position":
        """Once the mover has played, and before they draw. They stay the mover: it is their view.

        Scores that are not known stay so.
        """
        played = self.scored(laid, score if self.knows_scores else 0, leave)
        operations = dict(played.operations)
        if (turns_left := operations.get(TURNS_LEFT, "")).isdecimal():
            operations[TURNS_LEFT] = str(max(int(turns_left) - 1, 0))
        return replace(played, zero_turns=0 if laid else self.zero_turns, operations=operations)

    def require(self, tiles: TileSet) -> None:
        """Refuse a tile that the set lacks, naming where it is."""
        for row in range(SIZE):
            tiles.require(self.board[row * SIZE : (row + 1) * SIZE], "cgp", Say.row(row=row + 1))
        for number, rack in enumerate(self.racks):
            tiles.require(rack, "cgp", Say.other_rack() if number else Say.the_rack(), in_hand=True)


def operation_in(text: str, name: str) -> str:
    """The value of one operation of a CGP, for use before its tile set is known."""
    fields = _clean(text).split(None, 4)
    return _operations(fields[4]).get(name, "") if len(fields) == 5 else ""


def read_rack(text: str, tiles: TileSet, field: str = "cgp") -> tuple[str, ...]:
    rack = tiles.split(tiles.capital(text))
    if len(rack) > RACK_SIZE:
        rack = tiles.split(tiles.capital(text), greedy=True)
    if len(rack) > RACK_SIZE:
        raise PuzzleError(field, Say.typed_rack_too_long(rack=quoted(text), count=len(rack), most=RACK_SIZE))
    return tuple(rack)


def _clean(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise PuzzleError("cgp", Say.position_too_long(count=len(text), most=MAX_TEXT))
    return text.lstrip("\ufeff")


def _lines(text: str) -> list[str]:
    return [line for line in _clean(text).splitlines() if line.strip()]


def _fields(text: str) -> list[str]:
    fields = _clean(text).split(None, 4)
    if not fields:
        raise PuzzleError("cgp", Say.position_empty())
    return fields + [""] * (5 - len(fields))


def _read_usual_board(rows: str) -> tuple[str, ...] | None:
    """A faultless board of the letters A to Z. `_read_board` would take as long as finding the plays."""
    pieces = NUMBER.split(rows)
    pieces[1::2] = map(SPACES.get, pieces[1::2], pieces[1::2])
    spaced = "".join(pieces)
    return tuple(map(str.strip, spaced.replace("/", ""))) if USUAL_BOARD.fullmatch(spaced) else None


def _read_board(rows: Sequence[str], tiles: TileSet) -> tuple[str, ...]:
    if len(rows) != SIZE:
        raise PuzzleError("cgp", Say.board_rows(size=SIZE, count=len(rows)))
    board: list[str] = []
    for number, text in enumerate(rows, 1):
        row = _read_row(tiles.split(text))
        if len(row) > SIZE and len(joined := _read_row(tiles.split(text, greedy=True))) == SIZE:
            row = joined
        if len(row) != SIZE:
            raise PuzzleError("cgp", Say.row_squares(row=number, count=len(row), size=SIZE))
        if BLANK in row:
            raise PuzzleError("cgp", Say.blank_in_row(row=number))
        board += row
    return tuple(board)


def _read_row(tokens: list[str]) -> list[str]:
    row: list[str] = []
    for token in tokens:
        if token.isdecimal() and len(token) <= 4:
            row += [""] * int(token)
        else:
            row.append("" if token in GAPS else token)
    return row


def _write_row(row: Sequence[str]) -> str:
    return "".join(write(run) if filled else str(len(list(run))) for filled, run in groupby(row, bool))


def _scores(text: str, players: int) -> tuple[int, ...]:
    scores = text.split("/") if text else ["0"] * players
    if len(scores) != players or not all(map(SCORE.fullmatch, scores)):
        raise PuzzleError("cgp", Say.scores_unreadable(players=players, text=quoted(text)))
    return tuple(map(int, scores))


def _zeros(text: str) -> int:
    if not re.fullmatch("[0-9]{0,3}", text):
        raise PuzzleError("cgp", Say.scoreless_unreadable(text=quoted(text)))
    return int(text or 0)


def _operations(text: str) -> dict[str, str]:
    listed = (operation.split() for operation in text.split(";"))
    return {words[0]: " ".join(words[1:]) for words in listed if words}
