"""Rows held as text and arrays, since millions of small objects would be too slow and too large."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from solver.lexicon.alphabet import Alphabet
from solver.lexicon.language import Language
from solver.wordlists.source import Row


class Entries:
    """Entries in one string, a line each, with questions that are answered for all at once."""

    def __init__(self, text: str) -> None:
        self._utf8 = text.encode(errors="replace")  # Half the size of a string that is not Latin-1.
        points = self._points()
        self.lengths = np.diff(np.flatnonzero(points == ord("\n")), prepend=-1).astype(np.int32) - 1
        self._characters = "".join(map(chr, np.flatnonzero(np.bincount(points))))

    @property
    def text(self) -> str:
        return self._utf8.decode()

    def _points(self) -> np.ndarray:
        return np.frombuffer(f"{self.text}\n".encode("utf-32-le"), np.uint32)

    def _mapped(self, values: Sequence[int] | np.ndarray) -> np.ndarray:
        """Each character of the text as its value, given one for each of `_characters`."""
        table = np.zeros(ord(self._characters[-1]) + 1, np.uint8)
        table[[*map(ord, self._characters)]] = values
        return table[self._points()]

    def listed(self) -> list[str]:
        return self.text.split("\n")

    def holding(self, test: Callable[[str], object]) -> np.ndarray:
        """Whether each entry has a character that passes the test."""
        passing = [character != "\n" and bool(test(character)) for character in self._characters]
        if not any(passing):
            return np.zeros(len(self.lengths), np.bool_)
        return (
            np.bitwise_or.reduceat(self._mapped(passing), np.cumsum(self.lengths + 1) - self.lengths - 1) > 0
        )

    def codes(self, alphabet: Alphabet, chosen: np.ndarray) -> np.ndarray:
        """The chosen entries in the alphabet's codes, each closed by END."""
        return self._mapped(alphabet.encode_lines(self._characters))[np.repeat(chosen, self.lengths + 1)]

    def letter_uses(self, chosen: np.ndarray) -> dict[str, int]:
        uses = np.bincount(self._points()[np.repeat(chosen, self.lengths + 1)])
        return {chr(point): int(uses[point]) for point in np.flatnonzero(uses) if point != ord("\n")}


@dataclass(frozen=True)
class Batch:
    written: Entries
    folded: Entries
    lines: np.ndarray
    counts: np.ndarray
    definitions: str  # A line each, or empty if there are none.
    kept: np.ndarray  # Cleared as entries are dropped.

    @classmethod
    def of(cls, rows: Sequence[Row], language: Language) -> "Batch":
        lines, entries, counts, definitions = ([*map(itemgetter(column), rows)] for column in range(4))
        text = _a_line_each(entries)
        written, folded = Entries(text), language.fold(text)
        return cls(
            written,
            written if folded == text else Entries(folded),
            np.array(lines, np.int32),
            np.array(counts, np.float64),
            _a_line_each(definitions) if any(definitions) else "",
            np.ones(len(rows), np.bool_),
        )


def _a_line_each(texts: Sequence[str]) -> str:
    joined = "\n".join(texts)
    return joined if joined.count("\n") < len(texts) else "\n".join(text.replace("\n", " ") for text in texts)
