"""How far a move falls short of the best, for each rack that could have made it."""

import numpy as np

from solver.kernel import kernel, popcount
from solver.scrabble._kernels.best import best_on, update_spans
from solver.scrabble._kernels.board import ANY_FACE, set_out
from solver.scrabble._kernels.engine import CENTS, Engine
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble.rules import PLAYERS, most_exchanged
from solver.scrabble.tiles import RACK_SIZE

# What a move loses by equity; by equity among the short plays, which are easy to find; by score among those;
# and what its leave is worth.
EQUITY_LOST, SHORT_EQUITY_LOST, SHORT_SCORE_LOST, WORTH_KEPT = range(4)
SHORT_PLAY = 4  # Or as long as the move itself.
OUT_OF_REACH = -10_000.0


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
    """For each sorted rack, those figures of a move that `used` some of its slots.

    The slots of an exchange are not known, so `used` is given those that keep the best leave.
    """
    desk, rules, lost = desks[0], engine.rules, np.empty((len(racks), 4))
    set_out(desk.board, engine.cells, rules, squares, np.int64(ANY_FACE))
    update_spans(desk.board, rules, desk.spans)
    desk.sees_board, bag = False, -PLAYERS * RACK_SIZE
    for count in off_board:
        bag += count
    for place in range(len(racks)):
        rack, unseen = racks[place], off_board.copy()
        for tile in rack:
            unseen[tile] -= 1
        worths = leave_worths(rack, unseen, bag, np.int64(PLAYERS), engine.weights, rules)
        most = OUT_OF_REACH
        for slots in range(len(worths) if exchanged else 0):
            if popcount(slots) == exchanged and worths[slots] > most:
                used[place], most = slots, worths[slots]
        kept = lost[place, WORTH_KEPT] = worths[used[place]]
        for figure in range(WORTH_KEPT):
            # Each search is for a player who cares for less than the one before.
            for slots in range(len(worths) if figure else 0):
                is_short = popcount(slots) <= max(SHORT_PLAY, popcount(used[place]))
                worths[slots] = worths[slots] * (figure == SHORT_EQUITY_LOST) if is_short else OUT_OF_REACH
            exchangeable = most_exchanged(bag, rules.exchange_limit) * (figure == EQUITY_LOST)
            best_on(desk, desk.board, rack, worths, exchangeable, engine)
            lost[place, figure] = max(desk.equity / CENTS - score - kept * (figure != SHORT_SCORE_LOST), 0)
    return lost
