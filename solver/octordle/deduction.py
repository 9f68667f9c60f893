"""What a board's colours prove about its word, whether or not any list has it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from solver.octordle.colouring import WORD_LENGTH, colouring_table, to_colours

OPEN_PLACE = "_"


@dataclass(frozen=True)
class Deduction:
    pattern: str  # Such as "_an_y".
    unplaced: str  # Letters in the word whose places are not known.
    absent: str


def deduce(guesses: Sequence[str], row: Sequence[int]) -> Deduction | None:
    """None if the colours contradict each other, so that no five letters at all could give them."""
    guesses = guesses[: len(row)]
    present = _letters_present(guesses, row)
    if present.total() > WORD_LENGTH:
        return None
    letters = "".join(present.elements()).ljust(WORD_LENGTH, OPEN_PLACE)
    orders = list({"".join(order) for order in permutations(letters)})
    shown = colouring_table(guesses, orders).T.tolist()
    fitting = [order for order, colourings in zip(orders, shown, strict=True) if colourings == list(row)]
    if not fitting:
        return None
    places = zip(*fitting, strict=True)
    pattern = "".join(place[0] if len(set(place)) == 1 else OPEN_PLACE for place in places)
    unplaced = sorted((present - Counter(pattern)).elements())
    absent = sorted(set("".join(guesses)) - present.keys())
    return Deduction(pattern, "".join(unplaced), "".join(absent))


def _letters_present(guesses: Sequence[str], row: Sequence[int]) -> Counter[str]:
    """A letter is there as often as one guess coloured it, and once for each place where it was green."""
    present: Counter[str] = Counter()
    greens = set()
    for guess, colouring in zip(guesses, row, strict=True):
        tiles = list(zip(guess, to_colours(colouring), strict=True))
        present |= Counter(letter for letter, colour in tiles if colour != "B")
        greens |= {(place, letter) for place, (letter, colour) in enumerate(tiles) if colour == "G"}
    return present | Counter(letter for _place, letter in greens)
