"""Reads WordNet 3.0's database files, whose format is in wndb(5)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

# The usage domains "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_USAGES = {"06717170", "06718862", "07124340"}


class Part(StrEnum):
    """A part of speech, named as WordNet's files are."""

    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adj"
    ADVERB = "adv"


SENSE_KEY_PARTS = dict(zip("12345", [*Part, Part.ADJECTIVE], strict=True))


@dataclass(frozen=True)
class Sense:
    part: Part
    synonyms: tuple[str, ...]  # With their capitals, which tell a name from a word.
    gloss: str  # Without the examples.
    topic: int  # The lexicographer's file, such as "noun.animal"; see lexnames(5).
    links: int  # To other senses. An everyday sense has many.
    technical: bool  # Of one field, such as law or chemistry.
    is_name: bool  # Of one person, place or thing.
    offensive: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._near_senses: dict[str, list[Sense]] = defaultdict(list)
        self._irregular: dict[tuple[str, Part], list[str]] = defaultdict(list)
        self._uses: Counter[tuple[str, Part]] = Counter()
        for part in Part:
            self._read_part(folder, part)
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, place = key.partition("%")
            self._uses[word, SENSE_KEY_PARTS[place[0]]] += int(count)

    def _read_part(self, folder: Path, part: Part) -> None:
        synsets = {line[:8]: _sense(line, part) for line in _lines(folder / f"data.{part}")}
        for word, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
            senses = [synsets[offset] for offset in rest[-int(count) :]]
            self._senses[word] += [sense for sense in senses if word in sense.synonyms]
            self._near_senses[re.sub("[-_]", "", word)] += [s for s in senses if _is_near(word, s)]
        for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
            self._irregular[form, part] += bases

    def senses(self, word: str, part: Part | None = None) -> list[Sense]:
        """The senses of the word in lower case, the most used of each part first."""
        return [sense for sense in self._senses.get(word, ()) if part in (None, sense.part)]

    def near_senses(self, word: str) -> list[Sense]:
        """Those filed under a capital, a hyphen or a space: Pharaoh, baby-sit, mountain top."""
        return self._near_senses.get(word, [])

    def irregular_bases(self, form: str, part: Part) -> list[str]:
        return self._irregular.get((form, part), [])

    def uses(self, word: str, part: Part) -> int:
        """How often the word is that part of speech in WordNet's tagged texts."""
        return self._uses[word, part]


def _is_near(word: str, sense: Sense) -> bool:
    if word in sense.synonyms:
        return "-" in word or ("_" in word and sense.part is Part.NOUN)
    return word.capitalize() in sense.synonyms and not sense.is_name


def _lines(path: Path) -> Iterator[str]:
    """Without the licence at the top, which is indented."""
    return (line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" "))


def _sense(line: str, part: Part) -> Sense:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    synonyms = tuple(name.partition("(")[0] for name in names)  # An adjective may be marked, as "galore(ip)".
    return Sense(
        part,
        synonyms,
        gloss=gloss.partition('"')[0].strip(),
        topic=int(fields[1]),
        links=int(fields[4 + 2 * len(names)]),
        technical=";c" in fields,
        is_name="@i" in fields,
        offensive=not OFFENSIVE_USAGES.isdisjoint(re.findall(r";u (\d{8})", head)),
    )
