"""Simulation by sampling: each play is played forward on the same random draws.

The budget is spent in rounds, each on the plays that the rounds before have left in doubt. A part's draws
depend only on the seed and its number, and its sums are whole, so the order of the parts cannot matter.
"""

import math
import time
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels.best import new_desk
from solver.scrabble._kernels.engine import CENTS
from solver.scrabble._kernels.packing import WHERE
from solver.scrabble._kernels.playout import KEPT, NO_ENDGAMES, OUTCOME, roll_out
from solver.scrabble.deals import undealt
from solver.scrabble.lookahead.chances import win_chances
from solver.scrabble.lookahead.inference import Inference, infer
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Prospect, Settings, ranked
from solver.scrabble.lookahead.replies import count_replies
from solver.scrabble.plays import Play
from solver.scrabble.tiles import RACK_SIZE
from solver.search import Json, Search

MOST_ROUNDS = 6
FEWEST_DEALS_IN_ROUND = 30
TURNS_IN_PART = 40_000
# Against the clock: the first round's deals, what each later round adds, and when one play may be left alone.
FIRST_DEALS, GROWTH, ENOUGH = 24, 0.4, 2000
QUICKEST = 1e-6  # No rollout takes fewer seconds, whatever a coarse clock says.
# With fewer tiles in the bag than this, rollouts go on to the end of the game.
LATE_BAG = 8
TO_THE_END = 100
USUAL_TURNS_LEFT = 4
# A play is dropped when it trails the leader by so many standard errors of their difference.
DOUBT = 2.5
Z_95 = 1.96
CHANCE_UNIT = 1_000_000
# A round's tally has a row for each play: these sums, and then those of its chance times each play's.
COUNT, CHANCE, SPREAD, REPLY_SCORE, REPLY_BINGOS, REPLY_TRIPLES, PRODUCTS = range(7)


class Rollouts(Search):
    def __init__(self, outlook: Outlook, plays: Sequence[Play], settings: Settings) -> None:
        if settings.rollouts < len(plays):
            raise PuzzleError("rollouts", Say.too_few_rollouts(count=len(plays)))
        self.outlook, self.plays, self.settings = outlook, plays, settings
        self.plies = TO_THE_END if outlook.turn.bag < LATE_BAG else settings.plies
        self._rounds = min(max(settings.rollouts // (FEWEST_DEALS_IN_ROUND * len(plays)), 1), MOST_ROUNDS)
        turns = settings.rollouts * (USUAL_TURNS_LEFT if self.plies == TO_THE_END else self.plies)
        self._parts_in_round = math.ceil(turns / self._rounds / TURNS_IN_PART)

    def plan(self) -> list[int]:
        return [self._parts_in_round] * self._rounds

    @cached_property
    def inference(self) -> Inference | None:
        return infer(self.outlook, self.settings.leaves, self.settings.seed)

    def run_part(self, part: int, so_far: Json) -> Json:
        round_, place = divmod(part, self._parts_in_round)
        earlier = self._tallies(so_far)[:round_]
        in_doubt = self._in_doubt(earlier, fewest=2)
        budget = self.settings.rollouts * (round_ + 1) // self._rounds - int(earlier[:, :, COUNT].sum())
        count = len(range(place, budget // len(in_doubt), self._parts_in_round))
        return {str(round_): self._tally(in_doubt, count, part).tolist()}

    def work_for(self, seconds: float) -> Json:
        """In rounds that grow, until the time or the budget is spent, or one play is clearly the best."""
        deadline, spent, tallies = time.monotonic() + seconds, 0, list[np.ndarray]()
        in_doubt = list(range(len(self.plays)))
        wanted = FIRST_DEALS * len(in_doubt)
        _ = self.inference  # Its time is not the first round's.
        while (count := min(wanted, self.settings.rollouts - spent) // len(in_doubt)) > 0:
            started, made = time.monotonic(), count * len(in_doubt)
            tallies.append(self._tally(in_doubt, count, len(tallies)))
            spent += made
            in_doubt = self._in_doubt(np.array(tallies), fewest=1 if spent >= ENOUGH else 2)
            if len(in_doubt) == 1 and spent >= ENOUGH:
                break
            each = max((time.monotonic() - started) / made, QUICKEST)
            fitting = (deadline - time.monotonic()) / each
            wanted = int(min(max(spent * GROWTH, FIRST_DEALS * len(in_doubt)), fitting))
        return {str(round_): tally for round_, tally in enumerate(tallies)}

    def merge(self, so_far: Json, outcome: Json) -> Json:
        merged = so_far or {}
        return merged | {key: np.add(merged.get(key, 0), tally).tolist() for key, tally in outcome.items()}

    def result(self, so_far: Json) -> list[Prospect]:
        tallies = self._tallies(so_far).astype(float)
        if not tallies[:, :, COUNT].any():
            return []
        # Draws are kinder in some rounds than in others. So that a dropped play can be compared with the
        # rest, each round's luck is measured on the plays that are in every round, and taken out.
        lasting = tallies[:, tallies[:, :, COUNT].sum(axis=0) == tallies[:, :, COUNT].sum(axis=0).max()]
        yardstick = lasting[:, :, :PRODUCTS].sum(axis=1)
        return ranked(
            [self._prospect(index, tallies[:, index], yardstick) for index in range(len(self.plays))]
        )

    def _prospect(self, index: int, tallies: np.ndarray, yardstick: np.ndarray) -> Prospect:
        sums, count = tallies.sum(axis=0), tallies[:, COUNT].sum()
        luck = _means(yardstick[tallies[:, COUNT] > 0]) - _means(yardstick)
        means = sums[:PRODUCTS] / count
        variance = max(sums[PRODUCTS + index] / count - means[CHANCE] ** 2, 0)
        return Prospect(
            self.plays[index],
            win_chance=round(float(np.clip((means - luck)[CHANCE] / CHANCE_UNIT, 0, 1)), 4),
            margin=round(Z_95 * math.sqrt(variance / max(count - 1, 1)) / CHANCE_UNIT, 4),
            spread=round(float((means - luck)[SPREAD]) / CENTS, 1),
            reply_score=round(float((means - luck)[REPLY_SCORE]), 1),
            reply_bingo_rate=round(float(means[REPLY_BINGOS]), 3),
            reply_triple_rate=round(float(means[REPLY_TRIPLES]), 3),
            rollouts=int(count),
            worth_kept=self._candidates[index, KEPT] / CENTS,
        )

    def _tallies(self, so_far: Json) -> np.ndarray:
        tallies = np.zeros(
            (max(self._rounds, len(so_far or {})), len(self.plays), PRODUCTS + len(self.plays)), np.int64
        )
        for round_, tally in (so_far or {}).items():
            tallies[int(round_)] = tally
        return tallies

    def _in_doubt(self, tallies: np.ndarray, fewest: int) -> list[int]:
        """Those of the last round's plays that may yet be the best, and at least so many of the leaders."""
        if not len(tallies):
            return list(range(len(self.plays)))
        alive = np.flatnonzero(tallies[-1, :, COUNT])
        sums = tallies.sum(axis=0)[alive].astype(float)
        count, products = sums[0, COUNT], sums[:, PRODUCTS + alive]
        order = np.lexsort([-sums[:, SPREAD], -sums[:, CHANCE]])
        leader = order[0]
        behind = (sums[leader, CHANCE] - sums[:, CHANCE]) / count
        squares = (products[leader, leader] - 2 * products[leader] + products.diagonal()) / count
        in_doubt = behind <= DOUBT * np.sqrt(np.maximum(squares - behind**2, 0) / count)
        in_doubt[order[:fewest]] = True
        return alive[in_doubt].tolist()

    def _tally(self, in_doubt: Sequence[int], count: int, part: int) -> np.ndarray:
        """For so many deals. The plays that are not in doubt get rows of nothing."""
        figures = np.zeros((len(self.plays), PRODUCTS, count), np.int64)
        if count:
            deals, luck = self._deal(count, np.random.default_rng([self.settings.seed, part]))
            figures[in_doubt] = self._roll_out(self._candidates[in_doubt], deals, luck)
        chances = figures[:, CHANCE]
        return np.hstack([figures.sum(axis=2), chances @ chances.T])

    @cached_property
    def _candidates(self) -> np.ndarray:
        turn = self.outlook.turn
        return np.array([(*turn.pack(play), round(turn.worth_kept(play) * CENTS)) for play in self.plays])

    @cached_property
    def _undealt(self) -> np.ndarray:
        return undealt(self.outlook.turn.rules, self.outlook.position)

    def _deal(self, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        deals = self._undealt.repeat(count)
        bags = deals["bag"][:, : self._undealt["in_bag"][0]]
        # The other player draws first, from the end of the bag, so that is where their leave goes.
        leaves = self.inference.draw_leaves(count, random) if self.inference else 0
        bags[:] = bags[0][(random.random(bags.shape) + leaves).argsort(axis=1)]
        return deals, random.random((count, RACK_SIZE))

    def _roll_out(self, candidates: np.ndarray, deals: np.ndarray, luck: np.ndarray) -> np.ndarray:
        """For each play, a row for each of a tally's sums, and a column for each deal."""
        turn, outcomes = self.outlook.turn, np.zeros((len(candidates), len(deals)), OUTCOME)
        roll_out(new_desk(), self.outlook.engine, deals, luck, candidates, self.plies, outcomes, NO_ENDGAMES)
        leads, is_theirs = outcomes["lead"], outcomes["mover"] == 1
        # Board sense sees further, but has errors of its own, so it has half the say.
        views = (leads, outcomes["bag"]), (outcomes["sensed_lead"], outcomes["sensed_bag"])
        side = np.where(is_theirs, -1, 1)
        on_turn = np.mean(
            [win_chances(turn.rules.code, side * lead / CENTS, bag) for lead, bag in views], axis=0
        )
        chances = np.rint(np.where(is_theirs, 1 - on_turn, on_turn) * CHANCE_UNIT)
        replies = count_replies(
            turn, candidates[:, WHERE, None], outcomes["reply_laid"], outcomes["reply_where"]
        )
        return np.stack([np.ones_like(leads), chances, leads, *replies], axis=1)


def _means(tallies: np.ndarray) -> np.ndarray:
    return tallies.sum(axis=0) / tallies[:, COUNT].sum()
