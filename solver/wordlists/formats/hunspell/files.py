"""Knowing the two files by their content, and reading the stems of a .dic file."""

import re
from collections.abc import Iterator, Sequence

from solver.decoding import declared_in, decode
from solver.lexicon.language import Language
from solver.patterns import possessive
from solver.wordlists.shapes import share
from solver.wordlists.source import Line, content_lines
from solver.wordlists.text import plain_lines

FLAGGED = re.compile(r"^[^\s/<:,;]+/[^\s/]+( +\w\w:.*|\t.*)? *$", re.MULTILINE)
AFFIX_HEADER = re.compile(r"^[PS]FX[ \t]+\S+[ \t]+[YN][ \t]+\d+\s+[PS]FX[ \t]", re.MULTILINE)
# A stem ends at its flags, at a tab, or at a field such as po:noun. It may hold spaces and escaped slashes.
STEM = possessive(r"[^/\\ \t]++|\\/?| ++(?!\w\w:|#)")
ENTRY = re.compile(rf"({STEM})/?([^ \t]*)")


def looks_like_stems(text: str, sample: Sequence[Line]) -> bool:
    """Under a count of the entries a few flags will do, and thousands of names with none may come first."""
    flagged = share(sample, lambda line: FLAGGED.fullmatch(line[1]))
    if not sample[0][1].partition("#")[0].strip().isdecimal():
        return flagged > 0.3
    return max(flagged, text.count("/") / (text.count("\n") + 1)) > 0.02 and bool(FLAGGED.search(text))


def looks_like_affixes(text: str) -> bool:
    return "FX" in text and bool(AFFIX_HEADER.search(text))


def decode_pair(
    stems: bytes, affixes: bytes, language: Language, encoding: str | None
) -> tuple[str, str, str]:
    """Both texts, and the encoding of the stems. Invisible characters are kept, since any may be a flag."""
    named = declared_in(affixes, "SET").partition(" ")[0].removeprefix("microsoft-")
    # SET names the only old encoding. An editor that saves either file as Unicode leaves that line as it was.
    old_encodings = [named] if named else language.old_encodings
    text, found = decode(stems, encoding, old_encodings)
    # A flag is a byte, so Hunspell allows bytes that are no character in an .aff file.
    rules, _found = decode(affixes, encoding, old_encodings, "surrogateescape")
    return plain_lines(text), plain_lines(rules), found


def entries(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line's number, stem and flags as written. A line that starts with a tab is a comment."""
    for number, line in content_lines(text):
        entry = ENTRY.match(line)
        if entry and (stem := entry[1].strip()):
            yield number, stem.replace("\\/", "/"), entry[2]
