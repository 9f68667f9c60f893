"""A score sheet's lines, played out in turn on the game state."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from solver.errors import PuzzleError
from solver.scrabble._kernels.packing import NOWHERE
from solver.scrabble.gcg import TURNS, Kind, kind_of
from solver.scrabble.placement import FIELD, Placement, read_placement
from solver.scrabble.position import Position, read_rack
from solver.scrabble.replay import position_in
from solver.scrabble.rules import Ruleset
from solver.scrabble.state import Choice, GameState
from solver.scrabble.tiles import RACK_SIZE, write

Rack = tuple[str, ...]
# An exchange leaves as many tiles in each place as a pass does.
NOTHING_LAID = Choice(0, NOWHERE)


@dataclass(frozen=True)
class Line:
    """What is stored of a turn, or of anything else that changes the board or a score."""

    seat: int
    action: str  # As GCG writes it, or "=" and a position.
    rack: str = ""  # Before it, as far as it is known.
    score: int | None = None  # None for what the rules give.
    note: str = ""

    @property
    def kind(self) -> Kind:
        return kind_of(self.action)


@dataclass(frozen=True)
class Row:
    """A line, and what it came to."""

    line: Line
    score: int
    totals: tuple[int, ...]  # After it, by seat.
    board: tuple[str, ...]  # After it.
    rack: Rack = ()  # With the tiles that it used, even if the line has no rack.
    used: Rack = ()
    placement: Placement | None = None
    withdrawn: bool = False

    @property
    def notation(self) -> str:
        return self.placement.notation if self.placement else self.line.action

    @property
    def leave(self) -> Rack:
        """What is known to be left. Nothing is, once unnamed tiles have been exchanged."""
        unnamed = self.line.kind == Kind.EXCHANGE and not self.used
        return () if unnamed else tuple((Counter(self.rack) - Counter(self.used)).elements())

    @property
    def exchanged(self) -> int:
        """How many tiles were."""
        return len(self.used) or int(self.line.action[1:] or 0)


class Course:
    def __init__(self, rules: Ruleset, players: int) -> None:
        self.rules, self.players = rules, players
        self.rows: list[Row] = []
        self.mover = 0
        self._go_on_from(Position(racks=((),) * players, scores=(0,) * players))

    def _go_on_from(self, position: Position) -> None:
        # Only the number of tiles drawn matters, so any shuffle will do.
        self._state = GameState(self.rules, position, np.random.default_rng(0))
        self.board, self.totals, self.operations = position.board, list(position.scores), position.operations
        self.gone_out: int | None = None
        self._turns_without_a_bag = 0
        self._turns: list[tuple[Kind, int]] = []  # Since then, each with the score that stood.

    @property
    def bag(self) -> int:
        return self._state.bag

    @property
    def zero_turns(self) -> int:
        return next((back for back, turn in enumerate(self._turns[::-1]) if turn[1]), len(self._turns))

    @property
    def is_played_out(self) -> bool:
        if self.rules.finish.last_turns and self.rules.tiles.is_known:
            return self._turns_without_a_bag >= self.players
        return self.gone_out is not None

    @property
    def is_stalled(self) -> bool:
        """The limits are for two players, and more get as many turns each."""
        finish = self.rules.finish
        needed = finish.idle_turns * self.players // 2
        passed = all(kind == Kind.PASS for kind, _score in self._turns[-needed:])
        counts = (passed or not finish.only_passes) and (any(self.totals) or not finish.needs_score)
        return self.zero_turns >= (needed if counts else 6 * self.players // 2)

    def follow(self, line: Line) -> None:
        row = Row(line, line.score or 0, (), (), self._tiles(line.rack, "rack", "The rack"))
        if line.kind in TURNS:
            row = self._take_turn(row)
        elif line.kind == Kind.WITHDRAWAL:
            row = self._withdraw(row)
        elif line.kind == Kind.POSITION:
            self._go_on_from(position_in(line.action, self.rules.tiles, self.players))
        self.totals[line.seat] += row.score
        self.rows.append(replace(row, totals=tuple(self.totals), board=self.board))

    def _take_turn(self, row: Row) -> Row:
        seat, state = row.line.seat, self._state
        row = self._read_play(row) if row.line.kind == Kind.PLAY else self._read_exchange(row)
        row = replace(row, rack=self._whole_rack(row))
        self._turns_without_a_bag += not self.bag
        state.give_turn(seat, row.rack)
        state.play(state.placing(row.placement, 0) if row.placement else NOTHING_LAID)
        state.draw()
        self.board = row.placement.board if row.placement else self.board
        self.mover = state.mover
        self.gone_out = seat if self.rules.tiles.is_known and not state.rack_of(seat) else None
        self._turns.append((row.line.kind, row.score))
        return row

    def _read_play(self, row: Row) -> Row:
        placement = read_placement(row.line.action, self.board, self.rules.tiles)
        placement.require_connected()
        score = placement.score(self.rules) if row.line.score is None else row.line.score
        return replace(row, placement=placement, score=score, used=placement.held(self.rules.tiles))

    def _read_exchange(self, row: Row) -> Row:
        """A pass is an exchange of nothing."""
        named = row.line.action[1:]
        if not named.isdecimal():
            return replace(row, used=self._tiles(named, FIELD, "The exchange"))
        if named not in map(str, range(1, RACK_SIZE + 1)):
            raise PuzzleError(FIELD, f"An exchange is of 1 to {RACK_SIZE} tiles.")
        return row

    def _whole_rack(self, row: Row) -> Rack:
        missing = tuple((Counter(row.used) - Counter(row.rack)).elements())
        if len(row.rack + missing) > RACK_SIZE:
            raise PuzzleError(FIELD, f"The rack {write(row.rack)} lacks {write(missing)}.")
        return self.rules.tiles.sorted(row.rack + missing)

    def _withdraw(self, row: Row) -> Row:
        if not (self.rows and self.rows[-1].placement and self.rows[-1].line.seat == row.line.seat):
            raise PuzzleError(FIELD, "Only the play just made can be challenged off.")
        played = self.rows[-1] = replace(self.rows[-1], withdrawn=True)
        self._state.unplay()
        self.board, self.gone_out = self._state.position().board, None
        self._turns[-1] = (Kind.PASS, 0)
        return replace(row, rack=played.rack, score=-played.score)

    def _tiles(self, text: str, field: str, where: str) -> Rack:
        tiles = read_rack(text, self.rules.tiles, field)
        self.rules.tiles.require(tiles, field, where, in_hand=True)
        return tiles
