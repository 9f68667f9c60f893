"""A grid and its rules."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from solver.errors import PuzzleError, require_range
from solver.lexicon import Wordbook
from solver.messages.target import Say

SIZE, HIVE = 9, 7
MIN_SIZE, MAX_SIZE = 7, 12
MIN_LENGTH = 4
MOST_REPEATS = 20
S_FORMS = ("exclude", "include")


class Refusal(StrEnum):
    """A value is a code that programs compare, and `str()` words it for the reader."""

    TOO_SHORT = "too short"
    NO_CENTRE = "no centre letter"
    NOT_IN_GRID = "letters not in the grid"
    S_FORM = "ends in s"
    ALREADY_FOUND = "already found"
    NOT_A_WORD = "not in the dictionary"

    def __str__(self) -> str:
        return str(getattr(Say, self.name.lower())())


@dataclass(frozen=True)
class Grid:
    letters: str
    centre: str = ""  # Empty if no letter is required.
    min_length: int = MIN_LENGTH
    allows_s_forms: bool = False
    repeats: bool = False  # Whether a word may use a letter again, as in Spelling Bee.

    @classmethod
    def read(
        cls,
        book: Wordbook,
        letters: str,
        centre: str = "",
        min_length: int = MIN_LENGTH,
        s_forms: str = "exclude",
        size: int | None = None,
        *,
        repeats: bool = False,
    ) -> "Grid":
        """From what a player typed. `size` refuses any other number of letters."""
        letters, centre = book.read_letters(letters, "letters"), book.read_letters(centre, "centre")
        if size is not None:
            require_range("size", Say.size_range, size, MIN_SIZE, MAX_SIZE)
            if len(letters) != size:
                raise PuzzleError("letters", Say.other_size(size=size, count=len(letters)))
        if repeats and len(letters) < HIVE:
            raise PuzzleError("letters", Say.too_small_for_a_hive(size=HIVE, count=len(letters)))
        if repeats and len(letters) > SIZE:
            raise PuzzleError("letters", Say.too_large_to_repeat(most=SIZE, count=len(letters)))
        if not MIN_SIZE <= len(letters) <= MAX_SIZE:
            message = Say.letters_range(lowest=MIN_SIZE, highest=MAX_SIZE, count=len(letters))
            raise PuzzleError("letters", message)
        if len(centre) > 1:
            raise PuzzleError("centre", Say.centre_too_long(count=len(centre)))
        if centre not in letters:
            raise PuzzleError("centre", Say.centre_missing(centre=book.language.capital(centre)))
        require_range("min_length", Say.shortest_range, min_length, 1, len(letters))
        if s_forms not in S_FORMS:
            raise PuzzleError("s_forms", Say.unknown_s_forms())
        if repeats and (twice := [letter for letter, count in Counter(letters).items() if count > 1]):
            raise PuzzleError("letters", Say.repeated_in_hive(letter=book.language.capital(twice[0])))
        return cls(letters, centre, min_length, s_forms == "include", repeats)

    @property
    def supply(self) -> str:
        """The letters, each as often as a word may use it."""
        return self.letters * (MOST_REPEATS if self.repeats else 1)

    @property
    def could_be_a_hive(self) -> bool:
        return len(self.letters) == len(set(self.letters)) == HIVE

    def is_filled_by(self, word: str) -> bool:
        """Whether one of the grid's words uses every cell."""
        return len(set(word) if self.repeats else word) == len(self.letters)

    @property
    def puzzle(self) -> str:
        """The same for each order that the letters can be typed in."""
        return f"{''.join(sorted(self.letters))}-{self.centre}"

    @property
    def ring(self) -> str:
        """The letters around the centre, in the order given."""
        middle = len(self.letters) // 2
        if self.letters[middle] == self.centre:
            return self.letters[:middle] + self.letters[middle + 1 :]
        return self.letters.replace(self.centre, "", 1)

    def refusal(self, book: Wordbook, word: str) -> Refusal | None:
        """Why a folded word does not count, or None if it does."""
        if len(word) < self.min_length:
            return Refusal.TOO_SHORT
        if Counter(word) - Counter(self.supply):
            return Refusal.NOT_IN_GRID
        if self.centre not in word:
            return Refusal.NO_CENTRE
        entry = book.entry(word)
        if entry is None:
            return Refusal.NOT_A_WORD
        return Refusal.S_FORM if entry.s_form and not self.allows_s_forms else None
