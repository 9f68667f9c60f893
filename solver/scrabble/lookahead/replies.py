"""What a simulation counts of the other player's replies."""

import numpy as np

from solver.scrabble._kernels import packing
from solver.scrabble.plays import Turn, covers
from solver.scrabble.tiles import EMPTY, RACK_SIZE

TRIPLE = 3


def tiles_laid(laid: np.ndarray, where: np.ndarray) -> np.ndarray:
    return np.bitwise_count(packing.slots_used(laid)).astype(int) * (where != packing.NOWHERE)


def count_replies(turn: Turn, played: np.ndarray, laid: np.ndarray, where: np.ndarray) -> np.ndarray:
    """For packed replies to plays that lie where `played` says: the score, if a bingo, and if on a triple."""
    triples = np.flatnonzero((turn.rules.multipliers[:, 1] == TRIPLE) & (turn.board == EMPTY))
    took_triple = (covers(where[..., None], triples) & ~covers(played[..., None], triples)).any(axis=-1)
    bingos = tiles_laid(laid, where) == RACK_SIZE
    return np.array([packing.score_of(where), bingos, took_triple], np.int64)
