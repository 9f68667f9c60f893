"""Letters and the small numbers that stand for them in kernels."""

import codecs
from collections.abc import Iterable

import numpy as np

from solver.errors import PuzzleError
from solver.messages.lexicon import Say

MAX_LETTERS = 64
BLANK = "?"
# Codes past the letters.
END = 64
BLANK_CODE = 65
UNKNOWN = 66


class _Codes(dict[int, int]):
    def __missing__(self, _character: int) -> int:
        return UNKNOWN


class Alphabet:
    """Up to 64 letters in order. A letter's code is its place in that order."""

    def __init__(self, letters: str) -> None:
        if len(letters) > MAX_LETTERS:
            raise PuzzleError("words", Say.too_many_letters(count=len(letters), most=MAX_LETTERS))
        for letter in letters:
            if letter == BLANK or letter.isspace() or letters.count(letter) > 1:
                raise PuzzleError("words", Say.unfit_letter(letter=repr(letter)))
        self.letters = letters
        self._characters = letters.ljust(MAX_LETTERS, "\ufffe") + "\n" + BLANK
        # A byte for each code, if the letters allow it.
        narrow = max(letters, default="") <= "\xff"
        self.latin_1 = letters.ljust(END + 1).encode("latin-1") if narrow else b""
        self._codes = _Codes({ord(letter): code for code, letter in enumerate(letters)})
        self._codes[ord(BLANK)] = BLANK_CODE
        self._line_codes = _Codes(self._codes | {ord("\n"): END})

    @classmethod
    def of(cls, text: str) -> "Alphabet":
        """The letters of `text`, a word a line, in code point order."""
        points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        seen = np.zeros(int(points.max(initial=0)) + 1, np.bool_)
        seen[points] = True
        return cls("".join(map(chr, np.flatnonzero(seen))).replace("\n", ""))

    def __len__(self) -> int:
        return len(self.letters)

    def __contains__(self, letter: str) -> bool:
        return len(letter) == 1 and letter in self.letters

    def __repr__(self) -> str:
        return f"Alphabet({self.letters!r})"

    def encode(self, letters: str) -> bytes:
        """A code for each character. Also the key that sorts words in this alphabet's order."""
        return letters.translate(self._codes).encode("latin-1")

    def encode_lines(self, text: str) -> np.ndarray:
        """As `encode`, with END for each line break."""
        return np.frombuffer(text.translate(self._line_codes).encode("latin-1"), np.uint8)

    def decode_words(self, codes: np.ndarray | bytearray) -> list[str]:
        """The words in a run of codes, each closed by END."""
        return codecs.charmap_decode(codes, "strict", self._characters)[0].split()  # type: ignore[arg-type]

    def sorted(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=self.encode)
