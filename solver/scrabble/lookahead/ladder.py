"""`Ladder`: the steps by which the plays of a pre-endgame are tried on more bags, and more deeply.

Plays climb it side by side, so that they are always compared on the same bags and with the same care.
"""

import math
from dataclasses import dataclass

import numpy as np

from solver.scrabble._kernels.packing import LAID
from solver.scrabble.lookahead.bags import MOST_ORDERS, Bags
from solver.scrabble.lookahead.standings import Standings
from solver.scrabble.lookahead.trials import (
    DEEPEST,
    DEPTHS,
    GLANCE,
    QUICK,
    ROLLOUT,
    UNTRIED,
    WEIGHED,
    Trials,
    tiles_used,
)
from solver.scrabble.plays import Plays

# Deeper searches of a sample of this many bags tell more than rollouts of all the rest do.
SAMPLE = 100
# A deeper search seldom overturns a larger lead than this, so those wait until the close games are done.
CLOSE_LEAD = 50
# The clock is read between batches.
ROLLOUTS_AT_ONCE, SEARCHES_AT_ONCE = 96, 8


@dataclass(frozen=True)
class Stage:
    """A step for each of some bags."""

    depth: int
    bags: range
    every_order: bool = True  # Or else only the bag's own.
    close_lead: float = math.inf
    proves_a_pass: bool = False


class Ladder:
    def __init__(self, plays: Plays, bags: Bags, trials: Trials) -> None:
        self.plays, self.bags, self.trials = plays, bags, trials
        sample, every = range(min(SAMPLE, len(bags))), range(len(bags))
        stages = [
            Stage(ROLLOUT, sample, every_order=False),
            Stage(GLANCE, sample, every_order=False, close_lead=CLOSE_LEAD),
            Stage(QUICK, sample, every_order=False, close_lead=CLOSE_LEAD),
            Stage(QUICK, every[SAMPLE:], every_order=False),
            *(Stage(depth, every) for depth in range(QUICK, len(DEPTHS))),
        ]
        if trials.outlook.turn.bag == 1:
            # Before the last stage, which only refines the leads.
            stages.insert(-1, Stage(DEEPEST, every, proves_a_pass=True))
        self.steps = [(stage, bag) for stage in stages for bag in stage.bags]

    def climb(self, standings: Standings, rows: np.ndarray) -> None:
        """Until the effort is spent, or the rows are at the top."""
        nodes_before = self.trials.effort.nodes
        while not self.trials.effort.is_spent and (step := standings.steps[rows].min()) < len(self.steps):
            (stage, bag), behind = self.steps[step], rows[standings.steps[rows] == step]
            standings.make_room(stage.bags.stop, MOST_ORDERS if stage.every_order else 1)
            if stage.depth == ROLLOUT:
                self._roll_out(standings, behind[:ROLLOUTS_AT_ONCE], stage.bags[bag:])
            else:
                self._search(standings, behind, stage, bag, is_first=self.trials.effort.nodes == nodes_before)

    def _roll_out(self, standings: Standings, rows: np.ndarray, bags: range) -> None:
        bags = bags[: ROLLOUTS_AT_ONCE // len(rows)]
        found = self.trials.run(self._packed(standings, rows), self.bags.codes[bags], ROLLOUT)
        standings.trials[rows, bags.start : bags.stop, 0] = found
        standings.steps[rows] += len(bags)

    def _search(
        self, standings: Standings, rows: np.ndarray, stage: Stage, bag: int, *, is_first: bool
    ) -> None:
        """Take a batch of the rows through a step, and with them any that it has nothing to tell of."""
        has_orders = standings.keeps_a_secret[rows] & stage.every_order
        is_wanted = has_orders | _wants_search(standings.trials[rows, bag, 0], stage)
        at_once = SEARCHES_AT_ONCE if stage.depth <= QUICK else 1
        batch = rows[has_orders][:1] if has_orders.any() else rows[is_wanted][:at_once]
        standings.changes[rows[~is_wanted], bag] = 0
        if len(batch):
            before = standings.chances(batch, slice(bag, bag + 1))
            if has_orders.any():
                self._search_orders(standings, batch[0], stage, bag)
            else:
                found = self.trials.run(
                    self._packed(standings, batch), self.bags.codes[bag, None], stage.depth
                )
                standings.record(batch, bag, found)
            standings.changes[batch, bag] = (standings.chances(batch, slice(bag, bag + 1)) - before)[:, 0]
        # A deep search that ran into the limit is made again, unless it had the whole round to itself.
        is_cut_short = self.trials.effort.is_spent and stage.depth > WEIGHED and not is_first
        done = np.r_[rows[~is_wanted], batch[: 0 if is_cut_short else None]]
        standings.steps[done] += 1
        if bag == stage.bags[-1]:
            standings.changes[done] = np.nan

    def _search_orders(self, standings: Standings, row: int, stage: Stage, bag: int) -> None:
        """For a play that leaves tiles in the bag, so that it matters which of them it draws."""
        rows, place = np.array([row]), int(standings.places[row])
        packed = self._packed(standings, rows)
        orders = self.bags.orders(bag, int(tiles_used(packed)[0]))
        old = standings.trials[row, bag, : len(orders)]
        if stage.proves_a_pass:
            if not packed[0, LAID] and old["lead"][0] > 0:
                old["proven"] = self.trials.beats_every_reply(self.plays[place], orders[0], stage.depth)
        elif stage.depth == WEIGHED or _wants_search(old, stage).any():
            if stage.depth < WEIGHED:
                standings.record(rows, bag, self.trials.run(packed, orders, stage.depth))
                return
            play, reply = self.plays[place], np.array([old["reply_laid"][0], old["reply_where"][0]])
            if stage.depth == WEIGHED:
                reply = self.trials.weighed_reply(play, orders[0])
                old["decided"] = False  # That was with another reply.
            found = self.trials.against(reply, play, orders, stage.depth)
            found["plain_lead"] = old["plain_lead"]
            standings.record(rows, bag, found)

    def _packed(self, standings: Standings, rows: np.ndarray) -> np.ndarray:
        return self.plays.packed[standings.places[rows]]


def _wants_search(trials: np.ndarray, stage: Stage) -> np.ndarray:
    is_settled = trials["exact" if DEPTHS[stage.depth].values else "decided"]
    can_wait = (trials["depth"] != UNTRIED) & (abs(trials["lead"]) > stage.close_lead)
    return (trials["depth"] < stage.depth) & ~is_settled & ~can_wait
