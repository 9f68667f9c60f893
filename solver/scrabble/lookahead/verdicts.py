"""`Verdicts`: how the plays of a pre-endgame compare, and how each fares with each draw."""

from collections import defaultdict
from typing import Literal

import numpy as np

from solver.scrabble._kernels.packing import LAID, WHERE
from solver.scrabble.lookahead.bags import Bags
from solver.scrabble.lookahead.chances import outcome_of
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Draws, Prospect
from solver.scrabble.lookahead.replies import count_replies
from solver.scrabble.lookahead.rollouts import Z_95
from solver.scrabble.lookahead.standings import Standings
from solver.scrabble.lookahead.trials import DEEPEST, POINT, TRIAL, UNTRIED, tiles_used
from solver.scrabble.plays import Plays
from solver.scrabble.tiles import write

ROUNDING = 1e-9
Outcome = tuple[float, int, bool]  # Of a trial: the chance of its bag, its lead, and whether that is proven.
GROUPS: dict[int, Literal["win", "tie", "lose"]] = {1: "win", 0: "tie", -1: "lose"}


class Verdicts:
    """For some rows of the standings, on the bags that all of them have been tried with."""

    def __init__(
        self, outlook: Outlook, plays: Plays, bags: Bags, standings: Standings, rows: np.ndarray
    ) -> None:
        self.outlook, self.plays, self.bags, self.rows = outlook, plays, bags, rows
        self.standings, self.places = standings.only(rows), np.arange(len(rows))
        self.weights = bags.chances[: self.standings.bags_tried(self.places)]
        self.packed = plays.packed[self.standings.places]

    def by_promise(self) -> np.ndarray:
        """The rows, the likeliest to turn out best first. Of equals, a pass goes last."""
        # Where the mover would play after all, passing first gains nothing. So it has to stand on its own.
        self._allow_for_a_pass_back(may_play=False)
        return self.rows[np.lexsort([self.packed[:, LAID] == 0, -self._promise(), ~self._are_certain_wins])]

    def hopeful_passes(self) -> np.ndarray:
        """The pass's row, if passing to the end would win as often as any play does.

        Shallow searches are harsh on such a pass, since the endgames after it tend to be long.
        """
        is_pass = (self.packed[:, LAID] == 0) & self.standings.keeps_a_secret
        for passing in np.flatnonzero(is_pass).tolist():
            self._after_a_pass_back(passing, may_play=False)
        chances, _leads = self.standings.estimates(self.places, self.weights)
        return self.rows[is_pass & (chances > 0) & (chances >= chances.max() - ROUNDING)]

    def _worths(self) -> np.ndarray:
        chances, leads = self.standings.estimates(self.places, self.weights)
        return chances + POINT * leads

    def _promise(self) -> np.ndarray:
        chances, leads = self.standings.estimates(self.places, self.weights)
        return self.standings.promise(self.places, chances, leads, self.weights).round(9)

    @property
    def _are_proven(self) -> np.ndarray:
        return self.standings.trials["proven"][:, :, 0].sum(axis=1) == len(self.bags)

    @property
    def _are_certain_wins(self) -> np.ndarray:
        return self._are_proven & (self.standings.trials["lead"][:, :, 0] > 0).all(axis=1)

    @property
    def has_a_certain_win(self) -> bool:
        return bool(self._are_certain_wins.any())

    def _allow_for_a_pass_back(self, *, may_play: bool) -> None:
        """The other player can pass too, and does if that is worse for the mover or they have no play."""
        standings = self.standings
        for passing in np.flatnonzero((self.packed[:, LAID] == 0) & standings.keeps_a_secret).tolist():
            replied = standings.trials[passing].copy()
            then = self._after_a_pass_back(passing, may_play=may_play)
            back, worth = standings.trials[then].copy(), self._worths()[then]
            back["reply_laid"] = back["reply_where"] = 0
            standings.trials[passing] = np.where(replied["reply_laid"][:, :1] == 0, back, replied)
            standings.keeps_a_secret[passing] = True
            if self._worths()[passing] >= worth:
                standings.trials[passing], standings.changes[passing] = back, standings.changes[then]
                standings.keeps_a_secret[passing] = standings.keeps_a_secret[then] and then != passing
            # The worst of a pass is allowed for here, so it is not marked down again as fragile.
            standings.trials["plain_lead"][passing] = standings.trials["lead"][passing]
            standings.trials["proven"][passing] = replied["proven"] & back["proven"] & (back["lead"] > 0)

    def _after_a_pass_back(self, passing: int, *, may_play: bool) -> int:
        """The row that the mover then turns to. The pass's own is made that of passing to the end."""
        standings, outlook = self.standings, self.outlook
        standings.trials[passing], standings.keeps_a_secret[passing] = self._to_the_end(), False
        standings.changes[passing] = np.nan
        has_a_turn = outlook.passes_left(outlook.position) > 2
        return int(self._worths().argmax()) if may_play and has_a_turn else passing

    def _to_the_end(self) -> np.ndarray:
        """Trials in which both players only pass."""
        outlook, trials = self.outlook, np.zeros(self.standings.trials.shape[1:], TRIAL)
        tiles, tried = outlook.turn.rules.tiles, trials[: len(self.weights), 0]
        mine, known = outlook.position.racks
        in_bag = tiles.value_table[self.bags.codes[: len(tried)]].sum(axis=1)
        count = tiles.total([*known, *outlook.hidden.elements()]) - in_bag - tiles.total(mine)
        tried["lead"] = tried["plain_lead"] = outlook.lead + (0 if outlook.finish.last_turns else count)
        tried["depth"], tried["decided"], tried["proven"] = DEEPEST, True, True
        return trials

    def prospects(self, rows: np.ndarray) -> list[Prospect]:
        self._allow_for_a_pass_back(may_play=True)
        chances, leads = self.standings.estimates(self.places, self.weights)
        wanted = np.flatnonzero(np.isin(self.rows, rows)).tolist()
        return [self._prospect(at, chances[at], leads[at]) for at in wanted]

    def _prospect(self, at: int, chance: float, lead: float) -> Prospect:
        standings, tried, row = self.standings, slice(len(self.weights)), np.array([at])
        trials, shares = standings.trials[at, tried], self.weights / self.weights.sum()
        replies = count_replies(
            self.outlook.turn, self.packed[at, WHERE, None], trials["reply_laid"], trials["reply_where"]
        )
        means = standings.mean_in_bags(row, replies, tried) @ shares
        score, bingo_rate, triple_rate = means.round(3).tolist()
        variance = (standings.chances(row, tried)[0] - chance) ** 2 @ shares**2
        return Prospect(
            self.plays[int(standings.places[at])],
            win_chance=round(float(chance), 4),
            margin=round(Z_95 * float(variance * (1 - len(shares) / len(self.bags))) ** 0.5, 4),
            spread=round(float(lead), 1),
            reply_score=score,
            reply_bingo_rate=bingo_rate,
            reply_triple_rate=triple_rate,
            rollouts=int(self.bags.ways[tried].sum()),
            proven=bool(self._are_proven[at]),
            draws=self._draws(at),
        )

    def _draws(self, at: int) -> Draws:
        """A pass draws nothing, so it is told by what is in the bag."""
        drawn = min(int(tiles_used(self.packed)[at]), self.outlook.turn.bag) or self.outlook.turn.bag
        found: defaultdict[bytes, list[Outcome]] = defaultdict(list)
        rows = self.standings.trials[at][["depth", "lead", "proven"]].tolist()
        for bag, orders in enumerate(self.bags.orders(slice(None), drawn).tolist()):
            trials = rows[bag] if bag < len(self.weights) else ()
            for place, order in enumerate(orders):
                outcomes = found[bytes(sorted(order[len(order) - drawn :]))]
                if place < len(trials) and trials[place][0] != UNTRIED:
                    outcomes.append((self.bags.chances[bag], *trials[place][1:]))
        tiles = self.outlook.turn.rules.tiles
        return _grouped({write(map(tiles.in_hand, codes)): found[codes] for codes in sorted(found)})


def _grouped(outcomes: dict[str, list[Outcome]]) -> Draws:
    """From those of each draw."""
    draws = Draws(win=[], tie=[], lose=[], mixed={}, shares={}, proven=0, untried=0)
    weights: defaultdict[str, float] = defaultdict(float)
    for name, found in outcomes.items():
        if not found:
            draws["untried"] += 1
            continue
        chances, leads, proven = zip(*found, strict=True)
        group, *others = {GROUPS[(lead > 0) - (lead < 0)] for lead in leads}
        if others:
            draws["mixed"][name] = round(float(np.average(outcome_of(np.array(leads)), weights=chances)), 3)
        else:
            draws[group].append(name)
        weights["mixed" if others else group] += float(sum(chances))
        draws["proven"] += all(proven)
    draws["shares"] = {group: round(weight / sum(weights.values()), 4) for group, weight in weights.items()}
    return draws
