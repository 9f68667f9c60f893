"""The chance of winning from a lead, learned from self-play.

For each size of the bag, the log-odds that the player on turn wins are (lead + tempo) / scale. The lead
counts what each player's last leave was worth. The tempo is what being on turn is worth.
"""

import json
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.polynomial import Polynomial

from solver.scrabble._kernels.engine import CENTS
from solver.scrabble.finder import PlayFinder
from solver.scrabble.selfplay import Playout, play_out

NEWTON_STEPS = 25
# A size of bag that is seldom met borrows from those beside it, until it has so many turns.
FEWEST_TURNS = 5000
# With more tiles in the bag than this, one more makes no real difference, and a jump in the table is noise.
SMOOTH_FROM, SMOOTH_DEGREE = 14, 4


@cache
def _table(ruleset: str) -> np.ndarray:
    tables = json.loads((files("solver.scrabble") / "data" / "chances.json").read_bytes())
    return np.array(tables[ruleset])


def win_chances(ruleset: str, leads: np.ndarray, bags: np.ndarray) -> np.ndarray:
    """For the player on turn. With no bag the game is over, and a draw is half a win."""
    table = _table(ruleset)
    tempos, scales = table.T[:, np.clip(bags, 1, len(table)) - 1]
    return np.where(bags, logistic((leads + tempos) / scales), outcome_of(leads))


def outcome_of(leads: np.ndarray | int) -> np.ndarray:
    return (np.sign(leads) + 1) / 2


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2


def learn_chances(finder: PlayFinder, games: int) -> list[list[float]]:
    """A tempo and a scale for each size of the bag, from 1 up."""
    bags, leads, wins = np.concatenate([turns_of(play_out(finder, seed)) for seed in range(games)], axis=1)
    table = []
    for bag in range(1, int(bags.max()) + 1):
        distances = np.where(bags > 0, abs(bags - bag), np.inf)
        near = distances <= np.sort(distances)[:FEWEST_TURNS][-1]
        table.append(_fit(leads[near], wins[near]))
    return _smoothed(np.array(table)).round(1).tolist()


def _smoothed(table: np.ndarray) -> np.ndarray:
    places = np.arange(len(table) - SMOOTH_FROM)
    curves = [Polynomial.fit(places, column, SMOOTH_DEGREE)(places) for column in table[SMOOTH_FROM:].T]
    return np.vstack([table[:SMOOTH_FROM], np.column_stack(curves)])


def turns_of(game: Playout) -> np.ndarray:
    """The bag, the mover's lead and the mover's outcome, for each turn but the first."""
    later = game.before[1:]
    sides = np.where(later["mover"] == 0, 1, -1)
    kept = np.r_[0, game.choices["kept"][:-1] / CENTS]
    leads = sides * (later["scores"][:, 0] - later["scores"][:, 1]) + kept[:-1] - kept[1:]
    return np.array([later["in_bag"], leads, outcome_of(sides * game.margin)])


def _fit(leads: np.ndarray, wins: np.ndarray) -> list[float]:
    """Logistic regression, by Newton's method."""
    features, weights = np.column_stack([np.ones_like(leads), leads]), np.zeros(2)
    for _step in range(NEWTON_STEPS):
        chances = logistic(features @ weights)
        curvature = features.T * (chances * (1 - chances)) @ features
        weights += np.linalg.solve(curvature, features.T @ (wins - chances))
    return [weights[0] / weights[1], 1 / weights[1]]
