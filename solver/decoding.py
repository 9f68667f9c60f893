"""The one place where the bytes of a user's file become text."""

import re
from collections.abc import Sequence

import chardet

from solver.errors import PuzzleError
from solver.messages.files import Say

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
END_OF_FILE = "\x1a"  # Ctrl-Z, with which DOS and some Windows programs end a text file.


class DecodingError(PuzzleError):
    """The message names the cause. A file's reader adds the remedy."""

    def __init__(self, message: str) -> None:
        super().__init__("file", message)


def declared_in(data: bytes, keyword: str) -> str:
    """What follows the keyword at the start of a line, for use before the file's encoding is known."""
    match = re.search(rb"(?:^|[\r\n])[ \t]*%b[ \t]+([ -~]+)" % keyword.encode(), data)
    return match[1].decode("ascii").strip() if match else ""


def decode(
    data: bytes, declared: str | None, old_encodings: Sequence[str], errors: str = "strict"
) -> tuple[str, str]:
    """The text and its encoding: the declared one, or else chardet's choice of Unicode or an old one."""
    if len(data) % 2:  # COPY adds its Ctrl-Z as one byte, even to UTF-16.
        data = data.removesuffix(END_OF_FILE.encode())
    try:
        encoding = declared or _detected(data, old_encodings)
        if encoding:
            bytes(4).decode(encoding)  # Refuses codecs that are not for files: Punycode could take minutes.
    except (LookupError, ValueError):
        name = declared or ", ".join(old_encodings)
        raise DecodingError(Say.unknown_encoding(name=name[:40])) from None
    if not encoding:
        raise DecodingError(Say.binary())
    try:
        return data.decode(encoding, errors), encoding
    except UnicodeError as error:
        raise DecodingError(_cause(error, encoding.lower())) from None


def _detected(data: bytes, old_encodings: Sequence[str]) -> str | None:
    # A first word is no file signature, but chardet takes BMW for a bitmap and MZEE for a program.
    shown = b"\n" + data if data[:2].isalpha() else data
    return chardet.detect(
        shown,
        include_encodings=(*UNICODE, *old_encodings),
        max_bytes=len(shown.rstrip(END_OF_FILE.encode() + b"\0")) or 1,
        compat_names=False,
        no_match_encoding="utf-8",
    )["encoding"]


def _cause(error: UnicodeError, encoding: str) -> str:
    if not isinstance(error, UnicodeDecodeError):
        return Say.not_text(encoding=encoding)
    if error.reason in ("unexpected end of data", "truncated data"):
        return Say.cut_off_character(encoding=encoding)
    line = error.object.count(b"\n", 0, error.start) + 1
    return Say.line_not_text(line=line, encoding=encoding)
