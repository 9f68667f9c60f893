"""Inference: which tiles the other player is likely to have kept, going by their last move.

A leave fits the move if the move would have been a good one from that rack. Players differ, so the fit allows
for one who finds the best play, one who misses the long plays, one who looks only at the score, and one who
might do anything. The last of these keeps every rack possible.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import TypedDict

import numpy as np

from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.regrets import (
    EQUITY_LOST,
    SHORT_EQUITY_LOST,
    SHORT_SCORE_LOST,
    WORTH_KEPT,
    regrets,
)
from solver.scrabble.last_move import LastMove
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.tiles import RACK_SIZE


@dataclass(frozen=True)
class Habit:
    """Of a kind of player."""

    weight: float
    goes_by: int  # One of the figures of `regrets`.
    usual_loss: float  # A move that loses so much more is about a third as likely.
    thrift: float  # How much likelier each point of a leave's worth makes it.
    for_one_tile: float = 1  # People who part with just one tile nearly always mean to keep the rest.

    def weight_for(self, move: LastMove) -> float:
        return self.weight * (self.for_one_tile if move.kept == RACK_SIZE - 1 else 1)


# These were fitted to the moves of the computer's levels 4, 3 and 2, all together. A player who misses bingos
# piles up good tiles, and one who goes by the score piles up bad ones.
HABITS = (
    Habit(weight=1, goes_by=EQUITY_LOST, usual_loss=1.0, thrift=0),
    Habit(weight=0.28, goes_by=SHORT_EQUITY_LOST, usual_loss=6, thrift=0.03),
    Habit(weight=0.046, goes_by=SHORT_SCORE_LOST, usual_loss=19, thrift=-0.088, for_one_tile=0.04),
)
ANYTHING = Habit(weight=0.025, goes_by=EQUITY_LOST, usual_loss=math.inf, thrift=0, for_one_tile=0.04)
# Thrift counts for no more than this much worth either way, lest one odd leave outweigh all the rest.
MOST_WORTH = 40
# A sample may lack the leaves that fit. So as much weight as this goes to the racks that were not tried.
UNTRIED = 0.5


class TileChance(TypedDict):
    tile: str
    chance: float  # That the other player now holds at least one.
    usual_chance: float  # The same, with nothing known of their move.


class Inferred(TypedDict):
    last_move: str
    kept: int
    tiles: list[TileChance]  # The likeliest first.


@dataclass(frozen=True)
class Inference:
    """Leaves, each with its chance. What is left of the chance is that of a rack drawn at random."""

    outlook: Outlook
    move: LastMove
    leaves: np.ndarray  # For each, which of the outlook's hidden tiles it has.
    chances: np.ndarray

    @property
    def chance_of_any(self) -> float:
        return 1 - float(self.chances.sum())

    def draw_leaves(self, count: int, random: np.random.Generator) -> np.ndarray:
        """Evenly spaced through the chances, which is less noisy than drawing each alone."""
        places = np.searchsorted(self.chances.cumsum(), (np.arange(count) + random.random()) / count)
        return np.vstack([self.leaves, np.zeros_like(self.leaves[0])])[random.permutation(places)]

    def chances_of_bags(self, bags: np.ndarray) -> np.ndarray:
        """For every choice of hidden tiles that could be the bag's."""
        fitting = (bags.astype(int) @ self.leaves.T == 0).astype(float)
        return fitting / fitting.sum(axis=0) @ self.chances + self.chance_of_any / len(bags)

    def summary(self) -> Inferred:
        hidden, kept, tiles = self.outlook.hidden_codes, self.move.kept, self.outlook.turn.rules.tiles
        found: list[TileChance] = []
        for code, copies in Counter(hidden.tolist()).items():
            usual = _chance_of_one(copies, len(hidden), RACK_SIZE)
            is_kept = self.leaves[:, hidden == code].any(axis=1)
            drawn = _chance_of_one(copies, len(hidden) - kept, RACK_SIZE - kept)
            chance = float(self.chances @ np.where(is_kept, 1, drawn)) + self.chance_of_any * usual
            found.append(
                {"tile": tiles.in_hand(code), "chance": round(chance, 3), "usual_chance": round(usual, 3)}
            )
        found.sort(key=lambda each: -each["chance"])
        return {"last_move": self.move.notation, "kept": kept, "tiles": found}


def _chance_of_one(copies: int, pool: int, drawn: int) -> float:
    return 1 - math.comb(max(pool - copies, 0), drawn) / math.comb(pool, drawn)


def infer(outlook: Outlook, samples: int, seed: int) -> Inference | None:
    """From up to so many leaves. None if there is nothing to go by, or nothing to find out."""
    move = outlook.last_move
    if not (move and move.kept and samples and outlook.turn.bag) or outlook.position.racks[1]:
        return None
    if outlook.lacking or outlook.turn.surplus():
        return None
    hidden, size = len(outlook.hidden_codes), move.kept if move.placement else RACK_SIZE
    is_every_one = math.comb(hidden, size) <= samples
    if is_every_one:
        held = np.array(list(combinations(range(hidden), size)))
    else:
        held = np.random.default_rng(seed).random((samples, hidden)).argsort(axis=1)[:, :size]
    leaves, fits = fits_of(outlook, move, held)
    chances = fits / (fits.sum() + ANYTHING.weight_for(move) * len(fits) + (0 if is_every_one else UNTRIED))
    return Inference(outlook, move, leaves, chances)


def fits_of(outlook: Outlook, move: LastMove, held: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For rows of places among the hidden tiles, held beside any that were laid: each leave, and its fit."""
    rules, hidden, placement = outlook.turn.rules, outlook.hidden_codes, move.placement
    laid = np.frombuffer(rules.tiles.encode(placement.held(rules.tiles) if placement else ()), np.uint8)
    racks = np.hstack([hidden[held], np.tile(laid, (len(held), 1))])
    order, slots = racks.argsort(axis=1), np.arange(RACK_SIZE)
    used = (order >= held.shape[1]) @ (1 << slots)
    board = np.frombuffer(bytearray(rules.tiles.encode(move.before)), np.uint8)
    before, made = (board, rules.tiles.counts_without(board)), placement.score(rules) if placement else 0
    lost = regrets(new_desk(), outlook.engine, *before, np.sort(racks), used, made, move.exchanged)
    rows, kept = np.nonzero(~used[:, None] >> slots & 1)
    leaves = np.zeros((len(held), len(hidden)), bool)
    leaves[rows, held[rows, order[rows, kept]]] = True
    return leaves, np.sum([_fit(habit, move, lost) for habit in HABITS], axis=0)


def _fit(habit: Habit, move: LastMove, lost: np.ndarray) -> np.ndarray:
    kept = lost[:, WORTH_KEPT].clip(-MOST_WORTH, MOST_WORTH)
    return habit.weight_for(move) * np.exp(habit.thrift * kept - lost[:, habit.goes_by] / habit.usual_loss)
