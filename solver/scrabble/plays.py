"""A position's plays, ranked. They stay packed as the kernel wrote them until one is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import TypedDict, overload

import numpy as np

from solver.lexicon import BLANK
from solver.messages.scrabble import Say
from solver.scrabble._kernels import packing
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE
from solver.scrabble.appraisal import Appraisal
from solver.scrabble.placement import Placement, line_from
from solver.scrabble.position import Position
from solver.scrabble.rules import SIZE, Ruleset
from solver.scrabble.tiles import CODES, RACK_SIZE, TileSet, slots_holding, write

PASS = "-"
UNPACKED_AT_ONCE = 32


@dataclass(frozen=True)
class Play:
    """A placement, an exchange (`-ABC`) or a pass (`-`)."""

    notation: str
    score: int
    leave: str
    equity: float
    words: tuple[str, ...] = ()  # The main word first.
    laid: tuple[tuple[int, str], ...] = ()  # Each new tile after its square, numbered row by row from 0.
    start: int | None = None  # The main word's first square.
    down: bool = False

    @property
    def is_bingo(self) -> bool:
        return len(self.laid) == RACK_SIZE


class Suggestion(TypedDict):
    """A play in a job's result."""

    notation: str
    score: int
    leave: str
    equity: float
    words: list[str]
    laid: list[list[int | str]]  # Each new tile, after its square.


def suggestion(play: Play) -> Suggestion:
    return {
        "notation": play.notation,
        "score": play.score,
        "leave": play.leave,
        "equity": play.equity,
        "words": list(play.words),
        "laid": [[square, tile] for square, tile in play.laid],
    }


def pack(placement: Placement, score: int, used: int, tiles: TileSet) -> tuple[int, int]:
    laid = reduce(packing.with_tile, tiles.encode(tile for _square, tile in placement.laid), 0)
    where = packing.pack_where(placement.squares[0], placement.down, len(placement.squares), score)
    return packing.with_slots(laid, used), where


def covers(where: np.ndarray, square: np.ndarray | int) -> np.ndarray:
    """Whether the main word of a packed play lies on a square."""
    first, down = packing.first_square(where), packing.runs_down(where)
    rows, columns = square // SIZE - first // SIZE, square % SIZE - first % SIZE
    along, aside = np.where(down, rows, columns), np.where(down, columns, rows)
    return (aside == 0) & (along >= 0) & (along < packing.word_length(where))


@dataclass(frozen=True, eq=False)
class Turn:
    """A position as the kernels see it, and what the mover can tell of the bag."""

    position: Position
    rules: Ruleset
    cells: np.ndarray
    weights: np.ndarray
    network: np.ndarray
    board: np.ndarray
    rack: np.ndarray  # Sorted: a tile's place here is its slot.

    @cached_property
    def _off_board(self) -> np.ndarray:
        return self.rules.tiles.counts_without(self.board)

    @cached_property
    def _unseen(self) -> np.ndarray:
        return np.maximum(self._off_board - np.bincount(self.rack, minlength=CODES), 0)

    @property
    def unseen(self) -> dict[str, int]:
        """The tiles in the bag and on other racks."""
        tiles = self.rules.tiles
        return {tiles.in_hand(code): count for code, count in enumerate(self._unseen.tolist()) if count}

    @cached_property
    def bag(self) -> int:
        """Every rack is full while the bag has tiles, even if only part of one is known."""
        return max(0, int(self._unseen.sum()) + len(self.rack) - RACK_SIZE * len(self.position.racks))

    @cached_property
    def appraisal(self) -> Appraisal:
        knowledge, players = (self.rack, self._unseen, self.bag, self.position.lead), len(self.position.racks)
        return Appraisal(self.rules, self.cells, self.weights, self.network, self.board, knowledge, players)

    def _equity(self, laid: int, where: int) -> float:
        return float(self.appraisal.equities(np.array([[laid, where]]))[0])

    def worth_kept(self, play: Play) -> float:
        kept, worths = self.slots_of(self.rules.tiles.split(play.leave)), self.appraisal.worths
        return float(worths[len(worths) - 1 - kept])

    @property
    def most_exchanged(self) -> int:
        return self.rules.most_exchanged(self.bag)

    def exchanges(self) -> list[int]:
        """The slots of each different exchange."""
        repeats = sum(
            1 << slot for slot in range(1, len(self.rack)) if self.rack[slot] == self.rack[slot - 1]
        )
        choices = (used for used in range(1, 1 << len(self.rack)) if not used & repeats & ~(used << 1))
        return [used for used in choices if used.bit_count() <= self.most_exchanged]

    @cached_property
    def _held(self) -> list[str]:
        return [self.rules.tiles.in_hand(code) for code in self.rack.tolist()]

    def tiles_in(self, slots: int) -> list[str]:
        return [tile for slot, tile in enumerate(self._held) if slots >> slot & 1]

    def slots_of(self, tiles: Sequence[str]) -> int:
        """For tiles that the rack holds."""
        return slots_holding(self._held, tiles)

    def placing(self, placement: Placement, score: int, used: int, equity: float | None = None) -> Play:
        tiles, leave = self.rules.tiles, write(self.tiles_in(~used))
        equity = self._equity(*pack(placement, score, used, tiles)) if equity is None else equity
        words, start = placement.words(tiles), placement.squares[0]
        return Play(placement.notation, score, leave, equity, words, placement.laid, start, placement.down)

    def exchanging(self, used: int, equity: float | None = None) -> Play:
        equity = self._equity(packing.with_slots(0, used), NOWHERE) if equity is None else equity
        return Play("-" + write(self.tiles_in(used)), 0, write(self.tiles_in(~used)), equity)

    def pack(self, play: Play) -> tuple[int, int]:
        tiles = self.rules.tiles
        if not play.laid:
            return packing.with_slots(0, self.slots_of(tiles.split(play.notation[1:]))), NOWHERE
        used = self.slots_of([tiles.as_held(tile) for _square, tile in play.laid])
        return pack(Placement.of(self.position.board, play.laid, play.down), play.score, used, tiles)

    def unpack(self, laid: int, where: int, equity: float | None = None) -> Play:
        """Its equity is worked out unless it is given."""
        used = packing.slots_used(laid)
        if where == NOWHERE:
            return self.exchanging(used, equity)
        board, down = self.position.board, bool(packing.runs_down(where))
        squares = [square for square in line_from(packing.first_square(where), down) if not board[square]]
        codes = [packing.tile_laid(laid, back) for back in range(used.bit_count() - 1, -1, -1)]
        tiles = map(self.rules.tiles.on_board, codes)
        placement = Placement.of(board, list(zip(squares, tiles, strict=False)), down)
        return self.placing(placement, packing.score_of(where), used, equity)

    def surplus(self) -> list[str]:
        """A warning for each tile of which the position has more than the set."""
        tiles = self.rules.tiles
        held = [code for rack in self.position.racks for code in tiles.encode(rack)]
        left = self._off_board - np.bincount(np.array(held, np.int64), minlength=CODES)
        counts = {tiles.in_hand(code): -int(left[code]) for code in np.flatnonzero(left < 0).tolist()}
        return [
            _too_many(tile, extra, tiles.counts[tile]) for tile, extra in counts.items() if tiles.is_known
        ]


class Plays(Sequence[Play]):
    def __init__(self, turn: Turn, packed: np.ndarray, equities: np.ndarray | None = None) -> None:
        self.turn, self.packed, self._equities = turn, packed, equities

    def __len__(self) -> int:
        return len(self.packed)

    @overload
    def __getitem__(self, index: int) -> Play: ...
    @overload
    def __getitem__(self, index: slice) -> list[Play]: ...
    def __getitem__(self, index: int | slice) -> Play | list[Play]:
        if not isinstance(index, slice):
            return self.only([index])[:][0]
        some = self.only(index)
        plays = zip(some.packed.tolist(), some.equities.tolist(), strict=True)
        return [self.turn.unpack(laid, where, equity) for (laid, where), equity in plays]

    def __iter__(self) -> Iterator[Play]:
        for start in range(0, len(self), UNPACKED_AT_ONCE):
            yield from self[start : start + UNPACKED_AT_ONCE]

    def only(self, chosen: np.ndarray | slice | list[int]) -> "Plays":
        equities = None if self._equities is None else self._equities[chosen]
        return Plays(self.turn, np.ascontiguousarray(self.packed[chosen]), equities)

    def joined(self, other: "Plays") -> "Plays":
        packed, equities = np.concatenate([self.packed, other.packed]), np.r_[self.equities, other.equities]
        return Plays(self.turn, packed, equities)

    @property
    def scores(self) -> np.ndarray:
        return packing.score_of(self.packed[:, WHERE])

    @property
    def equities(self) -> np.ndarray:
        if self._equities is None:
            self._equities = self.turn.appraisal.equities(self.packed)
        return self._equities

    def by_equity(self, *, exchanges: bool = True) -> "Plays":
        """Best equity first, with the exchanges that the bag allows among them."""
        slots = np.array(self.turn.exchanges() if exchanges else [], np.int64)
        swaps = np.column_stack([packing.with_slots(0, slots), np.full_like(slots, NOWHERE)])
        both = self.joined(Plays(self.turn, swaps))
        by_place, by_tiles = packing.precedence(both.packed[:, LAID], both.packed[:, WHERE])
        return both.only(np.lexsort([by_tiles, by_place, both.equities])[::-1])

    def through(self, square: int) -> "Plays":
        """Those whose main word covers the square."""
        return self.only(covers(self.packed[:, WHERE], square))

    def bingos(self) -> "Plays":
        all_seven = packing.slots_used(self.packed[:, LAID]) == (1 << RACK_SIZE) - 1
        return self.only(all_seven & (self.packed[:, WHERE] != NOWHERE))

    def rank_by_score(self, play: Play) -> int:
        """One more than the number of plays that beat it, so that equal plays share a rank."""
        return 1 + int((self.scores > play.score).sum())

    def rank_by_equity(self, play: Play) -> int:
        return 1 + int((self.equities > play.equity).sum())


def _too_many(tile: str, extra: int, most: int) -> str:
    if tile == BLANK:
        return Say.surplus_blanks(count=most + extra, most=most)
    return Say.surplus_tiles(count=most + extra, tile=tile, most=most)
