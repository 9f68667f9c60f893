"""The words, and how well known each is, from SCOWL."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from scripts.build_english import labels

RAREST = 80  # Level 95 is mostly noise.
PLAYABLE = re.compile("[a-z]{2,15}")


def read_levels(folder: Path) -> dict[str, int]:
    """Each word's level, from 10 (everyday) to 80, in alphabetical order."""
    levels = _lowest_levels(folder, "words")
    levels = {word: level for word, level in levels.items() if word not in labels.words("not_words")}
    levels |= {word: int(level) for word, level in labels.table("more_words").items()}
    return dict(sorted(levels.items()))


def _lowest_levels(folder: Path, kind: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for path in folder.glob(f"*-{kind}.*"):
        level = int(path.suffix[1:])
        if level <= RAREST:
            # The third rank of variants are spellings that few would accept, however common the word.
            level = RAREST if path.name.startswith("variant_3") else level
            levels |= {word: min(level, levels.get(word, level)) for word in _playable_words(path)}
    return levels


def _playable_words(path: Path) -> Iterator[str]:
    text = unicodedata.normalize("NFKD", path.read_text(encoding="utf-8"))
    return filter(PLAYABLE.fullmatch, text.encode("ascii", "ignore").decode().split())
