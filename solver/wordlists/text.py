"""From the bytes of a list to clean text."""

import re

from solver.decoding import encoding_of
from solver.errors import PuzzleError
from solver.lexicon.language import INVISIBLE, Language
from solver.wordlists.limits import MAX_PIECES, require_at_most

LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")


def decode(data: bytes, language: Language, encoding: str | None) -> tuple[str, str]:
    """The text, with plain line breaks and spaces and nothing invisible, and the name of its encoding."""
    if not data:
        raise PuzzleError("file", "The file is empty.")
    found = encoding or encoding_of(data, language.old_encodings)
    if not found:
        raise PuzzleError(
            "file", "The file is binary, not text. If it is text after all, set the encoding option."
        )
    try:
        text = data.decode(found)
    except UnicodeError as error:
        raise _undecodable(error, found) from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for characters, plain in ((LINE_BREAK, "\n"), (INVISIBLE, ""), (ODD_SPACE, " ")):
        text = _replace(text, characters, plain)
    require_at_most(text.count("\n"), MAX_PIECES, "lines")
    return text, found


def _replace(text: str, characters: re.Pattern[str], plain: str) -> str:
    """Like `sub`, which would make an object for each of millions of matches."""
    start = 0
    while found := characters.search(text, start):
        text = text.replace(found[0], plain)
        start = found.start()
    return text


def _undecodable(error: UnicodeError, encoding: str) -> PuzzleError:
    place = "The file"
    if isinstance(error, UnicodeDecodeError):
        if error.reason in ("unexpected end of data", "truncated data"):
            return PuzzleError("file", f"The file is cut off in the middle of a {encoding} character.")
        line = error.object.count(b"\n", 0, error.start) + 1
        place = f"Line {line:,}"
    return PuzzleError(
        "encoding", f"{place} is not {encoding} text. Set the encoding option, or save it as UTF-8."
    )
