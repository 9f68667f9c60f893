"""`Ladder`: the steps by which the plays of a pre-endgame are tried on more bags, and more deeply.

Plays climb it side by side, so that they are always compared on the same bags and with the same care.
"""

import math
from dataclasses import dataclass

import numpy as np

from solver.scrabble.lookahead.bags import MOST_ORDERS, Bags
from solver.scrabble.lookahead.standings import Standings
from solver.scrabble.lookahead.trials import (
    DEPTHS,
    GLANCE,
    QUICK,
    ROLLOUT,
    UNTRIED,
    WEIGHED,
    Trials,
    tiles_used,
)
from solver.scrabble.plays import PASS, Plays

# Deeper searches of a sample of this many bags tell more than rollouts of all the rest do.
SAMPLE = 100
# A deeper search seldom overturns a larger lead than this, so those wait until the close games are done.
CLOSE_LEAD = 50
# The clock is read between batches.
ROLLOUTS_AT_ONCE = 96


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
            stages.append(Stage(len(DEPTHS) - 1, every, proves_a_pass=True))
        self.steps = [(stage, bag) for stage in stages for bag in stage.bags]

    def climb(self, standings: Standings, rows: np.ndarray) -> None:
        """Until the effort is spent, or the rows are at the top."""
        while not self.trials.effort.is_spent and (step := standings.steps[rows].min()) < len(self.steps):
            (stage, bag), behind = self.steps[step], rows[standings.steps[rows] == step]
            standings.make_room(stage.bags.stop, MOST_ORDERS if stage.every_order else 1)
            if stage.depth == ROLLOUT:
                self._roll_out(standings, behind[:ROLLOUTS_AT_ONCE], stage.bags[bag:])
            else:
                self._search(standings, behind, stage, bag)

    def _roll_out(self, standings: Standings, rows: np.ndarray, bags: range) -> None:
        bags = bags[: ROLLOUTS_AT_ONCE // len(rows)]
        found = self.trials.run(self.plays.packed[standings.places[rows]], self.bags.codes[bags], ROLLOUT)
        standings.trials[rows, bags.start : bags.stop, 0] = found
        standings.steps[rows] += len(bags)

    def _search(self, standings: Standings, rows: np.ndarray, stage: Stage, bag: int) -> None:
        one_bag = slice(bag, bag + 1)
        before, done = standings.chances(rows, one_bag), 0
        for row in rows.tolist():
            if self.trials.effort.is_spent:
                break
            self._deepen(standings, row, stage, bag)
            done += 1
        rows, before = rows[:done], before[:done]
        standings.changes[rows, one_bag] = standings.chances(rows, one_bag) - before
        standings.steps[rows] += 1
        if bag == stage.bags[-1]:
            standings.changes[rows] = np.nan

    def _deepen(self, standings: Standings, row: int, stage: Stage, bag: int) -> None:
        place, is_secret = int(standings.places[row]), standings.keeps_a_secret[row]
        packed = self.plays.packed[place : place + 1]
        orders = (
            self.bags.orders(bag, int(tiles_used(packed)[0])) if is_secret else self.bags.codes[bag, None]
        )
        orders = orders if stage.every_order else orders[:1]
        old = standings.trials[row, bag, : len(orders)]
        if stage.proves_a_pass:
            if is_secret and old["lead"][0] > 0 and (play := self.plays[place]).notation == PASS:
                old["proven"] = self.trials.beats_every_reply(play, orders[0], stage.depth)
            return
        must_weigh = is_secret and stage.depth == WEIGHED
        is_settled = old["exact" if DEPTHS[stage.depth].values else "decided"] | (old["depth"] >= stage.depth)
        can_wait = (old["depth"] != UNTRIED) & (abs(old["lead"]) > stage.close_lead)
        if (is_settled | can_wait).all() and not must_weigh:
            return
        if is_secret and stage.depth >= WEIGHED:
            play, reply = self.plays[place], np.array(old[0][["reply_laid", "reply_where"]].tolist())
            reply = self.trials.weighed_reply(play, orders[0]) if must_weigh else reply
            standings.record(row, bag, self.trials.against(reply, play, orders, stage.depth))
        else:
            standings.record(row, bag, self.trials.run(packed, orders, stage.depth)[0])
