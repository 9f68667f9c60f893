"""`Solver`: what an endgame is worth, by ever deeper searches that share one table."""

import base64
import math
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels import endgame
from solver.scrabble._kernels.board import ANY_FACE, BOARD
from solver.scrabble._kernels.transpositions import INFINITY, POSITION, restore
from solver.scrabble.deals import undealt
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.plays import Play
from solver.scrabble.position import Position
from solver.scrabble.tiles import BLANK_BIT

TABLE_ENTRIES = 1 << 20
ENTRIES_SAVED = 20_000
DEPTH_STEP = 4
ANY_DEPTH = 1000  # No line can use this up.
NODES_BETWEEN_CLOCKS = 200


@dataclass(frozen=True)
class Finding:
    """What the mover gains from here to the end, and by which play, as far as the search has gone."""

    value: int = 0
    depth: int = -DEPTH_STEP
    proven: bool = False
    laid: int = 0
    where: int = 0
    tag: int = 0


@dataclass(frozen=True)
class Limit:
    nodes: int = 1 << 62  # Unlike time, these end a search at the same point on every machine.
    deadline: float = math.inf  # By `time.monotonic`.

    def share(self, fraction: float) -> "Limit":
        """Of the time that is left."""
        now = time.monotonic()
        return Limit(self.nodes, now + (self.deadline - now) * fraction)


class _LimitError(Exception):
    pass


class Solver:
    """For endgames under one outlook's rules. Its methods are about the position that it was last set to."""

    def __init__(self, outlook: Outlook, entries: int = TABLE_ENTRIES) -> None:
        self._finder, self._engine = outlook.finder, outlook.engine
        self._searches = np.zeros(1, endgame.SEARCH)
        self._boards = np.empty(endgame.MOST_TURNS, BOARD)
        self._table = np.zeros(entries, POSITION)
        self._search = self._searches[0]
        self._first = self._search["turns"][0]
        # With the same faces for every position, a line that two of them share is listed only once.
        position = outlook.position
        codes = set(outlook.turn.rules.tiles.encode([*outlook.hidden, *position.rack, *position.racks[1]]))
        self._wanted = ANY_FACE if BLANK_BIT in codes else sum(1 << code for code in codes)

    def set_to(self, position: Position, barred: Sequence[int] = (), *, passed: bool = False) -> None:
        """The position shows both racks. `barred` has the tags of first plays to leave out.

        If the other player has `passed` in the line being searched, a pass ends the game.
        """
        self._turn = self._finder.turn(position)
        self._search["barred"] = [*barred, *[0] * (endgame.MOST_BARRED - len(barred))]
        self.set_to_game(undealt(self._turn.rules, position), passed=passed)

    def set_to_game(self, games: np.ndarray, *, passed: bool = False) -> None:
        """To the first of them. This is quicker, but leaves `play_of` nothing to go by."""
        endgame.set_up(self._searches, self._boards, games, passed, self._wanted, self._engine)

    @property
    def nodes(self) -> int:
        """How many positions have been searched since this one was set."""
        return int(self._search["nodes"])

    def play_of(self, found: Finding) -> Play:
        return self._turn.unpack(found.laid, found.where)

    def deepen(self, found: Finding, limit: Limit) -> Finding:
        """Search on until the value is proven or the limit is met. The first depth is always finished."""
        with suppress(_LimitError):
            while not found.proven:
                for better in self._narrow(found, limit if found.depth >= 0 else Limit()):
                    found = better
        return found

    def reach(self, value: int) -> Finding:
        """A play that gains at least the value, which the mover is known to be able to gain."""
        self._test(value, ANY_DEPTH, Limit())
        return self._with_play(Finding(value, ANY_DEPTH, proven=True))

    def bound(self, goal: int, limit: Limit) -> tuple[int, bool]:
        """As much as the mover can gain if that is the goal or more, or else the most, and if it is proven.

        The first depth is always finished.
        """
        depth = 0
        bound, sure = self._test(goal, depth, Limit())
        with suppress(_LimitError):
            while not sure:
                depth += DEPTH_STEP
                bound, sure = self._test(goal, depth, limit)
        return bound, sure

    def _narrow(self, found: Finding, limit: Limit) -> Iterator[Finding]:
        """Close in on the value at the next depth, from the last one's. Yields each better finding."""
        depth, low, high = found.depth + DEPTH_STEP, -INFINITY, INFINITY
        goal, stride, low_is_sure, high_is_sure = found.value, 0, False, False
        while low < high:
            bound, sure = self._test(goal, depth, limit)
            if bound >= goal:
                low, low_is_sure, goal = bound, sure, bound + 1 + stride
                found = self._with_play(replace(found, value=bound))
                yield found
            else:
                high, high_is_sure, goal = bound, sure, bound - stride
            stride += 1
            goal = goal if low < goal <= high else (low + high + 1) // 2
        yield replace(found, depth=depth, proven=low_is_sure and high_is_sure)

    def _test(self, goal: int, depth: int, limit: Limit) -> tuple[int, bool]:
        """A bound that says whether the mover can gain the goal, and whether that is proven."""
        self._search["ply"], self._first["goal"], self._first["depth"] = -1, goal, depth
        while (nodes := self.nodes) < limit.nodes and time.monotonic() < limit.deadline:
            last_node = min(nodes + NODES_BETWEEN_CLOCKS, limit.nodes)
            state = endgame.go_on(self._searches, self._boards, self._table, last_node, self._engine)
            if state == endgame.ANSWERED:
                return int(self._first["best"]), bool(self._first["sure"])
            if state == endgame.CROWDED:
                raise PuzzleError("cgp", Say.too_many_to_search())
        raise _LimitError

    def _with_play(self, found: Finding) -> Finding:
        first = self._first
        return replace(found, laid=int(first["laid"]), where=int(first["where"]), tag=int(first["tag"]))

    def saved_table(self) -> str:
        """The entries that took most work, as text that another process can carry on from."""
        entries = self._table[self._table["key"] != 0]
        dearest = entries[np.argsort(entries["work"], kind="stable")[-ENTRIES_SAVED:]]
        return base64.b64encode(zlib.compress(dearest.tobytes(), 1)).decode()

    def load_table(self, saved: str) -> None:
        restore(self._table, np.frombuffer(zlib.decompress(base64.b64decode(saved)), POSITION))
