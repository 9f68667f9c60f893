"""The marks that stand around words in a list that was typed or pasted."""

import re
import unicodedata

APOSTROPHES = "'‘’"
# Only a pair is quotes. One alone is an apostrophe, and 'TIS is not TIS.
SINGLE_QUOTED = re.compile(rf"(?<!\w)[{APOSTROPHES}]([^{APOSTROPHES}]+)[{APOSTROPHES}](?!\w)")
NUMBERING = re.compile(r"^\d+(?:[.):]|\s|$)")


def unquoted(text: str) -> str:
    return SINGLE_QUOTED.sub(r"\1", text)


def bare(word: str) -> str:
    """Without the bullet, number, brackets or stops around it. Whatever is inside it stays."""
    return _trimmed(NUMBERING.sub("", _trimmed(word)))


def _trimmed(word: str) -> str:
    return word.strip("".join(filter(_is_decoration, word)))


def _is_decoration(character: str) -> bool:
    spells = unicodedata.category(character).startswith(("L", "M", "Nd"))
    return not spells and character not in APOSTROPHES
