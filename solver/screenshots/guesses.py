"""Putting the guesses that several bands of boards show into one order."""

from dataclasses import dataclass

import numpy as np

from solver.errors import PuzzleError
from solver.messages.screenshots import Say
from solver.octordle.colouring import WORD_LENGTH
from solver.octordle.rules import MAX_BOARDS, MAX_TURNS
from solver.screenshots.files import FIELD

TOO_LARGE = Say.game_too_large(boards=MAX_BOARDS, guesses=MAX_TURNS)


@dataclass(frozen=True)
class Piece:
    """Some rows of the boards that stand side by side in one picture."""

    picture: int
    guesses: list[np.ndarray]  # The chances of each guess's letters.
    colours: dict[tuple[int, int], str]  # By row and column of boards.


def order_guesses(pieces: list[Piece]) -> tuple[list[np.ndarray], list[int]]:
    """The game's guesses, each from all its sightings, and the turn at which each piece starts."""
    known: dict[int, list[np.ndarray]] = {}
    starts: dict[int, int] = {}
    waiting = sorted(range(len(pieces)), key=lambda index: -len(pieces[index].guesses))
    while waiting:
        fits = ((index, _start(pieces[index].guesses, known)) for index in waiting)
        # What overlaps nothing comes after the rest, in the order of the page.
        index, start = next((fit for fit in fits if fit[1] is not None), (min(waiting), None))
        waiting.remove(index)
        starts[index] = max(known, default=-1) + 1 if start is None else start
        for turn, guess in enumerate(pieces[index].guesses, starts[index]):
            known.setdefault(turn, []).append(guess)
        if len(known) > MAX_TURNS:
            raise PuzzleError(FIELD, TOO_LARGE)
    first = min(known)
    guesses = [np.mean(known[turn], 0) for turn in sorted(known)]
    return guesses, [starts[index] - first for index in range(len(pieces))]


def _start(guesses: list[np.ndarray], known: dict[int, list[np.ndarray]]) -> int | None:
    """Where these guesses overlap the known ones best, if they do."""

    def overlap(start: int) -> float:
        pairs = [(guess, known[turn][0]) for turn, guess in enumerate(guesses, start) if turn in known]
        same = [(ours.argmax(1) == theirs.argmax(1)).sum() for ours, theirs in pairs]
        # One letter in ten may have been misread.
        return sum(same) if sum(same) >= 0.9 * WORD_LENGTH * len(same) else 0

    starts = range(min(known, default=0) - len(guesses) + 1, max(known, default=-1) + 1)
    best = max(starts, key=overlap, default=0)
    return best if overlap(best) else None
