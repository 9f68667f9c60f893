"""The rules of a turn, on a game that is one record. To take a turn back, restore a copy of the record."""

from typing import Any

import numpy as np

from solver.kernel import kernel, popcount
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.packing import NOWHERE, first_square, runs_down, score_of, slots_used, tile_laid
from solver.scrabble.rules import MAX_PLAYERS, SIZE, SQUARES
from solver.scrabble.tiles import EMPTY, RACK_SIZE

MAX_TILES = 512
MAX_ZERO_TURNS = 6

GAME = np.dtype(
    [
        ("board", np.uint8, SQUARES),
        ("racks", np.uint8, (MAX_PLAYERS, RACK_SIZE)),  # Each is sorted, so its empty slots come last.
        ("exchanged", np.uint8, RACK_SIZE),  # By slot. They wait here until the mover has drawn.
        ("bag", np.uint8, MAX_TILES),  # Tiles are drawn from its end.
        ("in_bag", np.int64),
        ("players", np.int64),
        ("mover", np.int64),
        ("scores", np.int64, MAX_PLAYERS),
        ("zero_turns", np.int64),
    ],
    align=True,
)
GameRecord = Any  # One element of an array of GAME.


@kernel
def play(game: GameRecord, laid: int, where: int) -> None:
    """Make the mover's play, exchange or pass."""
    rack = game.racks[game.mover]
    for slot in range(RACK_SIZE):
        used = slots_used(laid) >> slot & 1
        game.exchanged[slot] = rack[slot] if used and where == NOWHERE else EMPTY
        if used:
            rack[slot] = EMPTY
    if where != NOWHERE:
        _lay(game, laid, where)
    game.scores[game.mover] += score_of(where)
    game.zero_turns = 0 if score_of(where) else game.zero_turns + 1


@kernel
def _lay(game: GameRecord, laid: int, where: int) -> None:
    square = first_square(where)
    stride = SIZE if runs_down(where) else 1
    for back in range(popcount(slots_used(laid)) - 1, -1, -1):
        while game.board[square] != EMPTY:
            square += stride
        game.board[square] = tile_laid(laid, back)


@kernel
def draw(game: GameRecord, luck: np.ndarray) -> None:
    """End the mover's turn. `luck` has a number from 0 to 1 for each slot, to put exchanged tiles back by."""
    refill(game, game.mover)
    for slot in range(RACK_SIZE):
        if game.exchanged[slot] != EMPTY:
            place = int(luck[slot] * (game.in_bag + 1))
            game.bag[game.in_bag] = game.bag[place]
            game.bag[place] = game.exchanged[slot]
            game.in_bag += 1
            game.exchanged[slot] = EMPTY
    game.mover = (game.mover + 1) % game.players


@kernel
def refill(game: GameRecord, player: int) -> None:
    """Draw into the empty slots, and sort the rack."""
    rack = game.racks[player]
    for slot in range(RACK_SIZE):
        if rack[slot] == EMPTY and game.in_bag:
            game.in_bag -= 1
            rack[slot] = game.bag[game.in_bag]
        for at in range(slot, 0, -1):
            if rack[at] < rack[at - 1]:
                rack[at], rack[at - 1] = rack[at - 1], rack[at]


@kernel
def _who_is_out(game: GameRecord) -> int:
    """The player with no tile left, or -1."""
    for player in range(game.players):
        if game.racks[player, 0] == EMPTY:
            return player
    return -1


@kernel
def is_over(game: GameRecord) -> bool:
    return game.zero_turns >= MAX_ZERO_TURNS or _who_is_out(game) >= 0


@kernel
def settle(game: GameRecord, rules: Record) -> None:
    """Each player loses the points on their rack, and one who has gone out gains them."""
    out = _who_is_out(game)
    for player in range(game.players):
        for slot in range(RACK_SIZE):
            points = rules.values[game.racks[player, slot]]
            game.scores[player] -= points
            if out >= 0:
                game.scores[out] += points


@kernel
def look(game: GameRecord, rack: np.ndarray, unseen: np.ndarray) -> tuple[int, int]:
    """Copy the mover's rack, and count the other tiles by code. Returns the sizes of the rack and the bag."""
    held = 0
    for place in range(game.in_bag):
        unseen[game.bag[place]] += 1
    for player in range(game.players):
        for slot in range(RACK_SIZE):
            tile = game.racks[player, slot]
            if tile != EMPTY and player == game.mover:
                rack[held] = tile
                held += 1
            elif tile != EMPTY:
                unseen[tile] += 1
    return held, game.in_bag
