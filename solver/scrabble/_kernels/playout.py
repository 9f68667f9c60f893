"""Many turns in one call: whole games of self-play, and the short ones of a simulation.

For speed, their players go by the score and the leave alone. Board sense judges where a rollout stops.
"""

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.scrabble._kernels.best import (
    ALL_SPANS,
    SPANS_ON_A_BOARD,
    best_on,
    heed_board,
    set_aside,
    update_spans,
)
from solver.scrabble._kernels.board import ANY_FACE, BOARD, lay, set_out
from solver.scrabble._kernels.engine import CENTS, Engine, Record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.packing import LAID, NOWHERE, WHERE, slots_used
from solver.scrabble._kernels.sense import Knowledge, take_stock, value_after
from solver.scrabble._kernels.turns import GAME, draw, is_over, look, play, refill, settle
from solver.scrabble.rules import most_exchanged
from solver.scrabble.tiles import CODES, RACK_SIZE

# How a rollout ends. The lead is the first mover's, in hundredths, with what both players have kept.
OUTCOME = np.dtype(
    [
        ("lead", np.int64),
        ("bag", np.int64),  # Empty only if the game is over.
        # The lead as board sense sees it. That goes with the bag as it was before the last play.
        ("sensed_lead", np.int64),
        ("sensed_bag", np.int64),
        ("mover", np.int64),
        ("reply_laid", np.int64),
        ("reply_where", np.int64),
    ]
)
# A play, an exchange or a pass, with its leave's worth in hundredths.
CHOICE = np.dtype([("laid", np.int64), ("where", np.int64), ("kept", np.int64)])
MOST_TOGETHER = 16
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
    update_spans(board, rules, desk.spans)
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
def _play_on(
    desk: Record,
    board: Record,
    game: Record,
    candidate: np.ndarray,
    luck: np.ndarray,
    plies: int,
    engine: Engine,
    outcome: Record,
    endgame: np.ndarray,
) -> None:
    """One rollout, on a board that has the candidate's tiles. `endgame` has room for one game or none."""
    rules, laid, where, kept = engine.rules, candidate[LAID], candidate[WHERE], (candidate[KEPT], 0)
    turns, is_last, is_wanted, sensed, bag_before = 0, False, len(endgame) > 0, 0, 0
    while True:
        play(game, rules, laid, where)
        draw(game, rules, luck)
        if is_wanted:
            endgame[0], is_wanted = game, game.in_bag > 0
        if is_last or is_over(game, rules):
            break
        if turns and where != NOWHERE:
            lay(board, engine.cells, rules, laid, where)
        laid, where, worth = _choose(desk, board, game, engine.weights, is_wanted, engine)
        if not turns:
            outcome.reply_laid, outcome.reply_where = laid, where
        turns += 1
        is_last = turns >= plies and game.in_bag > popcount(slots_used(laid)) * (where != NOWHERE)
        kept = (kept[0], worth) if game.mover else (worth, kept[1])
        if is_last and len(engine.network):
            take_stock(desk.sense, _knowledge(game), rules, engine.network)
            value = value_after(desk.sense, board, (laid, where, worth), engine.cells, rules, engine.network)
            sensed, bag_before = -value if game.mover else value, game.in_bag
    if is_over(game, rules):
        settle(game, rules)
        kept, sensed, bag_before, game.in_bag = (0, 0), 0, 0, 0
    outcome.lead = CENTS * (game.scores[0] - game.scores[1]) + kept[0] - kept[1]
    outcome.bag, outcome.mover = game.in_bag, game.mover
    outcome.sensed_lead, outcome.sensed_bag = outcome.lead + sensed, bag_before or game.in_bag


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
    desk, cells, rules, done = desks[0], engine.cells, engine.rules, 0
    boards, afters, games = np.empty(2, BOARD), np.empty(MOST_TOGETHER, BOARD), np.empty(1, GAME)
    set_out(boards[0], cells, rules, deals[0].board, np.int64(ANY_FACE))
    first_free = set_aside(boards[0], rules, desk.spans, np.int64(SPANS_ON_A_BOARD))
    while done < len(candidates):
        free, together = first_free, 0
        while together < min(len(candidates) - done, MOST_TOGETHER) and free + SPANS_ON_A_BOARD <= ALL_SPANS:
            afters[together], candidate = boards[0], candidates[done + together]
            if candidate[WHERE] != NOWHERE:
                lay(afters[together], cells, rules, candidate[LAID], candidate[WHERE])
            free = set_aside(afters[together], rules, desk.spans, free)
            together += 1
        # A deal's rollouts look up much the same words, which are then in the processor's cache.
        for deal in range(len(deals)):
            for place in range(done, done + together):
                boards[1], games[0] = afters[place - done], deals[deal]
                refill(games[0], np.int64(1))
                endgame = endgames[place, deal : deal + 1] if len(endgames) else games[:0]
                outcome = outcomes[place, deal]
                _play_on(
                    desk, boards[1], games[0], candidates[place], luck[deal], plies, engine, outcome, endgame
                )
        done += together
