"""`Appraisal`: the equity of any play in one position.

While the bag has tiles it is the score, the worth of the leave, and what board sense adds. After that it is
the score and what the race to go out is expected to gain.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.scrabble._kernels.board import BOARD
from solver.scrabble._kernels.engine import CENTS, rules_record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble._kernels.packing import LAID, WHERE, score_of, slots_used
from solver.scrabble._kernels.race import RACE, race_gains, start_race
from solver.scrabble._kernels.sense import SENSE, Knowledge, sense_bonuses
from solver.scrabble._kernels.workspace import every_play
from solver.scrabble.equity import NO_NETWORK
from solver.scrabble.rules import PLAYERS, Ruleset
from solver.scrabble.tiles import BLANK_BIT, EVERY_CODE, RACK_SIZE


@dataclass(frozen=True, eq=False)
class Appraisal:
    rules: Ruleset
    cells: np.ndarray
    weights: np.ndarray
    learned_network: np.ndarray
    board: np.ndarray
    knowledge: Knowledge
    players: int

    @cached_property
    def worths(self) -> np.ndarray:
        """What the leave is worth, by the slots used."""
        rack, unseen, bag, _lead = self.knowledge
        worths = leave_worths(rack, unseen, bag, self.players, self.weights, rules_record(self.rules))
        return worths.round(2) + 0.0 if self.rules.tiles.is_known else np.zeros_like(worths)

    @cached_property
    def _is_usual(self) -> bool:
        """More blanks than the set has can make millions of plays, which would take too long to weigh."""
        rack, *_ = self.knowledge
        return (
            self.players == PLAYERS and (rack == BLANK_BIT).sum() <= self.rules.tiles.count_table[BLANK_BIT]
        )

    @property
    def network(self) -> np.ndarray:
        """That of board sense, where that applies."""
        _rack, _unseen, bag, _lead = self.knowledge
        return self.learned_network if bag and self._is_usual else NO_NETWORK

    @cached_property
    def is_race(self) -> bool:
        """Whether the unseen tiles are the other player's rack, and going out ends the game."""
        _rack, unseen, bag, _lead = self.knowledge
        shows_rack = not bag and 0 < unseen.sum() <= RACK_SIZE
        return bool(shows_rack and self._is_usual and not self.rules.finish.last_turns)

    @cached_property
    def _race(self) -> np.ndarray:
        rack, unseen, _bag, _lead = self.knowledge
        race, rules, racks = np.zeros(1, RACE), rules_record(self.rules), (rack, EVERY_CODE.repeat(unseen))
        plays = tuple(every_play(self.cells, self.board, each, rules) for each in racks)
        start_race(race, self.board, racks, plays, self.cells, rules)
        return race

    def equities(self, packed: np.ndarray) -> np.ndarray:
        scores = score_of(packed[:, WHERE])
        if self.is_race:
            return (scores + race_gains(self._race, packed)).astype(float)
        equities = scores + self.worths[slots_used(packed[:, LAID])]
        if len(self.network) and len(packed):
            equities += self._bonuses(packed) / CENTS
        return equities.round(2) + 0.0

    def _bonuses(self, packed: np.ndarray) -> np.ndarray:
        senses, boards, rules = np.empty(1, SENSE), np.empty(1, BOARD), rules_record(self.rules)
        return sense_bonuses(
            senses, boards, self.board, self.knowledge, packed, self.worths, self.cells, rules, self.network
        )
