"""Many turns in one call: whole games of self-play, and the short ones of a simulation.

For speed, their players go by the score and the leave alone. Board sense judges where a rollout stops.
"""

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.scrabble._kernels.best import best_on, heed_board, update_spans
from solver.scrabble._kernels.board import ANY_FACE, BOARD, lay, set_out
from solver.scrabble._kernels.engine import CENTS, Engine, Record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE, slots_used
from solver.scrabble._kernels.sense import Knowledge, take_stock, value_after
from solver.scrabble._kernels.turns import GAME, draw, is_over, look, play, refill, settle
from solver.scrabble.rules import most_exchanged
from solver.scrabble.tiles import CODES, RACK_SIZE

# How a rollout ends. The lead is the first mover's, in hundredths, with what both players can expect to add.
OUTCOME = np.dtype(
    [
        ("lead", np.int64),
        ("bag", np.int64),  # Empty only if the game is over.
        ("mover", np.int64),
        ("reply_laid", np.int64),
        ("reply_where", np.int64),
    ]
)
# A play, an exchange or a pass, with its leave's worth in hundredths.
CHOICE = np.dtype([("laid", np.int64), ("where", np.int64), ("kept", np.int64)])
NO_ENDGAMES = np.empty((0, 0), GAME)
KEPT = 2  # The column for that worth in an array of plays.


@inline
def _knowledge(game: Record) -> Knowledge:
    slots, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
    held, bag = look(game, slots, unseen)
    return slots[:held], unseen, bag, game.scores[game.mover] - game.scores[1 - game.mover]


@inline
def _choose(
    desk: Record, board: Record, game: Record, weights: np.ndarray, sees_board: bool, engine: Engine
) -> tuple[int, int, int]:
    """The mover's CHOICE."""
    knowledge, rules = _knowledge(game), engine.rules
    rack, unseen, bag, _lead = knowledge
    worths = leave_worths(rack, unseen, bag, game.players, weights, rules)
    update_spans(board, rules, desk.spans, np.int64(1))
    heed_board(desk, board, knowledge, np.bool_(sees_board and bag > 0), engine)
    laid, where = best_on(desk, board, rack, worths, most_exchanged(bag, rules.exchange_limit), engine)
    return laid, where, desk.worths[slots_used(laid)]


@kernel
def play_out(
    desks: np.ndarray,
    engine: Engine,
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
        choice.laid, choice.where, choice.kept = _choose(
            desk, desk.board, game, weights[game.mover], False, engine
        )
        if choice.where != NOWHERE:
            lay(desk.board, engine.cells, rules, choice.laid, choice.where)
        play(game, rules, choice.laid, choice.where)
        draw(game, rules, luck[turn])
        turn += 1
    settle(history[turn], rules)
    return turn


@inline
def _expectation(desk: Record, board: Record, game: Record, choice: tuple, engine: Engine) -> int:
    """What board sense makes of a play that the mover is about to make, for the first player."""
    take_stock(desk.sense, _knowledge(game), engine.rules, engine.network)
    value = value_after(desk.sense, board, choice, engine.cells, engine.rules, engine.network)
    return -value if game.mover else value


@kernel
def roll_out(
    desks: np.ndarray,
    engine: Engine,
    deals: np.ndarray,
    luck: np.ndarray,
    candidates: np.ndarray,
    plies: int,
    outcomes: np.ndarray,
    endgames: np.ndarray,
) -> None:
    """Make each play in each deal of one position, and play on. A game whose bag empties is played out.

    If `endgames` has room, it gets each game as its bag empties or it ends. It is then worth the time for the
    players to use board sense on the way.
    """
    if not len(deals):
        return
    desk, cells, rules = desks[0], engine.cells, engine.rules
    boards, games, kept = np.empty(3, BOARD), np.empty(1, GAME), np.empty(2, np.int64)
    set_out(boards[0], cells, rules, deals[0].board, np.int64(ANY_FACE))
    for candidate in range(len(candidates)):
        first_laid, first_where = candidates[candidate, LAID], candidates[candidate, WHERE]
        boards[1] = boards[0]
        if first_where != NOWHERE:
            lay(boards[1], cells, rules, first_laid, first_where)
        update_spans(boards[1], rules, desk.spans, np.int64(0))
        for deal in range(len(deals)):
            boards[2], games[0] = boards[1], deals[deal]
            board, game, outcome = boards[2], games[0], outcomes[candidate, deal]
            refill(game, np.int64(1))
            laid, where, kept[0], kept[1] = first_laid, first_where, candidates[candidate, KEPT], 0
            turns, is_last, is_wanted, bag = 0, False, len(endgames) > 0, game.in_bag
            while True:
                play(game, rules, laid, where)
                draw(game, rules, luck[deal])
                if is_wanted:
                    endgames[candidate, deal], is_wanted = game, game.in_bag > 0
                if is_last or is_over(game, rules):
                    break
                if turns and where != NOWHERE:
                    lay(board, cells, rules, laid, where)
                laid, where, worth = _choose(desk, board, game, engine.weights, is_wanted, engine)
                if not turns:
                    outcome.reply_laid, outcome.reply_where = laid, where
                turns, kept[game.mover] = turns + 1, worth
                bag = game.in_bag - popcount(slots_used(laid)) * (where != NOWHERE)
                is_last = turns >= plies and bag > 0
                if is_last and len(engine.network):
                    # What it adds to the lead is for a chance that goes by the bag before the play.
                    kept[0] += _expectation(desk, board, game, (laid, where, worth), engine)
                    bag = game.in_bag
            if is_over(game, rules):
                settle(game, rules)
                kept[0] = kept[1] = bag = 0
            outcome.lead = CENTS * (game.scores[0] - game.scores[1]) + kept[0] - kept[1]
            outcome.bag, outcome.mover = bag, game.mover
