"""The rules of a turn and of the end, on a game that is one record. The tests hold them to `Game`."""

from typing import Any

import numpy as np

from solver.kernel import accessor, kernel, popcount
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.packing import NOWHERE, first_square, runs_down, score_of, slots_used, tile_laid
from solver.scrabble.rules import MAX_PLAYERS, SIZE, SQUARES
from solver.scrabble.tiles import EMPTY, RACK_SIZE

MAX_TILES = 512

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
        ("zero_turns", np.int64),  # Those that count towards a stall.
        ("turns_left", np.int64),  # The most that the game can still have.
    ],
    align=True,
)
GameRecord = Any  # One element of an array of GAME.


@accessor
def is_idle(score: int, is_pass: bool, only_passes: bool) -> bool:
    """Whether a turn counts towards a stall. Any other starts the count again."""
    return is_pass if only_passes else score == 0


@kernel
def play(game: GameRecord, rules: Record, laid: int, where: int) -> None:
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
    idle = is_idle(score_of(where), not slots_used(laid), rules.only_passes)
    game.zero_turns = game.zero_turns + 1 if idle else 0
    game.turns_left -= 1


@kernel
def _lay(game: GameRecord, laid: int, where: int) -> None:
    square = first_square(where)
    stride = SIZE if runs_down(where) else 1
    for back in range(popcount(slots_used(laid)) - 1, -1, -1):
        while game.board[square] != EMPTY:
            square += stride
        game.board[square] = tile_laid(laid, back)


@kernel
def draw(game: GameRecord, rules: Record, luck: np.ndarray) -> None:
    """End the mover's turn. `luck` has a number from 0 to 1 for each slot, to put exchanged tiles back by."""
    refill(game, game.mover)
    for slot in range(RACK_SIZE):
        if game.exchanged[slot] != EMPTY:
            place = int(luck[slot] * (game.in_bag + 1))
            game.bag[game.in_bag] = game.bag[place]
            game.bag[place] = game.exchanged[slot]
            game.in_bag += 1
            game.exchanged[slot] = EMPTY
    if rules.last_turns and not game.in_bag:
        game.turns_left = min(game.turns_left, game.players)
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
def _is_stalled(game: GameRecord, rules: Record) -> bool:
    if game.zero_turns < rules.idle_turns * game.players // 2:
        return False
    may_stall = not rules.needs_score
    for player in range(game.players):
        may_stall |= game.scores[player] != 0
    return may_stall


@kernel
def is_over(game: GameRecord, rules: Record) -> bool:
    went_out = not rules.last_turns and _who_is_out(game) >= 0
    return went_out or not game.turns_left or _is_stalled(game, rules)


@kernel
def settle(game: GameRecord, rules: Record) -> None:
    """Count the tiles left at the end, if the rules do."""
    if rules.last_turns:
        return
    out = _who_is_out(game)
    for player in range(game.players):
        points = 0
        for slot in range(RACK_SIZE):
            points += rules.values[game.racks[player, slot]]
        if out < 0:
            game.scores[player] -= points
        elif rules.doubles and game.players == 2:
            game.scores[out] += 2 * points
        else:
            game.scores[player] -= points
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
