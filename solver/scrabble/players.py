"""Ways to choose a play, for `GameState.take_turn`."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.scrabble._kernels.generator import Scoring, generate
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.ranking import best_of
from solver.scrabble._kernels.workspace import with_room
from solver.scrabble.finder import PlayFinder
from solver.scrabble.state import Choice, GameState, Sight


@dataclass(frozen=True)
class HighScorer:
    """Makes the play that scores most, and exchanges only when it has none."""

    finder: PlayFinder

    def choose(self, state: GameState) -> Choice:
        return self.best(state.sight())

    def best(self, sight: Sight) -> Choice:
        found, plays = with_room(generate, self.finder.cells, sight.board, sight.rack, self._scoring)
        most_exchanged = self.finder.rules.most_exchanged(sight.bag)
        return Choice(*best_of(plays, found, self.worths(sight), most_exchanged))

    def worths(self, sight: Sight) -> np.ndarray:
        """What it adds to a play's score, by the slots used."""
        return np.zeros(1 << len(sight.rack))

    @cached_property
    def _scoring(self) -> Scoring:
        return Scoring.of(self.finder.rules)


class EquityPlayer(HighScorer):
    """Also counts what the tiles kept are worth."""

    def worths(self, sight: Sight) -> np.ndarray:
        values = self.finder.rules.tiles.value_table
        return leave_worths(sight.rack, sight.unseen, sight.bag, self.finder.weights, values)
