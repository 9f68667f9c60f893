"""The best play with one tile in the bag, or none, where every draw can be tried and its endgame searched.

The best play is often a quiet one, far down the list by equity. So after a first look at the leaders and the
pass, every other play is screened with a glance at its endgames. Each later round searches fewer plays, and
searches them more deeply.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from solver.scrabble.lookahead.chances import outcome_of
from solver.scrabble.lookahead.draws import GLANCE_NODES, Draws
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Prospect, Settings, contenders, ranked
from solver.scrabble.lookahead.standings import Row, Standings
from solver.scrabble.plays import Play
from solver.search import Json, Search

LEADERS, SCREEN = 0, 1
# The share of its time that the screen may take, when a search has too little time for everything.
SCREEN_TIME = 0.6


@dataclass(frozen=True)
class Round:
    plays: int
    nodes: int  # For each endgame.


class PreEndgame(Search):
    """So far, it has a count of the plays `screened`, and the trials that each of its `rounds` made."""

    def __init__(self, outlook: Outlook, named: Sequence[Play], settings: Settings) -> None:
        self.outlook, self.settings = outlook, settings
        listed, nodes = settings.candidates, settings.nodes
        passing = [outlook.turn.exchanging(0)] if listed else []
        self._leaders = {play.notation: play for play in contenders(outlook, listed, [*passing, *named])}
        self._named = [play.notation for play in named] if listed else list(self._leaders)
        # A glance is harsh on a pass, which faces the luckiest of many glances at replies.
        self._kept_on = {*self._named, *(play.notation for play in passing)}
        self._by_equity = outlook.finder.plays(outlook.position).by_equity()
        self.play_count = len(self._by_equity) + 1
        others = max(len(self._by_equity) - listed, 0) if listed else 0
        self._rounds = [
            Round(len(self._leaders), nodes // 256),
            Round(others, 0),
            Round(max(listed, 128), nodes // 256),
            Round(max(listed, 32), nodes // 64),
            Round(max(listed, 8), nodes // 8),
            Round(3, nodes),
        ]

    def plan(self) -> list[int]:
        return [len(self._part_starts(round_)) for round_ in range(len(self._rounds))]

    def _part_starts(self, round_: int) -> range:
        """The screen counts in plays, and the other rounds in endgames."""
        plays, nodes, draws = self._rounds[round_].plays, self._rounds[round_].nodes, len(self.outlook.draws)
        endgames_in_part = max(self.settings.nodes // max(nodes, GLANCE_NODES), 1)
        if round_ == LEADERS:
            return range(0, plays * draws, plays * draws)
        if round_ == SCREEN:
            return range(0, plays, max(endgames_in_part // draws, 1))
        in_all = len(self._leaders) + self._rounds[SCREEN].plays
        return range(0, min(plays + len(self._kept_on), in_all) * draws, endgames_in_part)

    def run_part(self, part: int, so_far: Json) -> Json:
        round_ = 0
        while part >= len(starts := self._part_starts(round_)):
            round_, part = round_ + 1, part - len(starts)
        share = slice(starts[part], starts[part] + starts.step)
        standings, draws = self._standings(so_far, before=round_), Draws(self.outlook)
        if round_ == SCREEN:
            listed = self.settings.candidates
            plays = self._by_equity[listed + share.start : listed + share.stop]
            return {"round": round_, "trials": self._screen(plays, standings, draws), "screened": len(plays)}
        trials: dict[str, Row] = {}
        for notation, tile in list(product(self._going_on(round_, standings), self.outlook.draws))[share]:
            trial = draws.trial(self._play(notation), tile, self._rounds[round_].nodes)
            trials.setdefault(notation, {})[tile] = trial
        return {"round": round_, "trials": trials, "screened": 0}

    def _screen(self, plays: Sequence[Play], leaders: Standings, draws: Draws) -> dict[str, Row]:
        """A play is dropped as soon as it is proven to win less often than one of the leaders."""
        ways, hardest_first = self.outlook.draws, leaders.hardest_draws()
        may_lose = ways.total() - leaders.most_sure_wins()
        passed: dict[str, Row] = {}
        for play in (play for play in plays if play.notation not in self._leaders):
            row, lost = {}, 0.0
            for tile in hardest_first:
                row[tile] = trial = draws.trial(play, tile, nodes=0)
                lost += ways[tile] * float(1 - outcome_of(trial.lead)) if trial.proven else 0
                if lost > may_lose:
                    break
            else:
                passed[play.notation] = row
        return passed

    def _going_on(self, round_: int, standings: Standings) -> list[str]:
        """A round's plays, those that matter most first. The last round checks the top of the table."""
        if round_ == LEADERS:
            return list(self._leaders)
        order = standings.best_first if round_ == len(self._rounds) - 1 else standings.by_promise
        plays, in_order = self._rounds[round_].plays, order(standings.rows)
        return [each for place, each in enumerate(in_order) if place < plays or each in self._kept_on]

    def merge(self, so_far: Json, outcome: Json) -> Json:
        so_far = so_far or {"screened": 0, "rounds": [{} for _round in self._rounds]}
        rounds, round_ = list(so_far["rounds"]), outcome["round"]
        rows = dict(rounds[round_])
        for notation, row in outcome["trials"].items():
            rows[notation] = rows.get(notation, {}) | row
        if round_ == SCREEN:
            going_on = Standings(self.outlook, [rows]).by_promise(rows)[: self._rounds[SCREEN + 1].plays]
            rows = {notation: rows[notation] for notation in going_on}
        rounds[round_] = rows
        return {"screened": so_far["screened"] + outcome["screened"], "rounds": rounds}

    def work_for(self, seconds: float) -> Json:
        """Each round is cut short if need be, so that what the screen finds is still checked."""
        deadline, so_far, first = time.monotonic() + seconds, None, 0
        for round_, parts in enumerate(self.plan()):
            share = SCREEN_TIME if round_ == SCREEN else 1 / (len(self._rounds) - round_)
            round_ends = time.monotonic() + (deadline - time.monotonic()) * share
            for part in range(first, first + parts):
                if so_far and time.monotonic() >= round_ends:
                    break
                so_far = self.merge(so_far, self.run_part(part, so_far))
            first += parts
        return so_far

    def screened(self, so_far: Json) -> int:
        """How many of the plays have been looked at."""
        if not so_far:
            return 0
        if not self.settings.candidates:
            return len(self._leaders)
        return self.play_count - self._rounds[SCREEN].plays + so_far["screened"]

    def result(self, so_far: Json) -> list[Prospect]:
        """The best of the plays that have had more than a glance, and those named."""
        if not so_far:
            return []
        standings, rounds = self._standings(so_far, before=len(self._rounds)), so_far["rounds"]
        searched = {notation for rows in (rounds[LEADERS], *rounds[SCREEN + 1 :]) for notation in rows}
        best = standings.best_first(searched)[: self.settings.candidates]
        return ranked([standings.prospect(self._play(each)) for each in dict.fromkeys(best + self._named)])

    def _standings(self, so_far: Json, before: int) -> Standings:
        return Standings(self.outlook, so_far["rounds"][:before] if so_far else [])

    def _play(self, notation: str) -> Play:
        return self._leaders.get(notation) or self.outlook.finder.read_play(self.outlook.position, notation)
