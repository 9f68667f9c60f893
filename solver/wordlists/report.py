"""What an import tells the admin. `dataclasses.asdict` makes any of these JSON."""

import re
from dataclasses import dataclass, field
from enum import Enum

EXAMPLES = 8
EXAMPLE_LENGTH = 80
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Python keeps a name's stray bytes as these halves of characters. As letters they can be read and typed.
STRAY_BYTES = {chr(0xDC00 + byte): chr(byte) for byte in range(0x80, 0x100)}


def storable(text: str) -> str:
    """A file's name or an escape in it can make a NUL or half a character, which no database takes."""
    return UNSTORABLE.sub(lambda found: STRAY_BYTES.get(found[0], "\N{REPLACEMENT CHARACTER}"), text)


class Reason(Enum):
    """Why an entry is not among the words. The name, in lower case, is the report's `reason`."""

    HEADING = "Title, heading or total"
    BOUND = "Forbidden, or only a part of longer words, by the .aff file"
    PHRASE = "More than one word"
    DIGITS = "Holds a digit"
    PUNCTUATION = "Holds an apostrophe, a hyphen or another mark"
    CAPITALISED = "Capitalised, so taken for a name or an abbreviation"
    ALPHABET = "Holds a letter outside the alphabet"
    TOO_SHORT = "Too short"
    TOO_LONG = "Too long"
    REPEATED = "Listed already"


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
class Report:
    word_count: int
    format: str  # How the file was read, in a sentence.
    encoding: str = ""
    unpacked: list[str] = field(default_factory=list)  # The archives opened, outermost first.
    alphabet: str = ""
    entries: int = 0  # `word_count` and every count in `dropped` add up to this.
    dropped: list[Dropped] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # Which of frequencies, definitions and inflections.
    borrowed: list[str] = field(default_factory=list)  # The same, from the built-in dictionary.
    notes: list[str] = field(default_factory=list)
    sample: list[str] = field(default_factory=list)  # Words spread evenly through the result.


@dataclass(frozen=True)
class Changes:
    """From one version of a dictionary to the next."""

    added_count: int
    removed_count: int
    added: list[str]  # The first few of each.
    removed: list[str]
