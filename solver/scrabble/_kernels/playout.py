"""Many turns in one call: whole games of self-play, and the short ones of a simulation."""

import numpy as np

from solver.kernel import inline, kernel
from solver.scrabble._kernels.best import CENTS, best_on, update_spans
from solver.scrabble._kernels.board import ANY_FACE, BOARD, lay, set_out
from solver.scrabble._kernels.engine import Engine, Record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.packing import NOWHERE, score_of
from solver.scrabble._kernels.turns import GAME, draw, is_over, look, play, refill, settle
from solver.scrabble.rules import most_exchanged
from solver.scrabble.tiles import CODES, RACK_SIZE

# How a rollout ends. The lead is the first mover's, in hundredths, with what both players have kept.
OUTCOME = np.dtype(
    [
        ("lead", np.int64),
        ("bag", np.int64),  # Empty only if the game is over.
        ("mover", np.int64),
        ("reply_laid", np.int64),
        ("reply_where", np.int64),
    ]
)


@inline
def _choose(
    desk: Record, board: Record, game: Record, by_equity: bool, engine: Engine
) -> tuple[int, int, int]:
    slots, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
    held, bag = look(game, slots, unseen)
    rack, rules = slots[:held], engine.rules
    worths = leave_worths(rack, unseen, bag, engine.weights, rules) if by_equity else np.zeros(1 << held)
    update_spans(board, rules, desk.spans, np.int64(1))
    return best_on(desk, board, rack, worths, most_exchanged(bag, rules.exchange_limit), engine)


@kernel
def play_out(
    desks: np.ndarray,
    engine: Engine,
    by_equity: np.ndarray,
    history: np.ndarray,
    luck: np.ndarray,
    equities: np.ndarray,
) -> int:
    """Play on from `history[0]`, with a record after each turn. Returns the turns taken."""
    desk = desks[0]
    set_out(desk.board, engine.cells, engine.rules, history[0].board, np.int64(ANY_FACE))
    for turn in range(len(equities)):
        if is_over(history[turn]):
            return turn
        history[turn + 1] = history[turn]
        game = history[turn + 1]
        laid, where, equities[turn] = _choose(desk, desk.board, game, by_equity[game.mover], engine)
        if where != NOWHERE:
            lay(desk.board, engine.cells, engine.rules, laid, where)
        play(game, laid, where)
        draw(game, luck[turn])
    return len(equities)


@kernel
def roll_out(
    desks: np.ndarray,
    engine: Engine,
    deals: np.ndarray,
    luck: np.ndarray,
    candidate: tuple[int, int, int],
    plies: int,
    outcomes: np.ndarray,
) -> None:
    """Make a play, given with its leave's worth, in each deal of one position, and play on by equity.

    A game whose bag has emptied is played to its end.
    """
    if not len(deals):
        return
    desk, cells, rules = desks[0], engine.cells, engine.rules
    boards, games, kept = np.empty(2, BOARD), np.empty(1, GAME), np.empty(2, np.int64)
    set_out(boards[0], cells, rules, deals[0].board, np.int64(ANY_FACE))
    if candidate[1] != NOWHERE:
        lay(boards[0], cells, rules, candidate[0], candidate[1])
    update_spans(boards[0], rules, desk.spans, np.int64(0))
    for deal in range(len(deals)):
        boards[1], games[0] = boards[0], deals[deal]
        board, game, outcome = boards[1], games[0], outcomes[deal]
        refill(game, np.int64(1))
        play(game, candidate[0], candidate[1])
        draw(game, luck[deal])
        kept[0], kept[1], laid, where, turns = candidate[2], 0, 0, NOWHERE, 0
        while not is_over(game) and (turns < plies or not game.in_bag):
            if where != NOWHERE:
                lay(board, cells, rules, laid, where)
            laid, where, equity = _choose(desk, board, game, np.bool_(True), engine)
            kept[game.mover] = equity - CENTS * score_of(where)
            if not turns:
                outcome.reply_laid, outcome.reply_where = laid, where
            play(game, laid, where)
            draw(game, luck[deal])
            turns += 1
        if is_over(game):
            settle(game, rules)
            kept[0] = kept[1] = game.in_bag = 0
        outcome.lead = CENTS * (game.scores[0] - game.scores[1]) + kept[0] - kept[1]
        outcome.bag, outcome.mover = game.in_bag, game.mover
