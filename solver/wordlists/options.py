"""What an admin can say about a file, and the limits on any file."""

from dataclasses import dataclass

from solver.decoding import DecodingError, decode
from solver.errors import PuzzleError, require_range
from solver.lexicon.cells import MAX_WORD_LENGTH
from solver.lexicon.language import Language
from solver.messages.wordlists import Say
from solver.storable import storable

MAX_BYTES = 256 << 20
MAX_WORDS = 10_000_000
CAPITALISED = ("auto", "keep", "drop")
LISTS = ("answers", "allowed")
FORMATS = ("list", "run", "definitions", "table", "hunspell", "json", "script", "graph")
EVERY_COLUMN = "all"


@dataclass(frozen=True)
class Limits:
    """On a list once it is unpacked."""

    words: int = MAX_WORDS
    size: int = MAX_BYTES

    def require(self, words: int = 0, size: int = 0) -> None:
        if words > self.words:
            raise PuzzleError("file", Say.too_many_words(most=self.words))
        if size > self.size:
            raise PuzzleError("file", Say.too_many_bytes(most=self.size >> 20))


LIMITS = Limits()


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
            raise PuzzleError("capitalised", Say.unknown_capitalised())
        if self.list and self.list not in LISTS:
            raise PuzzleError("list", Say.unknown_list())
        if self.format and self.format not in FORMATS:
            raise PuzzleError("format", Say.unknown_format(choices=FORMATS))
        require_range("min_length", Say.least_length_range, self.min_length, 1, MAX_WORD_LENGTH)
        if self.max_length is not None:
            require_range(
                "max_length", Say.greatest_length_range, self.max_length, self.min_length, MAX_WORD_LENGTH
            )
        if self.encoding:
            _require_encoding(self.encoding)
        for name in ("column", "member"):  # The options are stored with the report.
            if isinstance(value := getattr(self, name), str):
                object.__setattr__(self, name, storable(value))

    @property
    def chosen_column(self) -> str:
        return str(self.column or "").strip().casefold()


def _require_encoding(name: str) -> None:
    try:
        decode(b"", name, ())
    except DecodingError:
        raise PuzzleError("encoding", Say.unknown_encoding(name=name)) from None
