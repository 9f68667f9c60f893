"""Examples to learn from: a few plays in a position from self-play, and how each fares in rollouts."""

import numpy as np

from solver.scrabble import PlayFinder
from solver.scrabble._kernels import packing
from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.engine import CENTS, Engine
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.playout import KEPT, NO_ENDGAMES, OUTCOME, roll_out
from solver.scrabble._kernels.turns import GAME, GameRecord, look
from solver.scrabble._kernels.workspace import every_play
from solver.scrabble.lookahead.chances import win_chances
from solver.scrabble.lookahead.rollouts import LATE_BAG, TO_THE_END
from solver.scrabble.rules import PLAYERS
from solver.scrabble.selfplay import play_out
from solver.scrabble.tiles import CODES, EMPTY, RACK_SIZE

PLAYS, DEALS, PLIES = 7, 8, 2
# Plays that are so many points behind are picked a third as often. The last pick is from much further down.
USUAL_GAP, WIDE_GAP = 4, 25
# What a point adds to the chance of winning even in a game that is decided, so that points always matter.
POINT = 0.001

EXAMPLE = np.dtype(
    [
        ("game", GAME),  # With the mover first.
        ("ruleset", np.int64),
        ("plays", np.int64, (PLAYS, 3)),
        ("gains", np.float32, PLAYS),  # In points, beyond the score and the leave.
        ("stake", np.float32),  # What a point is worth here.
    ]
)


def examples_from(finder: PlayFinder, seed: int) -> list[tuple]:
    """One for each turn of a game at which the bag has tiles."""
    engine, random, examples = finder.engine(finder.rules), np.random.default_rng([seed, 1]), []
    for game in play_out(finder, seed).before.copy():
        if game["mover"]:
            game["racks"][:PLAYERS] = game["racks"][PLAYERS - 1 :: -1].copy()
            game["scores"][:PLAYERS] = game["scores"][PLAYERS - 1 :: -1].copy()
            game["mover"] = 0
        if game["in_bag"] and len(plays := _picked(finder, engine, game, random)) == PLAYS:
            gains, stake = _gains(finder, engine, game, plays, random)
            examples.append((game, engine.rules["game"], plays, gains, stake))
    return examples


def _picked(finder: PlayFinder, engine: Engine, game: GameRecord, random: np.random.Generator) -> np.ndarray:
    """Mostly from the leaders, and no two with the same tiles in the same place."""
    rack, unseen = np.empty(RACK_SIZE, np.uint8), np.zeros(CODES, np.int64)
    _held, bag = look(game, rack, unseen)
    worths = np.rint(CENTS * leave_worths(rack, unseen, bag, PLAYERS, engine.weights, engine.rules))
    exchanges = np.flatnonzero(np.bitwise_count(np.arange(len(worths))) <= finder.rules.most_exchanged(bag))
    laid, where = every_play(engine.cells, game["board"], rack, engine.rules).T
    laid, where = np.r_[laid, packing.with_slots(0, exchanges)], np.r_[where, 0 * exchanges]
    kept = worths[packing.slots_used(laid)].astype(np.int64)
    equities = packing.score_of(where) + kept / CENTS
    leaders = np.argsort(equities / -USUAL_GAP - random.gumbel(size=len(laid)))[: 20 * PLAYS]
    _kinds, firsts = np.unique(packing.place_of(where[leaders]) + (kept[leaders] << 16), return_index=True)
    outsider = np.argmax(equities / WIDE_GAP + random.gumbel(size=len(laid)))
    return np.column_stack([laid, where, kept])[[*leaders[np.sort(firsts)[: PLAYS - 1]], outsider]]


def _gains(
    finder: PlayFinder, engine: Engine, game: GameRecord, plays: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, float]:
    bag, deals = int(game["in_bag"]), np.full(DEALS, game)
    hidden = np.r_[game["bag"][:bag], game["racks"][1]]
    deals["bag"][:, : len(hidden)] = random.permuted(np.tile(hidden, (DEALS, 1)), axis=1)
    deals["in_bag"], deals["racks"][:, 1] = len(hidden), EMPTY
    outcomes, luck = np.zeros((PLAYS, DEALS), OUTCOME), random.random((DEALS, RACK_SIZE))
    plies = TO_THE_END if bag < LATE_BAG else PLIES
    roll_out(new_desk(), engine, deals, luck, plays, plies, outcomes, NO_ENDGAMES)

    def merit(leads: np.ndarray, bags: np.ndarray | int, theirs: np.ndarray | bool = True) -> np.ndarray:
        on_turn = win_chances(finder.rules.code, np.where(theirs, -leads, leads), np.asarray(bags))
        tempo = np.where(bags, np.where(theirs, -1, 1) * 20, 0)
        return np.where(theirs, 1 - on_turn, on_turn) + POINT * (leads + tempo)

    found = merit(outcomes["sensed_lead"] / CENTS, outcomes["sensed_bag"], outcomes["mover"] == 1).mean(
        axis=1
    )
    leads = game["scores"][0] - game["scores"][1] + packing.score_of(plays[:, 1]) + plays[:, KEPT] / CENTS
    expected = merit(leads, bag)
    stakes = merit(leads + 0.5, bag) - merit(leads - 0.5, bag)
    return (found - expected) / stakes, stakes.mean()
