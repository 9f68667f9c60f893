"""Ways to choose a play, for `GameState.take_turn`."""

from dataclasses import dataclass

import numpy as np

from solver.scrabble._kernels.best import CENTS, best_play, new_desk
from solver.scrabble._kernels.engine import rules_record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble.finder import PlayFinder
from solver.scrabble.rules import Ruleset
from solver.scrabble.state import Choice, GameState, Sight


@dataclass(frozen=True)
class HighScorer:
    """Makes the play that scores most, and exchanges only when it has none."""

    finder: PlayFinder

    def choose(self, state: GameState) -> Choice:
        return self.best(state.sight(), state.rules)

    def best(self, sight: Sight, rules: Ruleset) -> Choice:
        engine, exchangeable = self.finder.engine(rules), rules.most_exchanged(sight.bag)
        worths = self.worths(sight)
        laid, where, equity = best_play(new_desk(), sight.board, sight.rack, worths, exchangeable, engine)
        return Choice(laid, where, equity / CENTS)

    def worths(self, sight: Sight) -> np.ndarray:
        """What it adds to a play's score, by the slots used."""
        return np.zeros(1 << len(sight.rack))


class EquityPlayer(HighScorer):
    """Also counts what the tiles kept are worth."""

    def worths(self, sight: Sight) -> np.ndarray:
        rules = rules_record(self.finder.rules)
        return leave_worths(sight.rack, sight.unseen, sight.bag, 2, self.finder.weights, rules)
