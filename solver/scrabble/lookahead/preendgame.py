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
# With less of the time left than this, going round again would only mix hasty results with careful ones.
LEAST_SHARE = 0.15


class PreEndgame(Search):
    """So far, it has a count of the plays `screened`, the `standings` of those still in, and a `table`."""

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
        # A part starts from only what is saved, so that one process gives the same result as several.
        effort = self._ladder.trials.effort = Effort(self.outlook)
        round_ = part - self._screens
        standings = Standings.loaded(so_far["standings"]) if so_far else self._first_batch()
        screened = so_far["screened"] if so_far else len(standings)
        if round_ < 0:
            effort.limit = Limit()
            standings, screened = self._screen(standings, screened, (part + 1) * PLAYS_IN_PART)
            return self._saved(standings, standings.rows, screened)
        effort.limit = Limit(effort.nodes + self.settings.nodes * ROUND_SHARES[round_] // sum(ROUND_SHARES))
        if "table" in so_far:
            effort.solver.load_table(so_far["table"])
        rows = self._round(standings, standings.rows, round_, screened)
        table = {"table": effort.solver.saved_table()} if part + 1 < len(self.plan()) else {}
        return self._saved(standings, rows, screened) | table

    def merge(self, so_far: Json, outcome: Json) -> Json:
        return outcome

    def work_for(self, seconds: float) -> Json:
        """If the last round leaves time over, the plays that were dropped or never reached get their turn."""
        deadline, effort = time.monotonic() + seconds, self._ladder.trials.effort
        standings, limit = self._first_batch(), Limit(self.settings.nodes, deadline)
        screened = len(standings)
        while True:
            nodes_before = effort.nodes
            effort.allow(limit, SCREEN_SHARE)
            standings, screened = self._screen(standings, screened, len(self._plays))
            rows = standings.rows
            for round_, share in enumerate(ROUND_SHARES):
                effort.allow(limit, share / sum(ROUND_SHARES[round_:]))
                rows = self._round(standings, rows, round_, screened)
            is_spent = effort.is_spent or deadline - time.monotonic() < LEAST_SHARE * seconds
            if is_spent or effort.nodes == nodes_before or self._verdicts(standings, rows).has_a_certain_win:
                return self._saved(standings, rows, screened)

    def _first_batch(self) -> Standings:
        """Those that may have to be listed are screened however little time there is."""
        return self._screened(range(min(self._named + self._listed + 1, len(self._plays))), hurries=False)

    def _screen(self, standings: Standings, screened: int, end: int) -> tuple[Standings, int]:
        """As many more plays as the effort allows. Returns the best so far, and the new count."""
        places = range(screened, min(end, len(self._plays)))
        if places and not self._ladder.trials.effort.is_spent:
            found = self._screened(places, hurries=True)
            standings, screened = standings.joined(found), screened + len(found)
        return standings.only(self._best(standings, standings.rows, MOST_KEPT)), screened

    def _screened(self, places: range, *, hurries: bool) -> Standings:
        trials, bags, found = self._ladder.trials, self._bags.codes[:BAGS_SCREENED], list[np.ndarray]()
        at_once = ROLLOUTS_AT_ONCE // len(bags)
        for start in range(0, len(places), at_once):
            found.append(trials.run(self._plays.packed[places[start : start + at_once]], bags, ROLLOUT))
            if hurries and trials.effort.is_spent:
                break
        screened = self._plays.only(np.array(places[: sum(map(len, found))]))
        keeps_a_secret = ~trials.leaves_no_secret(screened.packed)
        return Standings.of(places.start, screened.equities, keeps_a_secret, np.concatenate(found))

    def _round(self, standings: Standings, rows: np.ndarray, round_: int, screened: int) -> np.ndarray:
        """Each keeps the same share of the plays that are left. Returns the rows that it kept."""
        done = (round_ + 1) / len(ROUND_SHARES)
        best = self._best(standings, rows, round(screened ** (1 - done) * FEWEST_KEPT**done))
        rows = np.r_[best, np.setdiff1d(self._verdicts(standings, rows).hopeful_passes(), best)]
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
        rows = self._best(standings, standings.rows, self._listed)
        return ranked(self._verdicts(standings, standings.rows).prospects(rows))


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
