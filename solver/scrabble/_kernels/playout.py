"""Many turns in one call, for the engine's own players. A call for each step takes a third longer."""

from typing import NamedTuple

import numpy as np

from solver.kernel import kernel
from solver.scrabble._kernels.generator import NO_ROOM, Scoring, generate
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.ranking import best_of
from solver.scrabble._kernels.turns import draw, is_over, look, play
from solver.scrabble.rules import most_exchanged
from solver.scrabble.tiles import CODES, RACK_SIZE


class Engine(NamedTuple):
    cells: np.ndarray
    scoring: Scoring
    weights: np.ndarray
    exchange_limit: int
    by_equity: np.ndarray  # For each seat, whether it counts what the tiles kept are worth.


@kernel
def play_out(
    engine: Engine,
    history: np.ndarray,
    luck: np.ndarray,
    equities: np.ndarray,
    paths: np.ndarray,
    plays: np.ndarray,
) -> int:
    """Play on from `history[0]`, with a record after each turn. Returns the turns taken, or NO_ROOM."""
    for turn in range(len(equities)):
        if is_over(history[turn]):
            return turn
        history[turn + 1] = history[turn]
        game = history[turn + 1]
        slots, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
        held, bag = look(game, slots, unseen)
        rack = slots[:held]
        found = generate(engine.cells, np.ascontiguousarray(game.board), rack, engine.scoring, paths, plays)
        if found == NO_ROOM:
            return NO_ROOM
        if engine.by_equity[game.mover]:
            worths = leave_worths(rack, unseen, bag, engine.weights, engine.scoring.values)
        else:
            worths = np.zeros(1 << held)
        exchangeable = most_exchanged(bag, engine.exchange_limit)
        laid, where, equities[turn] = best_of(plays, found, worths, exchangeable)
        play(game, laid, where)
        draw(game, luck[turn])
    return len(equities)
