"""The assistant's policy with plain NumPy in place of its kernels, as the baseline for `advice`.

It is given every fair advantage: colourings come from a table made beforehand, all guesses are rated
at once, and all the games of a round are played out side by side.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from solver.octordle.assistant.choice import Choice
from solver.octordle.assistant.kernels import (
    BOARDS_TRIED,
    CANDIDATES_TRIED,
    N_LOG_N,
    NEARLY_SURE,
    NEXT_BONUS,
    SOLVE_BONUS,
    TIE,
)
from solver.octordle.colouring import COLOURINGS, SOLVED


def merits(shown: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Bits and next-turn bonus along the last axis, which runs over one board's candidates."""
    width = shown.shape[-1]
    weights = np.broadcast_to(weights, shown.shape)
    order = np.argsort(shown, axis=-1, kind="stable")
    shown, ordered = np.take_along_axis(shown, order, -1), np.take_along_axis(weights, order, -1).ravel()
    leads = np.ones(shown.shape, np.bool_)
    leads[..., 1:] = shown[..., 1:] != shown[..., :-1]
    starts = np.flatnonzero(leads)
    terms = NEXT_BONUS * ordered[starts] - N_LOG_N[np.add.reduceat(ordered, starts)]
    total = weights.sum(axis=-1)
    return (N_LOG_N[total] + np.bincount(starts // width, terms).reshape(total.shape)) / np.maximum(total, 1)


@dataclass(frozen=True, eq=False)
class NumpyChoice(Choice):
    """For games whose boards are all in view. `colourings` has a row for each answer."""

    colourings: np.ndarray

    def learning(self) -> np.ndarray:
        outlook = self.outlook
        shown = self.colourings[outlook.members][:, self.contenders].T
        spans = zip(pairwise(outlook.starts), outlook.shares, strict=True)
        return np.sum(
            [share * merits(shown[:, a:b], outlook.weights[a:b]) for (a, b), share in spans], axis=0
        )

    def table(self, words: Sequence[str]) -> np.ndarray:
        members = self.outlook.members
        rows = np.concatenate([[self.game.vocabulary.number_of[word] for word in words], members])
        return self.colourings[members][:, rows].T

    def play_out(self, table: np.ndarray, rows: np.ndarray, probes: int, deals: np.ndarray) -> np.ndarray:
        starts, stops = np.array(self.outlook.spans).T
        members = starts[:, None] + np.arange((stops - starts).max())
        padded = np.minimum(members, stops[:, None] - 1)
        shape = (len(rows) * len(deals), *members.shape)
        live = np.broadcast_to(padded, shape)
        weights = np.broadcast_to(self.outlook.weights[padded] * (members == padded), shape)
        row, answers = np.repeat(rows, len(deals)), np.tile(deals, (len(rows), 1))
        solved_at, games, turn = np.zeros(answers.shape, np.int64), np.arange(len(row)), 0
        while True:
            turn += 1
            shown = table[row[:, None], answers[games]]
            solved_at[games] += turn * ((shown == SOLVED) & (solved_at[games] == 0))
            fits = (table[row[:, None, None], live] == shown[..., None]) & (shown != SOLVED)[..., None]
            going = (solved_at[games] == 0).any(axis=1)
            if not going.any():
                return solved_at.reshape(len(rows), *deals.shape)
            games, (live, weights) = games[going], _packed(live[going], (weights * fits)[going])
            row = _next_rows(table, live, weights, probes, self.turns_left - turn)


def _packed(live: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """With the candidates that still fit first, and no more room than the fullest board needs."""
    order = np.argsort(weights == 0, axis=2, kind="stable")[..., : (weights > 0).sum(axis=2).max()]
    return np.take_along_axis(live, order, 2), np.take_along_axis(weights, order, 2)


def _next_rows(
    table: np.ndarray, live: np.ndarray, weights: np.ndarray, probes: int, left: int
) -> np.ndarray:
    first_member = table.shape[0] - table.shape[1]
    chances = weights[..., 0] / np.maximum(weights.sum(axis=2), 1)
    surest = np.argsort(-chances, axis=1, kind="stable")[:, :BOARDS_TRIED]
    rows = first_member + live[np.arange(len(live)), surest[:, 0], 0]
    unsure = np.flatnonzero(chances.max(axis=1) < NEARLY_SURE)
    if not len(unsure):
        return rows
    tried = unsure[:, None], surest[unsure], slice(CANDIDATES_TRIED)
    unsolved = (chances[unsure] > 0).sum(axis=1)
    choices = np.hstack(
        [first_member + live[tried].reshape(len(unsure), -1), np.tile(np.arange(probes), (len(unsure), 1))]
    )
    allowed = np.hstack(
        [weights[tried].reshape(len(unsure), -1) > 0, np.tile((unsolved != left)[:, None], probes)]
    )
    live, weights = _packed(live[unsure], weights[unsure])
    shown = np.where(weights[:, None] > 0, table[choices[..., None, None], live[:, None]], COLOURINGS)
    solving = ((shown == SOLVED) * weights[:, None]).sum(axis=3) / np.maximum(weights.sum(axis=2), 1)[:, None]
    merit = (merits(shown, weights[:, None]) + SOLVE_BONUS * unsolved[:, None, None] * solving).sum(axis=2)
    merit[~allowed] = -1
    rows[unsure] = choices[np.arange(len(unsure)), (merit + TIE >= merit.max(axis=1)[:, None]).argmax(axis=1)]
    return rows
