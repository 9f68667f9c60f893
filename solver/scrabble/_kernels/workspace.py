"""The generator's buffers: kept between calls, and grown for the rare rack that needs more."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np

from solver.errors import PuzzleError
from solver.scrabble._kernels.generator import NO_ROOM, PATH_WIDTH, PLAY_WIDTH

USUAL_ROWS = 1 << 17
MOST_ROWS = 1 << 21


def _buffers(rows: int) -> tuple[np.ndarray, np.ndarray]:
    return np.empty((rows, PATH_WIDTH), np.int64), np.empty((rows, PLAY_WIDTH), np.int64)


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.buffers = _buffers(USUAL_ROWS)


_workspace = _Workspace()


def with_room(search: Callable[..., int], *arguments: Any) -> tuple[int, np.ndarray]:
    """Call a kernel whose last arguments are the paths and the plays. Returns its count, and the plays."""
    paths, plays = _workspace.buffers
    while (found := search(*arguments, paths, plays)) == NO_ROOM:
        if len(paths) >= MOST_ROWS:
            raise PuzzleError("cgp", "This rack has too many plays to list. Try it with fewer blanks.")
        paths, plays = _buffers(4 * len(paths))
    return found, plays
