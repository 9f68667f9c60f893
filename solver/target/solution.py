"""Every word of a grid, and the targets that they set."""

from dataclasses import dataclass

from solver.lexicon import Entry, Wordbook
from solver.target.grid import Grid

TARGET_PERCENTS = (37, 55, 75)


@dataclass(frozen=True)
class Targets:
    average: int
    good: int
    excellent: int

    @classmethod
    def of(cls, common_words: int) -> "Targets":
        # In whole numbers, so that a half always rounds up.
        return cls(*((common_words * percent + 50) // 100 for percent in TARGET_PERCENTS))


@dataclass(frozen=True)
class Solution:
    grid: Grid
    words: tuple[Entry, ...]  # In the dictionary's order.

    @property
    def common(self) -> list[Entry]:
        return [entry for entry in self.words if entry.common]

    @property
    def full_words(self) -> list[str]:
        """The words that use every letter."""
        return [entry.word for entry in self.words if len(entry.word) == len(self.grid.letters)]

    @property
    def shorter_common(self) -> list[Entry]:
        """The common words that leave a letter over."""
        return [entry for entry in self.common if len(entry.word) < len(self.grid.letters)]

    @property
    def common_full_words(self) -> list[str]:
        return [entry.word for entry in self.common if len(entry.word) == len(self.grid.letters)]

    @property
    def targets(self) -> Targets:
        return Targets.of(len(self.common))


def solve(book: Wordbook, grid: Grid) -> Solution:
    made = book.lexicon.subanagrams(grid.letters)
    entries = book.entries([word for word in made if len(word) >= grid.min_length and grid.centre in word])
    return Solution(grid, tuple(entry for entry in entries if grid.allows_s_forms or not entry.s_form))
