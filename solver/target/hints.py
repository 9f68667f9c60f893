"""Help by steps with the words that a player has not found yet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from solver.lexicon import Entry, Wordbook
from solver.lexicon.clues import clue
from solver.target.grid import Refusal
from solver.target.solution import Solution


@dataclass(frozen=True)
class Hint:
    word: str
    clue: str  # Empty if the dictionary has none.
    inflected: bool = False  # The clue is for the word that this one is a form of.

    @classmethod
    def of(cls, book: Wordbook, entry: Entry, secrets: Iterable[str] = ()) -> "Hint":
        text = clue(book, entry, secrets)
        return cls(entry.word, text, bool(text) and not entry.definition)

    @property
    def length(self) -> int:
        return len(self.word)

    @property
    def opening(self) -> str:
        """The first two letters, but never the whole word."""
        return self.word[: min(2, len(self.word) - 1)]


@dataclass(frozen=True)
class Help:
    found: list[Entry]
    refused: list[tuple[str, Refusal]]
    # What is left. A full word is in `full` alone, and an offensive one is never hinted at.
    common: list[Hint]
    full: list[Hint]
    rare: list[str]
    offensive: list[str]

    @property
    def score(self) -> int:
        """The common words found, which is what the targets count."""
        return sum(entry.common for entry in self.found)

    @property
    def lengths(self) -> list[int]:
        return sorted({len(hint.word) for hint in self.common})

    @property
    def counts(self) -> list[tuple[str, list[int]]]:
        """For each first letter, how many common words are left of each of `lengths`."""
        counted, lengths = Counter((hint.word[0], len(hint.word)) for hint in self.common), self.lengths
        firsts = dict.fromkeys(first for first, _length in counted)
        return [(first, [counted[first, length] for length in lengths]) for first in firsts]

    @property
    def openings(self) -> list[tuple[str, int]]:
        return list(Counter(hint.opening for hint in self.common).items())


def help_with(book: Wordbook, solution: Solution, found: Iterable[str] = ()) -> Help:
    """`found` holds folded words, right or wrong."""
    verdicts = {word: solution.grid.refusal(book, word) for word in found}
    left = [entry for entry in solution.words if entry.word not in verdicts]
    size = len(solution.grid.letters)
    full = [entry for entry in left if len(entry.word) == size and not entry.offensive]
    rest = [entry for entry in left if len(entry.word) < size and not entry.offensive]
    answers = frozenset(entry.word for entry in solution.words)
    return Help(
        found=[entry for entry in solution.words if entry.word in verdicts],
        refused=[(word, refusal) for word, refusal in verdicts.items() if refusal],
        common=[Hint.of(book, entry, answers) for entry in rest if entry.common],
        full=[Hint.of(book, entry, answers) for entry in sorted(full, key=lambda entry: not entry.common)],
        rare=[entry.word for entry in rest if not entry.common],
        offensive=[entry.word for entry in left if entry.offensive],
    )
