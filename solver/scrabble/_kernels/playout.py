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
# A play, an exchange or a pass. Its equity is in hundredths.
CHOICE = np.dtype([("laid", np.int64), ("where", np.int64), ("equity", np.int64)])


@inline
def _choose(
    desk: Record, board: Record, game: Record, by_equity: bool, weights: np.ndarray, engine: Engine
) -> tuple[int, int, int]:
    slots, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
    held, bag = look(game, slots, unseen)
    rack, rules = slots[:held], engine.rules
    worths = (
        leave_worths(rack, unseen, bag, game.players, weights, rules) if by_equity else np.zeros(1 << held)
    )
    update_spans(board, rules, desk.spans, np.int64(1))
    return best_on(desk, board, rack, worths, most_exchanged(bag, rules.exchange_limit), engine)


@kernel
def play_out(
    desks: np.ndarray,
    engine: Engine,
    by_equity: np.ndarray,
    weights: tuple[np.ndarray, np.ndarray],
    history: np.ndarray,
    luck: np.ndarray,
    choices: np.ndarray,
) -> int:
    """Play `history[0]` to its end, with a record after each turn, and settle it. Returns the turns taken."""
    desk, rules, turn = desks[0], engine.rules, 0
    set_out(desk.board, engine.cells, rules, history[0].board, np.int64(ANY_FACE))
    while not is_over(history[turn], rules):
        history[turn + 1] = history[turn]
        game, choice = history[turn + 1], choices[turn]
        choice.laid, choice.where, choice.equity = _choose(
            desk, desk.board, game, by_equity[game.mover], weights[game.mover], engine
        )
        if choice.where != NOWHERE:
            lay(desk.board, engine.cells, rules, choice.laid, choice.where)
        play(game, rules, choice.laid, choice.where)
        draw(game, rules, luck[turn])
        turn += 1
    settle(history[turn], rules)
    return turn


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
        play(game, rules, candidate[0], candidate[1])
        draw(game, rules, luck[deal])
        kept[0], kept[1], laid, where, turns = candidate[2], 0, 0, NOWHERE, 0
        while not is_over(game, rules) and (turns < plies or not game.in_bag):
            if where != NOWHERE:
                lay(board, cells, rules, laid, where)
            laid, where, equity = _choose(desk, board, game, np.bool_(True), engine.weights, engine)
            kept[game.mover] = equity - CENTS * score_of(where)
            if not turns:
                outcome.reply_laid, outcome.reply_where = laid, where
            play(game, rules, laid, where)
            draw(game, rules, luck[deal])
            turns += 1
        if is_over(game, rules):
            settle(game, rules)
            kept[0] = kept[1] = game.in_bag = 0
        outcome.lead = CENTS * (game.scores[0] - game.scores[1]) + kept[0] - kept[1]
        outcome.bag, outcome.mover = game.in_bag, game.mover
