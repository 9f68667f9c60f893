"""`Standings`: what a pre-endgame search knows of each play, and which plays look best."""

import math
from collections.abc import Iterable

import numpy as np

from solver.scrabble.lookahead.chances import outcome_of
from solver.scrabble.lookahead.draws import Trial
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Prospect
from solver.scrabble.lookahead.replies import count_replies
from solver.scrabble.plays import PASS, Play
from solver.search import Json

# A lead of so many points that is not proven counts as about three chances in four.
DOUBTFUL_LEAD = 15
# What a point of spread adds to a play's promise. It tells apart plays that win equally often.
POINT = 0.001

Row = dict[str, Trial]  # One play's trial for each draw.


class Standings:
    def __init__(self, outlook: Outlook, rounds: Iterable[Json]) -> None:
        """Each round has trials by notation and draw. A later round's take the place of an earlier one's."""
        self.outlook, self.draws = outlook, outlook.draws
        self.rows: dict[str, Row] = {}
        for rows in rounds:
            for notation, row in rows.items():
                trials = {tile: Trial(*trial) for tile, trial in row.items()}
                self.rows.setdefault(notation, {}).update(trials)
        self._allow_for_a_pass_back()

    def by_promise(self, notations: Iterable[str]) -> list[str]:
        """The likeliest to turn out best first, allowing for the doubt in what is not proven."""
        return sorted(notations, key=lambda notation: (-self._promise(self.rows[notation]), notation))

    def best_first(self, notations: Iterable[str]) -> list[str]:
        """By wins and then spread, as they stand. A pass must be better than a play to go before it."""

        def order(notation: str) -> tuple[float, float, bool, str]:
            row = self.rows[notation]
            wins = sum(ways * float(outcome_of(row[tile].lead)) for tile, ways in self.draws.items())
            spread = sum(ways * row[tile].lead for tile, ways in self.draws.items())
            return -wins, -spread, notation == PASS, notation

        return sorted(notations, key=order)

    def hardest_draws(self) -> list[str]:
        """The draws, starting with the one that the plays do worst with."""
        return sorted(self.draws, key=lambda tile: sum(row[tile].lead for row in self.rows.values()))

    def most_sure_wins(self) -> float:
        """The most draws that one play is proven to win, with a tie as half."""
        return max(map(self._sure_wins, self._placements), default=0)

    def prospect(self, play: Play) -> Prospect:
        row = self.rows[play.notation]
        leads, proven, laid, where = np.array([row[tile] for tile in self.draws], np.int64).T
        figures = np.vstack([outcome_of(leads), leads, count_replies(self.outlook.turn, play, laid, where)])
        chance, spread, *replies = np.average(figures, axis=1, weights=list(self.draws.values())).tolist()
        score, bingo_rate, triple_rate = (round(figure, 3) for figure in replies)
        return Prospect(
            play,
            win_chance=round(chance, 4),
            margin=0.0,
            spread=round(spread, 1),
            reply_score=score,
            reply_bingo_rate=bingo_rate,
            reply_triple_rate=triple_rate,
            rollouts=self.draws.total(),
            proven=bool(proven.all()),
        )

    @property
    def _placements(self) -> list[Row]:
        return [row for notation, row in self.rows.items() if not notation.startswith(PASS)]

    def _promise(self, row: Row) -> float:
        return sum(ways * (_chance(row[tile]) + POINT * row[tile].lead) for tile, ways in self.draws.items())

    def _sure_wins(self, row: Row) -> float:
        return sum(ways * _chance(row[tile]) for tile, ways in self.draws.items() if row[tile].proven)

    def _allow_for_a_pass_back(self) -> None:
        """The other player can pass too. The mover then plays after all, or passes to the end."""
        outlook = self.outlook
        passes_left = outlook.passes_left(outlook.position)
        if PASS not in self.rows or not outlook.turn.bag or passes_left <= 1:
            return
        to_the_end = {tile: Trial(outlook.final_lead(outlook.dealt(tile)), True) for tile in self.draws}
        then = max([to_the_end, *(self._placements if passes_left > 2 else [])], key=self._promise)
        self.rows[PASS] = {tile: _worse(trial, then[tile]) for tile, trial in self.rows[PASS].items()}


def _chance(trial: Trial) -> float:
    if trial.proven:
        return float(outcome_of(trial.lead))
    return (1 + math.tanh(trial.lead / DOUBTFUL_LEAD / 2)) / 2


def _worse(replied: Trial, passed_back: Trial) -> Trial:
    proven = replied.proven and passed_back.proven and passed_back.lead > 0
    if replied.lead <= passed_back.lead:
        return replied._replace(proven=proven)
    return Trial(passed_back.lead, proven)
