"""What an admin can say about a file, and the limits on any file."""

from dataclasses import dataclass

from solver.decoding import DecodingError, decode
from solver.errors import PuzzleError, require_range
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language
from solver.wordlists.report import storable

MAX_BYTES = 256 << 20
MAX_WORDS = 10_000_000
CAPITALISED = ("auto", "keep", "drop")
LISTS = ("answers", "allowed")
FORMATS = ("list", "run", "definitions", "table", "hunspell", "json", "script", "graph")
EVERY_COLUMN = "all"


@dataclass(frozen=True)
class ImportOptions:
    """An option that is None or empty is worked out from the file."""

    language: str = "english"
    capitalised: str = "auto"
    min_length: int = 2
    max_length: int | None = None
    encoding: str | None = None
    column: str | None = None  # A heading or key, or a number counted from 1, or `all`.
    list: str | None = None
    member: str | None = None  # Which file of an archive.
    format: str | None = None

    def __post_init__(self) -> None:
        Language.named(self.language)
        if self.capitalised not in CAPITALISED:
            raise PuzzleError("capitalised", "Capitalised must be auto, keep or drop.")
        if self.list and self.list not in LISTS:
            raise PuzzleError("list", "The list must be answers or allowed.")
        if self.format and self.format not in FORMATS:
            raise PuzzleError("format", f"The format must be one of: {', '.join(FORMATS)}.")
        require_range("min_length", "The least length", self.min_length, 1, MAX_WORD_LENGTH)
        if self.max_length is not None:
            require_range(
                "max_length", "The greatest length", self.max_length, self.min_length, MAX_WORD_LENGTH
            )
        if self.encoding:
            _require_encoding(self.encoding)
        for name in ("column", "member"):  # The options are stored with the report.
            if isinstance(value := getattr(self, name), str):
                object.__setattr__(self, name, storable(value))

    @property
    def chosen_column(self) -> str:
        return str(self.column or "").strip().casefold()


def too_many_words() -> PuzzleError:
    return PuzzleError("file", f"The list has more than {MAX_WORDS:,} words, which is the limit.")


def too_many_bytes() -> PuzzleError:
    return PuzzleError(
        "file", f"The list is larger than {MAX_BYTES >> 20} MB when unpacked, which is the limit."
    )


def _require_encoding(name: str) -> None:
    try:
        decode(b"", name, ())
    except DecodingError:
        raise PuzzleError(
            "encoding", f"“{name}” is not a known text encoding. Try utf-8 or cp1252."
        ) from None
