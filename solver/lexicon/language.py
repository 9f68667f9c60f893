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


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    letters: str = ""  # In order. Empty if each word list brings its own.
    tiles: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # Count and value; `?` is the blank.
    spellings: Mapping[str, str] = field(default_factory=dict)
    drops_accents: bool = False
    capitalises_nouns: bool = False
    old_encodings: tuple[str, ...] = ("cp1252",)

    @staticmethod
    def named(code: str) -> "Language":
        if code not in LANGUAGES:
            raise PuzzleError("language", f"The language must be one of {', '.join(LANGUAGES)}.")
        return LANGUAGES[code]

    @cached_property
    def alphabet(self) -> Alphabet | None:
        return Alphabet(self.letters) if self.letters else None

    def fold(self, text: str) -> str:
        """Text as this language's word games spell it: lower case, with nothing invisible."""
        text = unicodedata.normalize("NFC", text).lower()
        for written, played in self.spellings.items():
            text = text.replace(written, played)
        return self._foreign.sub(self._fold_character, text)

    @cached_property
    def _foreign(self) -> re.Pattern[str]:
        return re.compile(f"[^\\x00-\\x7f{self.letters}]")

    def _fold_character(self, match: re.Match[str]) -> str:
        character = match[0]
        if unicodedata.category(character) == "Cf":
            return ""
        if not self.drops_accents:
            return character
        bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
        return bare if all(c in self.letters for c in bare) else character


def _read(code: str) -> Language:
    data = tomllib.loads((files(__package__) / "languages" / f"{code}.toml").read_text("utf-8"))
    data["tiles"] = {tile: tuple(pair) for tile, pair in data.get("tiles", {}).items()}
    if "old_encodings" in data:
        data["old_encodings"] = tuple(data["old_encodings"])
    return Language(code, **data)


LANGUAGES = {
    code: _read(code)
    for code in ("english", "icelandic", "german", "french", "spanish", "polish", "catalan", "other")
}
