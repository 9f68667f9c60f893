"""The engine against itself, from seeded bags."""

from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.scrabble.equity import CODES
from solver.scrabble.finder import PlayFinder, kernel_rules
from solver.scrabble.gameloop import EQUITY, EQUITY_UNIT, LOG_WIDTH, RACKS, SCORES, ZERO_TURNS, play_game
from solver.scrabble.position import Position
from solver.scrabble.rules import SQUARES
from solver.scrabble.tiles import EMPTY, RACK_SIZE
from solver.scrabble.workspace import with_room

MAX_TURNS = 120


@dataclass(frozen=True, eq=False)
class Game:
    finder: PlayFinder
    log: np.ndarray  # A row for each turn.
    final_scores: tuple[int, int]  # The first player's first.

    def positions(self) -> list[Position]:
        """The position before each turn, with both racks."""
        return [self._position(row) for row in self.log.tolist()]

    def _position(self, row: list[int]) -> Position:
        tiles = self.finder.rules.tiles
        racks = (row[start : start + RACK_SIZE] for start in (RACKS, RACKS + RACK_SIZE))
        return Position(
            tuple(map(tiles.on_board, row[:SQUARES])),
            tuple(tuple(tiles.in_hand(code) for code in rack if code != EMPTY) for rack in racks),
            (row[SCORES], row[SCORES + 1]),
            row[ZERO_TURNS],
        )


def self_play(finder: PlayFinder, seed: int, by_equity: tuple[bool, bool] = (True, True)) -> Game:
    """One game; the same seed gives the same bag. A player goes by equity, or else by the highest score."""
    log = _run(finder, np.full(SQUARES, EMPTY, np.uint8), np.random.default_rng(seed), by_equity, MAX_TURNS)
    return Game(finder, log[:-1], (int(log[-1, SCORES]), int(log[-1, SCORES + 1])))


def try_random_rack(
    finder: PlayFinder, board: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, float]:
    """The codes of a rack drawn from a full bag, and the equity of its best play on the board."""
    row = _run(finder, board, random, (True, True), 1)[0]
    return row[RACKS : RACKS + RACK_SIZE], row[EQUITY] / EQUITY_UNIT


def _run(
    finder: PlayFinder,
    board: np.ndarray,
    random: np.random.Generator,
    by_equity: tuple[bool, bool],
    turns: int,
) -> np.ndarray:
    rules = finder.rules
    if not rules.tiles.is_known:
        raise PuzzleError("dictionary", "This dictionary's language has no tile set to play games with.")
    bag = random.permutation(np.arange(CODES, dtype=np.uint8).repeat(rules.tiles.count_table))
    start, log = (board, bag, random.random((turns, RACK_SIZE))), np.empty((turns + 1, LOG_WIDTH), np.int64)
    manner = (rules.exchange_limit, by_equity[0] | by_equity[1] << 1)
    taken, _ = with_room(play_game, finder.cells, kernel_rules(rules), finder.weights, manner, start, log)
    return log[: taken + 1]
