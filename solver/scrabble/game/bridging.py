"""The plays that lead from one board to a later one."""

from collections.abc import Iterator
from itertools import groupby, islice

from solver.scrabble.finder import PlayFinder
from solver.scrabble.placement import Placement, run_through
from solver.scrabble.proofreading import LINES
from solver.scrabble.rules import SIZE
from solver.scrabble.tiles import RACK_SIZE

Board = tuple[str, ...]
Path = tuple[Placement, ...]

# Past this, the order of the plays is mostly guesswork.
MOST_INFERRED = 4
MOST_PATHS = 100


def leads_to(board: Board, goal: Board) -> bool:
    return all(tile in ("", later) for tile, later in zip(board, goal, strict=True))


def likely_paths(finder: PlayFinder, board: Board, goal: Board) -> list[Path]:
    """The ways with the fewest plays in which each word is valid or still there. None, if it takes many."""
    paths: list[Path] = [()] if leads_to(board, goal) else []
    for plays_left in range(MOST_INFERRED, -1, -1):
        if arrived := [path for path in paths if _end(path, board) == goal]:
            return arrived
        near = (path for path in paths if _lacking(_end(path, board), goal) <= plays_left * RACK_SIZE)
        longer = (
            (*path, step)
            for path in near
            for step in _steps(_end(path, board), goal)
            if _is_likely(finder, step, goal)
        )
        paths = list(islice(longer, MOST_PATHS))
    return []


def any_path(board: Board, goal: Board) -> Iterator[Placement]:
    """Legal placements, whatever they spell, that go as far towards the goal as any can."""
    while leads_to(board, goal) and (steps := _steps(board, goal)):
        board = steps[0].board
        yield steps[0]


def _end(path: Path, start: Board) -> Board:
    return path[-1].board if path else start


def _lacking(board: Board, goal: Board) -> int:
    return board.count("") - goal.count("")


def _steps(board: Board, goal: Board) -> list[Placement]:
    """The legal plays that lay as much as they can of one of the goal's words, the longest first."""
    steps: dict[object, Placement] = {}
    for line in LINES:
        for _filled, run in groupby(line, lambda square: bool(goal[square])):
            missing = [(square, goal[square]) for square in run if goal[square] != board[square]]
            for start in range(max(len(missing) - RACK_SIZE, 0) + 1 if missing else 0):
                step = Placement.of(board, missing[start : start + RACK_SIZE], line.step == SIZE)
                steps[step.laid] = step
    return sorted((step for step in steps.values() if not step.fault), key=lambda step: -len(step.laid))


def _is_likely(finder: PlayFinder, step: Placement, goal: Board) -> bool:
    return all(
        word in finder.lexicon or run == run_through(goal, run[0], run.step == SIZE)
        for word, run in zip(step.words(finder.rules.tiles), step.runs(), strict=True)
    )
