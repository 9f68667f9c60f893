"""`Lexicon`: a set of words as a minimal directed acyclic word graph."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from solver.arrayfile import ArrayFormat, Arrays, StrPath, frozen
from solver.errors import PuzzleError
from solver.lexicon import construction, walks
from solver.lexicon.alphabet import END, Alphabet
from solver.lexicon.cells import HEAD, MAX_WORD_LENGTH
from solver.messages.lexicon import Say

FORMAT = ArrayFormat("lexicon", 1)
WORDS_AT_A_TIME = 1 << 16
CODES = bytes(range(END + 1))


@dataclass(frozen=True)
class GraphSize:
    """Of the minimal automaton, root and sink included. A branching state has two or more arcs out."""

    states: int
    arcs: int
    branching_states: int
    bytes: int


class _Buffers(threading.local):
    """Kept between calls, since making them would take longer than a search."""

    def __init__(self) -> None:
        self.scratch = np.empty(walks.SCRATCH_SIZE, np.int64)
        self.out = bytearray(1 << 16)


_buffers = _Buffers()


class Lexicon:
    """An immutable set of words, in its alphabet's order. `cells` is laid out as `cells.py` says."""

    def __init__(self, alphabet: Alphabet, cells: np.ndarray, size: GraphSize, longest: int) -> None:
        self.alphabet = alphabet
        self.cells = frozen(cells)
        self.size = size
        self.longest = longest

    @classmethod
    def build(cls, words: Iterable[str], alphabet: Alphabet | None = None) -> "Lexicon":
        """From lower-case words in any order. The alphabet defaults to their letters by code point."""
        listed = words if isinstance(words, list) else list(words)
        text = "\n".join(listed) + "\n" if listed else ""
        alphabet = Alphabet.of(text) if alphabet is None else alphabet
        codes = alphabet.encode_lines(text)
        if codes.max(initial=0) > END:
            raise PuzzleError("words", Say.outside_alphabet(letter=repr(text[int((codes > END).argmax())])))
        if np.count_nonzero(codes == END) != len(listed):
            raise PuzzleError("words", Say.line_break())
        return cls.from_codes(codes, alphabet)

    @classmethod
    def from_codes(cls, codes: np.ndarray, alphabet: Alphabet) -> "Lexicon":
        """From words in the alphabet's codes, each closed by END."""
        ends = np.flatnonzero(frozen(codes) == END)
        lengths = np.diff(ends, prepend=-1) - 1
        longest = int(lengths.max(initial=0))
        if longest > MAX_WORD_LENGTH:
            raise PuzzleError("words", Say.word_too_long(count=longest, most=MAX_WORD_LENGTH))
        starts = (ends - lengths)[lengths > 0]
        construction.sort_words(codes, starts)
        cells, states, branching = construction.build_cells(codes, starts)
        size = GraphSize(states, len(cells) - 1 - HEAD * states, branching, cells.nbytes)
        return cls(alphabet, cells, size, longest)

    @classmethod
    def open(cls, path: StrPath) -> "Lexicon":
        """Memory-map a saved lexicon, after checking its format version and checksum."""
        return cls._of(*FORMAT.open(path))

    @classmethod
    def from_bytes(cls, data: bytes) -> "Lexicon":
        return cls._of(*FORMAT.read(data))

    @classmethod
    def _of(cls, meta: dict[str, Any], arrays: Arrays) -> "Lexicon":
        return cls(Alphabet(meta["alphabet"]), arrays["cells"], GraphSize(**meta["size"]), meta["longest"])

    def save(self, path: StrPath) -> None:
        FORMAT.save(path, *self._contents())

    def to_bytes(self) -> bytes:
        """What `save` writes."""
        return FORMAT.to_bytes(*self._contents())

    def _contents(self) -> tuple[dict[str, Any], Arrays]:
        meta = {"alphabet": self.alphabet.letters, "size": asdict(self.size), "longest": self.longest}
        return meta, {"cells": self.cells}

    def __len__(self) -> int:
        return int(self.cells[self.cells[0] + 2]) >> 1

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and walks.holds(self.cells, self.alphabet.encode(word))

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), WORDS_AT_A_TIME):
            yield from self.words_at(np.arange(start, min(start + WORDS_AT_A_TIME, len(self))))

    def indexes(self, words: Sequence[str]) -> np.ndarray:
        """Each word's place in the lexicon's order, or -1. Facts about words are arrays in that order."""
        text = "\n".join([*words, ""])
        if text.count("\n") != len(words):
            return self.indexes([word.replace("\n", " ") for word in words])
        indexes = np.empty(len(words), np.int64)
        walks.find_indexes(self.cells, self.alphabet.encode_lines(text), indexes)
        return indexes

    def words_at(self, indexes: Sequence[int] | np.ndarray) -> list[str]:
        wanted = np.array(indexes, np.int64)
        if len(wanted) and not 0 <= wanted.min() <= wanted.max() < len(self):
            raise IndexError("The lexicon has no word at that index.")
        return self.alphabet.decode_words(walks.spell(self.cells, wanted, self.longest))

    @cached_property
    def lengths(self) -> np.ndarray:
        """Each word's length, in the lexicon's order."""
        return frozen(walks.word_lengths(self.cells))

    def words_of_length(self, length: int) -> list[str]:
        return self.words_at(np.flatnonzero(self.lengths == length))

    def subanagrams(self, letters: str) -> list[str]:
        """Each word that some or all of the letters can make, once, in order. `?` is a blank."""
        alphabet = self.alphabet
        if alphabet.latin_1:  # Spelled in the kernel, which saves a tenth of the time.
            return (
                anagram_codes(self.cells, alphabet.encode(letters), alphabet.latin_1)
                .decode("latin-1")
                .split()
            )
        return alphabet.decode_words(anagram_codes(self.cells, alphabet.encode(letters)))


def anagram_codes(cells: np.ndarray, rack: bytes, spelling: bytes = CODES) -> bytearray:
    """The words that a rack of codes can make, each closed by END."""
    out = _buffers.out
    while (used := walks.anagrams(cells, rack, spelling, _buffers.scratch, out)) < 0:
        out = bytearray(8 * len(out))
    return out[:used]


def warm_up() -> None:
    lexicon = Lexicon.build(["at", "cat"])
    lexicon.indexes([word for word in lexicon.subanagrams("ta?") if word in lexicon])
    lexicon.words_of_length(2)
