"""What an admin can say about a file, and the limits on any file."""

from dataclasses import dataclass

from solver.errors import PuzzleError, require_range
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language

MAX_BYTES = 256 << 20
MAX_WORDS = 10_000_000
CAPITALISED = ("auto", "keep", "drop")
LISTS = ("answers", "allowed")


@dataclass(frozen=True)
class ImportOptions:
    """An option that is None or empty is worked out from the file."""

    language: str = "english"
    capitalised: str = "auto"
    min_length: int = 2
    max_length: int | None = None
    encoding: str | None = None
    column: str | None = None  # A heading or key, or a number counted from 1.
    list: str | None = None

    def __post_init__(self) -> None:
        Language.named(self.language)
        if self.capitalised not in CAPITALISED:
            raise PuzzleError("capitalised", "Capitalised must be auto, keep or drop.")
        if self.list and self.list not in LISTS:
            raise PuzzleError("list", "The list must be answers or allowed.")
        require_range("min_length", "The least length", self.min_length, 1, MAX_WORD_LENGTH)
        if self.max_length is not None:
            require_range(
                "max_length", "The greatest length", self.max_length, self.min_length, MAX_WORD_LENGTH
            )
        if self.encoding:
            _require_encoding(self.encoding)


def _require_encoding(name: str) -> None:
    try:
        b"word".decode(name, "replace")
    except (LookupError, ValueError):
        raise PuzzleError(
            "encoding", f"“{name}” is not a known text encoding. Try utf-8 or cp1252."
        ) from None
