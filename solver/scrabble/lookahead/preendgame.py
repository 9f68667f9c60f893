"""The best play with up to four tiles in the bag, where every draw can be tried and its endgame searched.

The best play is often a quiet one, far down the list by equity. So every play is screened on a few bags. Each
round after that keeps fewer of the plays, and takes them further up the ladder.
"""

import math
import time
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solver.scrabble._kernels import packing
from solver.scrabble._kernels.packing import LAID
from solver.scrabble.lookahead.bags import Bags
from solver.scrabble.lookahead.inference import Inference, infer
from solver.scrabble.lookahead.ladder import ROLLOUTS_AT_ONCE, Ladder
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Prospect, Settings, ranked
from solver.scrabble.lookahead.solving import Limit
from solver.scrabble.lookahead.standings import Standings
from solver.scrabble.lookahead.trials import ROLLOUT, Effort, Trials
from solver.scrabble.lookahead.verdicts import Verdicts
from solver.scrabble.plays import Play, Plays
from solver.search import Json, Search

BAGS_SCREENED, PLAYS_IN_PART = 6, 1500
MOST_KEPT, FEWEST_KEPT, ASKED_AMONG = 512, 2, 50
# The most of its time that the screen may take, when there is too little for everything.
SCREEN_SHARE = 0.16
ROUND_SHARES = (6, 7, 8, 12, 16, 18, 15)
# The screen may not reach every play, so each doubling of the plays with one leave sets them back this far.
SAME_LEAVE = 8
# A round with less time than this in all could do nothing.
LEAST_SECONDS = 0.01


class PreEndgame(Search):
    """So far, it has a count of the plays `screened`, and the `standings` of those that are still in."""

    def __init__(self, outlook: Outlook, named: Sequence[Play], settings: Settings) -> None:
        self.outlook, self.settings = outlook, settings
        self.play_count = len(outlook.by_equity) + 1
        named = list({play.notation: play for play in named}.values())
        self._named, self._listed = len(named), settings.candidates or int(not named)
        self._plays = _in_order_of_screening(outlook, named, others=bool(self._listed))
        self._screens = math.ceil(len(self._plays) / PLAYS_IN_PART)

    @cached_property
    def inference(self) -> Inference | None:
        return infer(self.outlook, self.settings.leaves, self.settings.seed)

    @cached_property
    def _bags(self) -> Bags:
        return Bags.of(self.outlook, self.inference, self.settings.seed)

    @cached_property
    def _ladder(self) -> Ladder:
        return Ladder(self._plays, self._bags, Trials(self.outlook, Effort(self.outlook), self.settings.seed))

    def plan(self) -> list[int]:
        return [1] * (self._screens + len(ROUND_SHARES))

    def run_part(self, part: int, so_far: Json) -> Json:
        effort, round_ = self._ladder.trials.effort, part - self._screens
        standings = Standings.loaded(so_far["standings"]) if so_far else None
        screened = min((part + 1) * PLAYS_IN_PART, len(self._plays))
        effort.limit = Limit()
        if round_ < 0:
            found = self._screen(range(part * PLAYS_IN_PART, screened))
            standings = standings.joined(found) if standings else found
            return self._saved(
                standings, self._best(standings, np.arange(len(standings)), MOST_KEPT), screened
            )
        assert standings
        effort.limit = Limit(effort.nodes + self.settings.nodes * ROUND_SHARES[round_] // sum(ROUND_SHARES))
        return self._saved(
            standings, self._round(standings, np.arange(len(standings)), round_, screened), screened
        )

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome

    def work_for(self, seconds: float) -> Json:
        """If the last rounds leave time over, the plays that were dropped get another chance."""
        effort, deadline = self._ladder.trials.effort, time.monotonic() + seconds
        effort.allow(Limit(deadline=deadline), SCREEN_SHARE)
        standings = self._screen(range(len(self._plays)))
        screened, limit = len(standings), Limit(effort.nodes + self.settings.nodes, deadline)
        standings = standings.only(self._best(standings, np.arange(screened), MOST_KEPT))
        while True:
            rows, nodes_before = np.arange(len(standings)), effort.nodes
            for round_, share in enumerate(ROUND_SHARES):
                effort.allow(limit, share / sum(ROUND_SHARES[round_:]))
                rows = self._round(standings, rows, round_, screened)
            is_over = (
                effort.is_spent or effort.nodes == nodes_before or deadline - time.monotonic() < LEAST_SECONDS
            )
            if is_over or self._verdicts(standings, rows).has_a_certain_win:
                return self._saved(standings, rows, screened)

    def _screen(self, places: range) -> Standings:
        """As many as the effort allows, and at least those that may have to be listed."""
        trials, bags, found = self._ladder.trials, self._bags.codes[:BAGS_SCREENED], list[np.ndarray]()
        at_once, fewest = ROLLOUTS_AT_ONCE // len(bags), self._named + self._listed
        for start in range(places.start, places.stop, at_once):
            if trials.effort.is_spent and start > fewest:
                break
            found.append(
                trials.run(self._plays.packed[start : min(start + at_once, places.stop)], bags, ROLLOUT)
            )
        screened = np.array(places[: sum(map(len, found))])
        keeps_a_secret = ~trials.leaves_no_secret(self._plays.packed[screened])
        return Standings.of(screened, self._plays.equities[screened], keeps_a_secret, np.concatenate(found))

    def _round(self, standings: Standings, rows: np.ndarray, round_: int, screened: int) -> np.ndarray:
        """Each keeps the same share of the plays that are left. Returns the rows that it kept."""
        done = (round_ + 1) / len(ROUND_SHARES)
        rows = self._best(standings, rows, round(screened ** (1 - done) * FEWEST_KEPT**done))
        self._ladder.climb(standings, rows)
        return rows

    def _best(self, standings: Standings, rows: np.ndarray, count: int) -> np.ndarray:
        """The most promising first, and then any others that are named."""
        rows, count = self._verdicts(standings, rows).by_promise(), max(count, self._listed)
        is_named = standings.places[rows] < self._named
        kept: list[int] = []
        for row, named in zip(rows.tolist(), is_named.tolist(), strict=True):
            if named or (len(kept) < count and self._is_allowed(standings.places[row], count)):
                kept.append(row)
        return np.array(kept or rows[:1])

    def _is_allowed(self, place: int, among: int) -> bool:
        """Asking takes time, so nobody is asked until the plays are few."""
        allows = self.outlook.allows
        return not allows or among > ASKED_AMONG or allows(self._plays[int(place)])

    def _verdicts(self, standings: Standings, rows: np.ndarray) -> Verdicts:
        return Verdicts(self.outlook, self._plays, self._bags, standings, rows)

    def _saved(self, standings: Standings, rows: np.ndarray, screened: int) -> Json:
        return {"screened": screened, "standings": standings.only(rows).saved()}

    def result(self, so_far: Json) -> list[Prospect]:
        """The best of the plays that are still in, and those named."""
        if not so_far:
            return []
        standings = Standings.loaded(so_far["standings"])
        rows = self._best(standings, np.arange(len(standings)), self._listed)
        return ranked(self._verdicts(standings, np.arange(len(standings))).prospects(rows))


def _in_order_of_screening(outlook: Outlook, named: Sequence[Play], *, others: bool) -> Plays:
    """Those that are named, and then perhaps the pass and every other play."""
    turn, plays = outlook.turn, outlook.by_equity
    first = np.array([turn.pack(play) for play in named], np.int64).reshape(-1, 2)
    if not others:
        return Plays(turn, first)
    leaves = packing.slots_used(plays.packed[:, LAID])
    by_leave = leaves.argsort(kind="stable")
    ahead = np.empty(len(plays))
    ahead[by_leave] = np.arange(len(plays)) - np.searchsorted(leaves[by_leave], leaves[by_leave])
    order = (SAME_LEAVE * np.log2(1 + ahead) - plays.equities).argsort(kind="stable")
    rest = Plays(turn, np.zeros((1, 2), np.int64)).joined(plays.only(order))
    is_named = (rest.packed[:, None] == first).all(axis=2).any(axis=1)
    return Plays(turn, first).joined(rest.only(~is_named))
