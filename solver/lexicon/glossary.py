"""What is known about each word of a lexicon, as arrays in the lexicon's order."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import IntFlag

import numpy as np

from solver.arrayfile import ArrayFormat, Arrays, StrPath
from solver.lexicon.graph import Lexicon

FORMAT = ArrayFormat("glossary", 1)
SENSE_BREAK = " / "  # Between the senses of one definition.


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    common: bool = True
    s_form: bool = False  # A plural or verb form that ends in s.
    inflected: bool = False  # Another form that is no puzzle's answer. In English, only a regular past tense.
    offensive: bool = False  # Bars answers and hints, never a player's own word.
    zipf: float = 0.0  # log10 of uses in a billion words; 0 if unknown.
    level: int = 0  # SCOWL's size, from 10 (everyday) to 80; 0 if unknown.
    base: str = ""  # The word that this one is a form of.
    definition: str = ""  # Its own; a form with none is explained by its base's.
    doubtful: bool = False  # It is valid here, but other games may well refuse it.


class Flag(IntFlag):
    COMMON = 1
    S_FORM = 2
    INFLECTED = 4
    OFFENSIVE = 8
    DOUBTFUL = 16


@dataclass(frozen=True)
class Knowledge:
    """Which kinds of fact a glossary has at all."""

    frequencies: bool = False
    definitions: bool = False
    inflections: bool = False

    def kinds(self) -> list[str]:
        return [kind for kind, known in asdict(self).items() if known]


class Glossary:
    """`flags`, `zipf`, `level` and `base` (an index, or -1) have an item for each word.

    A word's definition is the UTF-8 in `text` from its item of `starts` to the next.
    """

    def __init__(self, knows: Knowledge, arrays: Arrays) -> None:
        self.knows = knows
        self.arrays = arrays
        self.flags, self.zipf, self.level = arrays["flags"], arrays["zipf"], arrays["level"]
        self.base, self._starts, self._text = arrays["base"], arrays["starts"], arrays["text"]

    @classmethod
    def blank(cls, words: int) -> "Glossary":
        """Nothing known, so every word counts as common."""
        arrays: Arrays = {
            "flags": np.full(words, Flag.COMMON, np.uint8),
            "zipf": np.zeros(words, np.float32),
            "level": np.zeros(words, np.uint8),
            "base": np.full(words, -1, np.int32),
            "starts": np.zeros(words + 1, np.uint32),
            "text": np.zeros(0, np.uint8),
        }
        return cls(Knowledge(), arrays)

    @classmethod
    def build(cls, lexicon: Lexicon, entries: Sequence[Entry]) -> "Glossary":
        """From entries for some or all of the lexicon's words."""
        glossary = cls.blank(len(lexicon))
        indexes = lexicon.indexes([entry.word for entry in entries])
        if (indexes < 0).any():
            raise KeyError(entries[int(indexes.argmin())].word)
        glossary.flags[indexes] = [
            e.common | e.s_form << 1 | e.inflected << 2 | e.offensive << 3 | e.doubtful << 4 for e in entries
        ]
        glossary.zipf[indexes] = [entry.zipf for entry in entries]
        glossary.level[indexes] = [entry.level for entry in entries]
        glossary.base[indexes] = lexicon.indexes([entry.base for entry in entries])
        definitions = [b""] * len(lexicon)
        for index, entry in zip(indexes.tolist(), entries, strict=True):
            definitions[index] = entry.definition.encode()
        np.cumsum([len(definition) for definition in definitions], out=glossary._starts[1:])
        text = np.frombuffer(b"".join(definitions), np.uint8)
        knows = Knowledge(bool(glossary.zipf.any()), len(text) > 0, bool(glossary.having(Flag.S_FORM).any()))
        return cls(knows, {**glossary.arrays, "text": text})

    @classmethod
    def open(cls, path: StrPath) -> "Glossary":
        meta, arrays = FORMAT.open(path)
        return cls(Knowledge(**meta), arrays)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Glossary":
        meta, arrays = FORMAT.read(data)
        return cls(Knowledge(**meta), arrays)

    def to_bytes(self) -> bytes:
        return FORMAT.to_bytes(asdict(self.knows), self.arrays)

    def having(self, flag: Flag) -> np.ndarray:
        """Whether each word has the flag."""
        return self.flags & int(flag) != 0

    def definition(self, index: int) -> str:
        return self._text[self._starts[index] : self._starts[index + 1]].tobytes().decode()
