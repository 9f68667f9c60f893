"""The generator's buffers: kept between calls, and grown for the rare rack that needs more."""

import threading

import numpy as np

from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.scrabble._kernels.engine import Record
from solver.scrabble._kernels.generator import NO_ROOM, PATH, PLAY, WALK, generate
from solver.scrabble._kernels.ranking import by_score

USUAL_ROWS = 1 << 17
MOST_ROWS = 1 << 21


def _buffers(rows: int) -> tuple[np.ndarray, np.ndarray]:
    return np.empty(rows, PATH), np.empty(rows, PLAY)


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.buffers = _buffers(USUAL_ROWS)


_workspace = _Workspace()


def every_play(cells: np.ndarray, squares: np.ndarray, rack: np.ndarray, rules: Record) -> np.ndarray:
    """Those of a sorted rack, highest score first."""
    paths, plays = _workspace.buffers
    while (found := generate(np.zeros(1, WALK), cells, squares, rack, rules, paths, plays)) == NO_ROOM:
        if len(paths) >= MOST_ROWS:
            raise PuzzleError("cgp", Say.too_many_plays())
        paths, plays = _buffers(4 * len(paths))
    return by_score(plays, found)
