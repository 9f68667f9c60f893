"""The search: the most promising few guesses at each node, cut short by bounds, with a memo."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.arrayfile import frozen
from solver.octordle.colouring import SOLVED, colour_by_answer
from solver.octordle.tree import hard_mode, kernels
from solver.octordle.tree.kernels import LOSS

# The table has a byte for each pair of a candidate and a guess.
MAX_PAIRS = 64_000_000
# Effort is counted in pairs rated. These are the same time spent on a node, a guess and a word's hints.
VISITING, TRYING, CHECKING = 200_000, 40_000, 15
# The way out of a trap may look poor, so a node tries this many times its width while all its guesses lose.
WIDER = 6
# Where a loss cannot be avoided the bounds cut little, so the search is no wider than this.
WIDTH_WITH_LOSSES = 2


class Node(NamedTuple):
    group: np.ndarray  # The candidates that fit, likeliest first.
    turns: int
    allowed: np.ndarray | None  # In hard mode, the guesses that keep the hints.


class Breadth(NamedTuple):
    tried: int  # Guesses at the root.
    width: int  # And at each later node.
    effort: float


# By whether the mode is hard.
FIRST_MOVE = {False: Breadth(12, 24, 1.5e10), True: Breadth(10, 10, 1.5e10)}
LATER_MOVE = {False: Breadth(40, 30, 1.5e9), True: Breadth(100, 20, 2.5e9)}


class Tree:
    """Guesses and candidates are rows of letter codes, and are known by their row numbers.

    It tries `width` guesses at each node until its `effort` is spent, and one from then on.
    """

    def __init__(
        self, guesses: np.ndarray, candidates: np.ndarray, weights: np.ndarray, width: int, effort: float
    ) -> None:
        self.guesses, self.weights, self.width, self.effort = guesses, weights.astype(np.int64), width, effort
        self.table = colour_by_answer(guesses, candidates)
        closest = self.table.argmax(axis=1)
        self.own = np.where(self.table[range(len(closest)), closest] == SOLVED, closest, kernels.UNPLAYABLE)
        self._arrays = self.table, self.own, self.weights
        self._known: dict[tuple[bytes, int, int], tuple[int, bool]] = {}
        self._losses = np.zeros(len(candidates), np.int64)  # How often each has been in a part that lost.

    def root(self, turns: int, hard: bool) -> Node:
        return Node(np.arange(len(self.weights)), turns, np.arange(len(self.guesses)) if hard else None)

    def promising(self, node: Node, count: int) -> np.ndarray:
        """The guesses that look best one turn ahead, best first."""
        group, _, allowed = node
        self.effort -= VISITING + len(group) * len(self.guesses if allowed is None else allowed)
        if allowed is None:
            return kernels.least(kernels.estimate(self.table, group, self.weights), count)
        if 2 * len(allowed) > len(self.guesses):
            # To rate a few too many is quicker than to pick them out.
            estimates = kernels.estimate(self.table, group, self.weights)[allowed]
        else:
            table = frozen(hard_mode.narrowed(self.table, group, allowed))
            estimates = kernels.estimate(table, np.arange(len(group)), self.weights[group])
        return allowed[kernels.least(estimates, count)]

    def cheapest(self, node: Node, guesses: Sequence[int], count: int) -> dict[int, int]:
        """Up to `count` of the guesses, with their costs, cheapest first. If any never loses, only such."""
        reserve = self.effort / 4
        self.effort -= reserve
        safe = self._cheapest(node, guesses, count, LOSS - 1)
        self.effort = max(self.effort, 0) + reserve
        if safe:
            return safe
        self.width = min(self.width, WIDTH_WITH_LOSSES)
        return self._cheapest(node, guesses, count, math.inf)

    def _cheapest(self, node: Node, guesses: Sequence[int], count: int, bar: float) -> dict[int, int]:
        costs: dict[int, int] = {}
        # Finding any guess at all is worth twice the effort of finding a better.
        enough = self.effort / 2
        for guess in guesses:
            if (cost := self.cost_of(guess, node, bar + 1)) <= bar:
                costs[guess] = cost
            if len(costs) >= count:
                bar = sorted(costs.values())[count - 1]
            if self.effort <= (enough if costs else 0):
                break
        ranked = sorted(costs, key=lambda guess: (costs[guess], guess not in self.own))
        return {guess: costs[guess] for guess in ranked[:count]}

    def cost_of(self, guess: int, node: Node, bar: float = math.inf) -> int:
        """Of a guess and the best play after it. A cost that reaches the bar may be higher still."""
        self.effort -= TRYING
        cost, parted, parts = kernels.split(*self._arrays, node.group, guess, node.turns)
        if cost >= bar:
            return cost
        # Traps and large parts are the furthest above their floors, so they reach the bar soonest.
        order = sorted(parts.tolist(), key=lambda part: (-self._losses[parted[part[1]]], part[1] - part[2]))
        for colouring, start, stop, floor in order:
            after = Node(parted[start:stop], node.turns - 1, self._allowed_after(node, guess, colouring))
            found = self._cost(after, floor, bar - cost + floor)
            cost += found - floor
            if found >= LOSS:
                self._losses[after.group] += 1
            if cost >= bar:
                break
        return cost

    def _allowed_after(self, node: Node, guess: int, colouring: int) -> np.ndarray | None:
        if node.allowed is None:
            return None
        self.effort -= CHECKING * len(node.allowed)
        return hard_mode.keeping_hints(self.guesses, node.allowed, guess, colouring)

    def _cost(self, node: Node, floor: int, bar: float) -> int:
        key = node.group.tobytes(), node.turns, 0 if node.allowed is None else hash(node.allowed.tobytes())
        floor, exact = self._known.get(key, (floor, False))
        if exact or floor >= bar:
            return floor
        guesses = self._worth_trying(node, bar).tolist()
        best = kernels.in_turn(node.group, self.weights, node.turns) if guesses else LOSS
        for tried, guess in enumerate(guesses):
            if best <= floor or (tried >= self.width and best < LOSS):
                break
            best = min(best, self.cost_of(guess, node, min(best, bar)))
        self._known[key] = best, best < bar
        return best

    def _worth_trying(self, node: Node, bar: float) -> np.ndarray:
        guesses = self.promising(node, WIDER * self.width if self.effort > 0 else 1)
        if node.allowed is None or node.turns != 3 or bar > LOSS:
            return guesses
        self.effort -= CHECKING * len(guesses) * len(node.allowed)
        return hard_mode.safe_in_three(*self._arrays, self.guesses, node.group, node.allowed, guesses)
