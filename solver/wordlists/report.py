"""What an import tells the admin. `dataclasses.asdict` makes any of these JSON."""

from dataclasses import dataclass, field
from enum import Enum

from solver.messages.wordlists import Say

EXAMPLES = 8
EXAMPLE_LENGTH = 80


class Reason(Enum):
    """Why an entry is not among the words. The name, in lower case, is the report's `reason`."""

    HEADING = Say.heading()
    BOUND = Say.bound()
    PHRASE = Say.phrase()
    DIGITS = Say.digits()
    PUNCTUATION = Say.punctuation()
    CAPITALISED = Say.capitalised()
    ALPHABET = Say.alphabet()
    TOO_SHORT = Say.too_short()
    TOO_LONG = Say.too_long()
    REPEATED = Say.repeated()


@dataclass(frozen=True)
class Example:
    line: int | None  # None if the entry stands on no one line, as in a text graph.
    entry: str


@dataclass
class Dropped:
    reason: str
    description: str
    count: int = 0
    examples: list[Example] = field(default_factory=list)


@dataclass(frozen=True)
class Credit:
    source: str  # With its makers.
    gives: str
    licence: str


@dataclass(frozen=True)
class Report:
    word_count: int
    format: str  # How the file was read, in a sentence.
    encoding: str = ""
    unpacked: list[str] = field(default_factory=list)  # The archives opened, outermost first.
    alphabet: str = ""
    entries: int = 0  # `word_count` and every count in `dropped` add up to this.
    dropped: list[Dropped] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # Which of frequencies, definitions and inflections.
    borrowed: list[str] = field(default_factory=list)  # The same, from the built-in dictionary or `sources`.
    notes: list[str] = field(default_factory=list)
    sample: list[str] = field(default_factory=list)  # Words spread evenly through the result.
    sources: list[Credit] = field(default_factory=list)


@dataclass(frozen=True)
class Changes:
    """From one version of a dictionary to the next."""

    added_count: int
    removed_count: int
    added: list[str]  # The first few of each.
    removed: list[str]
