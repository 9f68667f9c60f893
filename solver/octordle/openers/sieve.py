"""Rules out nearly every triple of words by two floors under its cost, with no colouring at all."""

import math
from collections.abc import Iterator

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.octordle.colouring import WORD_LENGTH, Palette
from solver.octordle.openers import letter_floor
from solver.octordle.openers.grouping import Grouping
from solver.octordle.openers.rivals import RIVALS
from solver.octordle.openers.screening import BLOCK, LAYERS, Screen

# A table of floors has four bytes for each set of letters.
MAX_BITS = 23
# Floors are counted in this share of an answer's first step, which keeps them within 32 bits.
FINENESS = 512
# Work is counted, not timed, so that every process finds the same. A unit is about a nanosecond.
SET_WORK = 1
BLOCK_WORK = 18


class Sieve:
    """Keeps every triple that costs `most` or less.

    The words are ranked by their letters, best first, and a triple is met once: its first word is the one
    that ranks lowest, and its third the highest. A poor word has few partners, so little is left to try.
    """

    def __init__(
        self, palette: Palette, screen: Screen, opening: Grouping, steps: np.ndarray, most: int
    ) -> None:
        self._palette, self._screen, self._rivals = palette, screen, screen.rivals(opening)
        unit = max(1, int(steps[1]) // FINENESS)
        self._steps, self._most = steps[: RIVALS + 1] // unit, most // unit
        # A table is not worth more sets than there are triples.
        bits = min(MAX_BITS, math.comb(len(palette.guesses), 3).bit_length())
        bit_of = letter_floor.letter_bits(palette.guesses, bits)
        floors = letter_floor.floors(palette, bit_of, self._rivals, self._steps)
        self._short = letter_floor.letters_short(floors, self._most)
        self._letters = np.bitwise_or.reduce(bit_of[palette.guesses], axis=1).astype(np.uint32)
        self._ranked = np.lexsort((self._letters, floors[self._letters]))
        self.work = 0

    def kept(self, rank: int, share: int, shares: int) -> Iterator[tuple[int, int, np.ndarray]]:
        """A first word, a second, and the thirds that may go with them, for a share of the second words."""
        first, better = int(self._ranked[rank]), self._ranked[:rank]
        letters = self._letters[better] | self._letters[first]
        hopeful = np.flatnonzero(self._short[letters] <= WORD_LENGTH)
        partners, letters = better[hopeful], letters[hopeful]
        if len(partners) < 2:
            return
        rows = self._screen.alike(self._rivals.left_by(self._palette.table([first])[0], LAYERS), partners)
        sets, starts = _runs(letters)
        gains, thirds = tuple(np.diff(self._steps)[:LAYERS].tolist()), np.empty(len(partners), np.int64)
        # Shares go by rank, since another share's sieve may have another bound, and so other partners.
        seconds = np.arange(len(partners))[hopeful % shares == share]
        while len(seconds):
            tried, count, work = _sift(sets, starts, self._short, rows, gains, self._most, seconds, thirds)
            self.work += work
            if count:
                yield first, int(partners[seconds[tried - 1]]), partners[thirds[:count]]
            seconds = seconds[tried:]


def _runs(letters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The letters of each run of anagrams, and where the runs start and end."""
    starts = np.flatnonzero(np.diff(letters, prepend=0))
    return letters[starts], np.append(starts, len(letters))


@inline
def _block_floor(rows: np.ndarray, one: int, other: int, start: int, gains: tuple[int, ...]) -> int:
    """`gains[n]` is what an answer adds if more than n of its rivals still look like it."""
    floor, layer = 0, np.uint64(BLOCK)
    for cell in range(BLOCK):
        at = np.uint64(start + cell)
        a = rows[one, at] & rows[other, at]
        at += layer
        b = rows[one, at] & rows[other, at]
        at += layer
        c = rows[one, at] & rows[other, at]
        at += layer
        d = rows[one, at] & rows[other, at]
        floor += gains[0] * popcount(a | b | c | d)
        floor += gains[1] * popcount((a & b) | (c & d) | ((a | b) & (c | d)))
        floor += gains[2] * popcount((a & b & (c | d)) | (c & d & (a | b)))
        floor += gains[3] * popcount(a & b & c & d)
    return floor


@kernel
def _sift(
    sets: np.ndarray,
    starts: np.ndarray,
    short: np.ndarray,
    rows: np.ndarray,
    gains: tuple[int, ...],
    most: int,
    seconds: np.ndarray,
    thirds: np.ndarray,
) -> tuple[int, int, int]:
    """Try `seconds` until one keeps some `thirds`. Returns the numbers tried and kept, and the work done."""
    passing = np.empty(len(sets), np.uint64)
    run = passed = work = 0
    for turn in range(len(seconds)):
        second = seconds[turn]
        # Anagrams share their letters' floors.
        if turn == 0 or second >= starts[run + 1]:
            while second >= starts[run + 1]:
                run += 1
            letters, passed = sets[run], 0
            for other in range(np.uint64(run + 1)):
                passing[np.uint64(passed)] = other
                passed += short[letters | sets[other]] == 0
        work += SET_WORK * run // (starts[run + 1] - starts[run])
        count = 0
        for at in range(passed):
            other = passing[at]
            for third in range(starts[other], min(starts[other + np.uint64(1)], second)):
                floor = 0
                for cell in range(0, rows.shape[1], LAYERS * BLOCK):
                    floor += _block_floor(rows, np.uint64(second), np.uint64(third), cell, gains)
                    work += BLOCK_WORK
                    if floor > most:
                        break
                if floor <= most:
                    thirds[count] = third
                    count += 1
        if count:
            return turn + 1, count, work
    return len(seconds), 0, work
