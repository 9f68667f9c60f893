"""Fitting the network to the examples by least squares, with Adam."""

import numpy as np

from scripts.learn_board_sense.sheets import Sheet, add_slopes, times_table
from solver.scrabble._kernels.facts import FACTS
from solver.scrabble._kernels.sense import BIAS, FROM_FIRST, FROM_SECOND, ROWS, SECOND_LAYER, UNITS

EPOCHS, BATCH, RATE = 8, 256, 0.004
MOMENTUM, MEMORY = 0.9, 0.999
# Pulls the weights of a fact that is seldom stated towards 0.
RIDGE = 10_000
# A position's plays share its luck, so their differences say more than their mean does.
MEAN_WEIGHT = 0.2
# Rollouts near the end are played out, which makes them noisier.
LATE_BAG, LATE_WEIGHT = 15, 0.4


class Fitting:
    def __init__(self, examples: np.ndarray, sheet: Sheet) -> None:
        self.sheet, gains = sheet, examples["gains"]
        # The last play of each example is an outsider, which says nothing of what is usual there.
        self.targets = np.column_stack([gains, gains[:, :-1].mean(axis=1)])
        weights = np.sqrt(examples["stake"]) * np.where(examples["game"]["in_bag"] < LATE_BAG, LATE_WEIGHT, 1)
        self.weights = (weights / weights.mean()).astype(np.float32)[:, None]

    def fit(self, among: np.ndarray, random: np.random.Generator) -> np.ndarray:
        network = random.normal(0, 0.02, (ROWS, UNITS)).astype(np.float32)
        network[FACTS:] = random.normal(0, 0.3, (ROWS - FACTS, UNITS))
        order = np.concatenate([random.permutation(among) for _epoch in range(EPOCHS)])
        batches = np.array_split(order, len(order) // BATCH)
        mean, square = np.zeros_like(network), np.zeros_like(network)
        for step, batch in enumerate(batches, 1):
            slopes = self._slopes(network, batch) / len(batch)
            slopes[:FACTS] += RIDGE / len(among) * network[:FACTS]
            mean += (1 - MOMENTUM) * (slopes - mean)
            square += (1 - MEMORY) * (slopes**2 - square)
            rate = RATE * (1 - step / len(batches)) * (1 - MEMORY**step) ** 0.5
            network -= rate * mean / (np.sqrt(square) + 1e-8)
        return network

    def explained(self, network: np.ndarray, among: np.ndarray) -> float:
        """The variance between a position's plays that the network accounts for, in square points."""
        errors = self.outputs(network, among) - self.targets[among]
        saved = self.targets[among, :-1].var(axis=1) - errors[:, :-1].var(axis=1)
        return float(np.average(saved, weights=self.weights[among, 0]))

    def outputs(self, network: np.ndarray, among: np.ndarray) -> np.ndarray:
        """For each of an example's plays, and then for no play."""
        return self._forward(network, among)[-1]

    def _forward(self, network: np.ndarray, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        first = times_table(self.sheet, batch, network)
        second = np.maximum(np.maximum(first, 0) @ network[SECOND_LAYER:BIAS] + network[BIAS], 0)
        return first, second, first @ network[FROM_FIRST] + second @ network[FROM_SECOND]

    def _slopes(self, network: np.ndarray, batch: np.ndarray) -> np.ndarray:
        first, second, outputs = self._forward(network, batch)
        errors = outputs - self.targets[batch]
        errors = (errors - (1 - MEAN_WEIGHT) * errors.mean(axis=1, keepdims=True)) * self.weights[batch]
        of_second = errors[..., None] * network[FROM_SECOND] * (second > 0)
        of_first = errors[..., None] * network[FROM_FIRST]
        of_first += of_second @ network[SECOND_LAYER:BIAS].T * (first > 0)
        slopes = np.zeros_like(network)
        add_slopes(self.sheet, batch, of_first, slopes)
        slopes[SECOND_LAYER:BIAS] = np.tensordot(np.maximum(first, 0), of_second, axes=([0, 1], [0, 1]))
        slopes[BIAS] = of_second.sum(axis=(0, 1))
        slopes[FROM_FIRST], slopes[FROM_SECOND] = np.tensordot(errors, first), np.tensordot(errors, second)
        return slopes
