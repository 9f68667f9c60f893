"""Colourings: what a guess shows against an answer, as one number below 243."""

from collections.abc import Sequence

import numpy as np

from solver.arrayfile import ArrayFormat, StrPath, frozen
from solver.kernel import inline, kernel

WORD_LENGTH = 5
# A colouring is five digits in base 3, the first tile lowest.
COLOURS = "BYG"
COLOURINGS = 3**WORD_LENGTH
SOLVED = COLOURINGS - 1

FORMAT = ArrayFormat("colouring table", 1)


def to_colours(colouring: int) -> str:
    return "".join(COLOURS[colouring // 3**place % 3] for place in range(WORD_LENGTH))


def from_colours(colours: str) -> int:
    return sum(COLOURS.index(colour) * 3**place for place, colour in enumerate(colours))


def colours(guess: str, answer: str) -> str:
    """Five of G (right place), Y (wrong place) and B (grey)."""
    return to_colours(int(colouring_table([guess], [answer])[0, 0]))


def letter_grid(words: Sequence[str]) -> np.ndarray:
    """A row of code points for each five-letter word."""
    if any(len(word) != WORD_LENGTH for word in words):
        raise ValueError("Only five-letter words can be coloured.")
    return np.frombuffer("".join(words).encode("utf-32-le"), np.int32).reshape(-1, WORD_LENGTH)


def colouring_table(guesses: Sequence[str], answers: Sequence[str]) -> np.ndarray:
    """A row for each guess and a byte for each answer."""
    return frozen(_fill_table(letter_grid(guesses), letter_grid(answers).T.copy()))


def save_table(path: StrPath, table: np.ndarray) -> None:
    FORMAT.save(path, {}, {"table": table})


def open_table(path: StrPath) -> np.ndarray:
    return FORMAT.open(path)[1]["table"]


@inline
def _colour(guess: np.ndarray, places: np.ndarray, answer: int, place: int) -> int:
    """Yellow while the answer has more unmatched copies of the letter than the guess has used."""
    spare = 0
    for other in range(WORD_LENGTH):
        missed = places[other, answer] != guess[other]
        spare += missed & (places[other, answer] == guess[place])
        spare -= missed & (other < place) & (guess[other] == guess[place])
    return 2 if places[place, answer] == guess[place] else spare > 0


@kernel
def _fill_table(guesses: np.ndarray, places: np.ndarray) -> np.ndarray:
    table = np.zeros((len(guesses), places.shape[1]), np.uint8)
    for row in range(len(guesses)):
        guess, out = guesses[row], table[row]
        for place in range(WORD_LENGTH):
            digit = 3**place
            for answer in range(len(out)):
                out[answer] += digit * _colour(guess, places, answer, place)
    return table
