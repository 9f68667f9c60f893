"""Which encoding a user's file is in."""

from collections.abc import Iterable

import chardet
from chardet.registry import lookup_encoding

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, old_encodings: Iterable[str]) -> str | None:
    """One of Unicode's encodings or of the old ones, or None if the bytes are not text."""
    # A first word is no file signature, but chardet takes BMW for a bitmap and MZEE for a program.
    lead = b"\n" if data[:2].isalpha() else b""
    found = chardet.detect(
        lead + data,
        include_encodings=(*UNICODE, *old_encodings),
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding="utf-8",
    )
    return found["encoding"]


def encoding_named(name: str) -> str | None:
    """Python's name for the encoding that a file declares, or None if it is not known."""
    return lookup_encoding(name)
