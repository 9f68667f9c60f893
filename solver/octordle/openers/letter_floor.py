"""A floor under an opener's cost that depends only on the set of its letters.

An opener tells two answers apart only if it has a letter from a place where they differ. Sets of letters
are bits, and one sum over supersets gives the floor of every set at once.
"""

import heapq

import numpy as np

from solver.kernel import kernel, lowest_bit, popcount
from solver.octordle.colouring import MAX_LETTERS, Palette
from solver.octordle.openers.rivals import NO_RIVAL, Rivals

# Of an answer's rivals, those that are counted in every combination. Any other adds the least that it can.
COMBINED = 10
# More letters than any set lacks.
NEVER = 100


def letter_bits(guesses: np.ndarray, bits: int) -> np.ndarray:
    """Each letter's bit, the rarest lowest. Sharing a bit lowers the floors, but halves the table."""
    uses = np.bincount(guesses.ravel()).tolist()
    shares = sorted((count, [letter]) for letter, count in enumerate(uses) if count)
    while len(shares) > bits:
        (count, letters), (more, others) = heapq.heappop(shares), heapq.heappop(shares)
        heapq.heappush(shares, (count + more, letters + others))
    bit_of = np.zeros(MAX_LETTERS + 1, np.int32)
    for bit, (_count, letters) in enumerate(sorted(shares)):
        bit_of[letters] = 1 << bit
    return bit_of


def floors(palette: Palette, bit_of: np.ndarray, rivals: Rivals, steps: np.ndarray) -> np.ndarray:
    """For every set of letters. `steps[n]` is what an answer adds by looking like n of its rivals."""
    table = np.zeros(2 * int(bit_of.max()), np.int32)
    telling = np.zeros(rivals.rivals.shape, np.int32)
    for letters in palette.places:
        own, other = letters[rivals.answers, None], letters[rivals.rivals]
        telling |= np.where(own != other, bit_of[own] | bit_of[other], 0)
    # First come the rivals that only rare letters tell apart, and last the empty places.
    telling[rivals.rivals == NO_RIVAL] = len(table)
    telling.sort(axis=1)
    # Inclusion and exclusion: what each set of k rivals adds, beyond what its subsets add.
    terms = np.array([np.diff(steps[: k + 1], k)[0] for k in range(COMBINED + 1)])
    _add_terms(table, telling, terms, np.diff(steps).min())
    _sum_supersets(table)
    return table


def letters_short(table: np.ndarray, most: int) -> np.ndarray:
    """For every set, the fewest letters that must be added to bring its floor down to `most`."""
    short = (table > most).view(np.uint8)
    short *= NEVER
    _count_letters(short)
    return short


@kernel
def _add_terms(table: np.ndarray, telling: np.ndarray, terms: np.ndarray, least_step: int) -> None:
    """Each term goes to the largest set that lacks all the letters that tell its rivals apart."""
    everything, combined = len(table) - 1, len(terms) - 1
    unions = np.zeros(1 << combined, np.int64)
    for one in range(len(telling)):
        count = 0
        while count < telling.shape[1] and telling[one, count] <= everything:
            count += 1
        for chosen in range(1, 1 << min(count, combined)):
            unions[chosen] = unions[chosen & (chosen - 1)] | telling[one, lowest_bit(chosen)]
            term = terms[popcount(chosen)]
            if term:
                table[everything ^ unions[chosen]] += term
        for at in range(combined, count):
            table[everything ^ telling[one, at]] += least_step


@kernel
def _sum_supersets(table: np.ndarray) -> None:
    for bit in range(lowest_bit(len(table))):
        half = np.uint64(1 << bit)
        for start in range(0, len(table), 2 << bit):
            for at in range(np.uint64(start), np.uint64(start) + half):
                table[at] += table[at + half]


@kernel
def _count_letters(short: np.ndarray) -> None:
    for bit in range(lowest_bit(len(short))):
        half = np.uint64(1 << bit)
        for start in range(0, len(short), 2 << bit):
            for at in range(np.uint64(start), np.uint64(start) + half):
                short[at] = min(short[at], np.uint8(short[at + half] + 1))
