"""Languages: each is a small file in `languages/` with its alphabet, tiles and folding."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files

from solver.errors import PuzzleError
from solver.lexicon.alphabet import Alphabet
from solver.lexicon.tiling import Tiling
from solver.messages.lexicon import Say

# Soft hyphens, joiners, direction and byte order marks, variation selectors, and NUL or Ctrl-Z padding.
INVISIBLE = re.compile(
    "[\x00\x1a\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffb]"
)
# What lower() makes of İ, and the ligatures in text copied from a PDF.
TYPESET = {"i\u0307": "i", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}


def capital(text: str) -> str:
    """Upper case that keeps one character for each letter."""
    return text.replace("ß", "ẞ").upper()


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    letters: str = ""  # In order. Empty if each word list brings its own.
    tiles: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # Count and value; `?` is the blank.
    spellings: Mapping[str, str] = field(default_factory=dict)
    drops_accents: bool = False
    capitalises_nouns: bool = False
    plurals_in_s: bool = False
    old_encodings: tuple[str, ...] = ("cp1252",)
    capitals: Mapping[str, str] = field(default_factory=dict)  # Those that are not the usual ones.
    tag: str = ""  # As browsers and other libraries name it.

    @staticmethod
    def named(code: str) -> "Language":
        if code not in LANGUAGES:
            raise PuzzleError("language", Say.unknown_language(choices=LANGUAGES))
        return LANGUAGES[code]

    @cached_property
    def alphabet(self) -> Alphabet | None:
        return Alphabet(self.letters) if self.letters else None

    @cached_property
    def tiling(self) -> Tiling:
        return Tiling(self.tiles)

    def ends_like_a_plural(self, word: str) -> bool:
        """Where S marks a case instead, as in Icelandic, no word does."""
        return self.plurals_in_s and word.endswith("s") and not word.endswith("ss")

    def capital(self, text: str) -> str:
        """As this language writes it: the Turkish i is İ."""
        return capital(text.translate(str.maketrans(dict(self.capitals))))

    def fold(self, text: str) -> str:
        """Text as this language's word games spell it: lower case, with nothing invisible."""
        text = INVISIBLE.sub("", text)
        for letter, capital in self.capitals.items():
            text = unicodedata.normalize("NFC", text).replace(capital, letter)
        text = unicodedata.normalize("NFC", text.lower())
        for written, played in (*TYPESET.items(), *self.spellings.items()):
            text = text.replace(written, played)
        return self._foreign.sub(self._without_accent, text) if self.drops_accents else text

    @cached_property
    def _foreign(self) -> re.Pattern[str]:
        return re.compile(f"[^\\x00-\\x7f{self.letters}]")

    def _without_accent(self, match: re.Match[str]) -> str:
        character = match[0]
        bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
        return bare if all(c in self.letters for c in bare) else character


def _read(code: str) -> Language:
    data = tomllib.loads((files(__package__) / "languages" / f"{code}.toml").read_text("utf-8"))
    data["tiles"] = {tile: tuple(pair) for tile, pair in data.get("tiles", {}).items()}
    if "old_encodings" in data:
        data["old_encodings"] = tuple(data["old_encodings"])
    return Language(code, NAMES[code], **data)


NAMES = {
    "english": Say.english(),
    "icelandic": Say.icelandic(),
    "german": Say.german(),
    "french": Say.french(),
    "spanish": Say.spanish(),
    "polish": Say.polish(),
    "catalan": Say.catalan(),
    "dutch": Say.dutch(),
    "swedish": Say.swedish(),
    "norwegian": Say.norwegian(),
    "danish": Say.danish(),
    "italian": Say.italian(),
    "portuguese": Say.portuguese(),
    "turkish": Say.turkish(),
    "romanian": Say.romanian(),
    "hungarian": Say.hungarian(),
    "czech": Say.czech(),
    "finnish": Say.finnish(),
    "slovene": Say.slovene(),
    "other": Say.other(),
}
LANGUAGES = {code: _read(code) for code in NAMES}
