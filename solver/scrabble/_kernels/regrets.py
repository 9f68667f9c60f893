"""How far a move falls short of the best, for each rack that could have made it."""

import numpy as np

from solver.kernel import kernel, popcount
from solver.scrabble._kernels.best import NOTHING, best_on, update_spans
from solver.scrabble._kernels.board import ANY_FACE, set_out
from solver.scrabble._kernels.engine import CENTS, Engine
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble.rules import PLAYERS, most_exchanged
from solver.scrabble.tiles import RACK_SIZE

BY_EQUITY, BY_SCORE = range(2)


@kernel
def regrets(
    desks: np.ndarray,
    engine: Engine,
    squares: np.ndarray,
    off_board: np.ndarray,
    racks: np.ndarray,
    used: np.ndarray,
    score: int,
    exchanged: int,
) -> np.ndarray:
    """For each sorted rack, the points lost by equity and by score, in a move that `used` some of its slots.

    The slots of an exchange are not known, so `used` is given those that keep the best leave.
    """
    desk, rules, lost = desks[0], engine.rules, np.empty((len(racks), 2))
    set_out(desk.board, engine.cells, rules, squares, np.int64(ANY_FACE))
    update_spans(desk.board, rules, desk.spans, np.int64(0))
    desk.sees_board, bag, no_worths = False, -PLAYERS * RACK_SIZE, np.zeros(1 << RACK_SIZE)
    for count in off_board:
        bag += count
    for place in range(len(racks)):
        rack, unseen = racks[place], off_board.copy()
        for tile in rack:
            unseen[tile] -= 1
        worths = leave_worths(rack, unseen, bag, np.int64(PLAYERS), engine.weights, rules)
        most = NOTHING
        for slots in range(len(worths) if exchanged else 0):
            if popcount(slots) == exchanged and worths[slots] > most:
                used[place], most = slots, worths[slots]
        best_on(desk, desk.board, rack, worths, most_exchanged(bag, rules.exchange_limit), engine)
        lost[place, BY_EQUITY] = max(desk.equity / CENTS - score - worths[used[place]], 0)
        best_on(desk, desk.board, rack, no_worths, np.int64(0), engine)
        lost[place, BY_SCORE] = max(desk.equity / CENTS - score, 0)
    return lost
