"""The English dictionary that ships with the project.

docs/how-it-works/word-data.md says how it is made.
"""

import lzma
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from solver.lexicon import LANGUAGES, Entry, Wordbook
from solver.messages.wordlists import Say

FOLDER = files("solver.wordlists") / "english"
NOTICES = {
    "licence.txt": Say.built_in(),
    "scowl.txt": "SCOWL",
    "wordnet.txt": "WordNet",
    "wordfreq.txt": "wordfreq",
    "better-profanity.txt": "better-profanity",
}


@dataclass(frozen=True)
class Notice:
    """A credit or licence to show with the dictionary. The text is plain, and laid out in lines."""

    title: str
    text: str


def english_source() -> bytes:
    """The data file as it is shipped: tab-separated UTF-8 under a header, compressed with xz."""
    return (FOLDER / "english.tsv.xz").read_bytes()


def english_entries() -> list[Entry]:
    """Every word, in alphabetical order."""
    _header, *lines = lzma.decompress(english_source()).decode().splitlines()
    return [_entry(*line.split("\t")) for line in lines]


def _entry(word: str, flags: str, zipf: str, level: str, base: str, definition: str) -> Entry:
    return Entry(
        word,
        common="c" in flags,
        s_form="s" in flags,
        inflected="p" in flags,
        offensive="o" in flags,
        zipf=float(zipf),
        level=int(level),
        base=base,
        definition=definition,
        doubtful="d" in flags,
    )


@cache
def english() -> Wordbook:
    return Wordbook.build(english_entries(), LANGUAGES["english"])


def notices() -> list[Notice]:
    return [Notice(title, (FOLDER / name).read_text(encoding="utf-8")) for name, title in NOTICES.items()]
