"""The kernel that plays a whole game."""

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.scrabble.equity import CODES, leave_worths
from solver.scrabble.generator import DOWN_SHIFT, LAID, NO_ROOM, SCORE_SHIFT, USED_SHIFT, WHERE, generate
from solver.scrabble.rules import SIZE, SQUARES
from solver.scrabble.tiles import BLANK_BIT, EMPTY, RACK_SIZE

MAX_ZERO_TURNS = 6
# A row of a game's log is the board before a turn, both racks padded with EMPTY, then these.
RACKS = SQUARES
SCORES, ZERO_TURNS, BAG, EQUITY = (RACKS + 2 * RACK_SIZE + offset for offset in (0, 2, 3, 4))
LOG_WIDTH = EQUITY + 1
EQUITY_UNIT = 100


@inline
def _refill(rack: np.ndarray, bag: np.ndarray, left: int) -> int:
    """Draw into the empty slots, and sort the rack. Returns how many tiles the bag has left."""
    for slot in range(RACK_SIZE):
        if rack[slot] == EMPTY and left:
            left -= 1
            rack[slot] = bag[left]
        for i in range(slot, 0, -1):
            if rack[i] < rack[i - 1]:
                rack[i], rack[i - 1] = rack[i - 1], rack[i]
    return left


@inline
def _lay(board: np.ndarray, laid: int, where: int) -> None:
    square, stride = where & 0xFF, SIZE if where >> DOWN_SHIFT & 1 else 1
    for i in range(popcount(laid >> USED_SHIFT) - 1, -1, -1):
        while board[square] != EMPTY:
            square += stride
        board[square] = laid >> 8 * i & 0xFF


@inline
def _choose(plays: np.ndarray, found: int, worths: np.ndarray, most_exchanged: int) -> tuple[int, int, float]:
    """The best play or exchange as LAID, WHERE and equity; or else a pass."""
    laid, where, best = 0, 0, -np.inf
    for play in range(found):
        equity = (plays[play, WHERE] >> SCORE_SHIFT) + worths[plays[play, LAID] >> USED_SHIFT]
        if equity > best:
            laid, where, best = plays[play, LAID], plays[play, WHERE], equity
    for used in range(len(worths) - 1, 0, -1):
        if worths[used] > best and popcount(used) <= most_exchanged:
            laid, where, best = used << USED_SHIFT, 0, worths[used]
    return laid, where, best if laid else worths[0]


@kernel
def play_game(
    cells: np.ndarray,
    rules: tuple[np.ndarray, np.ndarray, int, bool],
    weights: np.ndarray,
    manner: tuple[int, int],
    start: tuple[np.ndarray, np.ndarray, np.ndarray],
    log: np.ndarray,
    paths: np.ndarray,
    plays: np.ndarray,
) -> int:
    """Play from a board and a shuffled bag until the game ends or the log is full. Returns the turns taken.

    `manner` is the exchange limit, and a bit for each player who goes by equity. `start` ends with random
    numbers that put exchanged tiles back. The log's row after the last turn has the final scores.
    """
    exchange_limit, by_equity = manner
    board, bag, chance = start[0].copy(), start[1].copy(), start[2]
    racks, scores = np.full((2, RACK_SIZE), EMPTY, np.uint8), np.zeros(2, np.int64)
    left, zeros, turns, held, values = len(bag), 0, 0, RACK_SIZE, rules[1]
    for player in range(2):
        left = _refill(racks[player], bag, left)
    while turns < len(log) - 1 and zeros < MAX_ZERO_TURNS and held:
        player, row = turns & 1, log[turns]
        rack, unseen, held = racks[player], np.zeros(CODES, np.int64), 0
        for i in range(SQUARES):
            row[i] = board[i]
        for slot in range(RACK_SIZE):
            other = racks[1 - player, slot]
            row[RACKS + slot], row[RACKS + RACK_SIZE + slot] = rack[slot], other
            held += rack[slot] != EMPTY
            unseen[min(other, BLANK_BIT)] += other != EMPTY
        for i in range(left):
            unseen[bag[i]] += 1
        found = generate(cells, board, rack[:held], rules, paths, plays)
        if found == NO_ROOM:
            return NO_ROOM
        worths = leave_worths(rack[:held], unseen, left, weights, values)
        for used in range(len(worths)):
            worths[used] *= by_equity >> player & 1
        laid, where, equity = _choose(plays, found, worths, left if left >= exchange_limit else 0)
        row[SCORES], row[SCORES + 1], row[ZERO_TURNS] = scores[player], scores[1 - player], zeros
        row[BAG], row[EQUITY] = left, equity * EQUITY_UNIT
        for slot in range(RACK_SIZE):
            if laid >> USED_SHIFT + slot & 1:
                rack[slot] = EMPTY
        left = _refill(rack, bag, left)
        if where:
            _lay(board, laid, where)
        for slot in range(0 if where else RACK_SIZE):
            if laid >> USED_SHIFT + slot & 1:
                place = int(chance[turns, slot] * (left + 1))
                bag[left] = bag[place]
                bag[place], left = row[RACKS + slot], left + 1
        scores[player] += where >> SCORE_SHIFT
        zeros, turns, held = 0 if where >> SCORE_SHIFT else zeros + 1, turns + 1, rack[0] != EMPTY
    for player in range(2):
        for tile in racks[player]:
            scores[player] -= values[tile]
            scores[1 - player] += 0 if held else values[tile]
    log[turns, SCORES], log[turns, SCORES + 1] = scores[0], scores[1]
    return turns
