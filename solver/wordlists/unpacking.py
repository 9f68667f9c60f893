"""From the bytes of a file, packed or not, to clean text."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import IO, Any

import chardet

from solver.errors import PuzzleError
from solver.lexicon.language import INVISIBLE, Language
from solver.wordlists.options import MAX_BYTES, too_many_bytes

DEEPEST_PACKING = 3
COMPRESSORS: dict[str, tuple[re.Pattern[bytes], Callable[[IO[bytes]], Any]]] = {
    "gzip": (re.compile(rb"\x1f\x8b"), gzip.open),
    "bzip2": (re.compile(rb"BZh[1-9]1AY&SY"), bz2.open),
    "xz": (re.compile(rb"\xfd7zXZ\x00"), lzma.open),
}
DAMAGE = (EOFError, OSError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
OFFICE_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}
SYSTEM_FILE = re.compile(r"(^|/)(__MACOSX/|\.[^/.]|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
COMPANION = re.compile(
    r"read.?me|licen[cs]e|copy(ing|right)|notice|changelog|authors|\.(aff|md|pdf)$", re.IGNORECASE
)
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")


def unpack(data: bytes, member: str | None) -> tuple[bytes, list[str]]:
    """The file inside any archives, which are known by their content, and a name for each one opened."""
    opened: list[str] = []
    while len(data) <= MAX_BYTES and (kind := _packing(data)):
        if len(opened) == DEEPEST_PACKING:
            raise PuzzleError("file", "The file is packed too many times over. Upload the list itself.")
        try:
            data, name = _open(kind, io.BytesIO(data), member)
        except PuzzleError:
            raise
        except DAMAGE:
            raise PuzzleError("file", f"The {kind} file is cut off or damaged.") from None
        opened.append(f"{kind} ({name})" if name else kind)
    if len(data) > MAX_BYTES:
        raise too_many_bytes()
    return data, opened


def _packing(data: bytes) -> str | None:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if data[257:263] in (b"ustar\x00", b"ustar ") and b"\x00" in data[:100]:
        return "tar"
    return next((kind for kind, (magic, _) in COMPRESSORS.items() if magic.match(data)), None)


def _open(kind: str, packed: IO[bytes], member: str | None) -> tuple[bytes, str]:
    if kind == "zip":
        return _open_zip(packed, member)
    if kind == "tar":
        with tarfile.open(fileobj=packed, mode="r:") as archive:
            name = _choose([entry.name for entry in archive if entry.isfile()], member)
            return (archive.extractfile(name) or io.BytesIO()).read(MAX_BYTES + 1), name
    with COMPRESSORS[kind][1](packed) as file:
        return file.read(MAX_BYTES + 1), ""


def _open_zip(packed: IO[bytes], member: str | None) -> tuple[bytes, str]:
    try:
        with zipfile.ZipFile(packed) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            if OFFICE_PARTS.intersection(names):
                raise PuzzleError(
                    "file", "This is a spreadsheet or a document. Save it as CSV or plain text."
                )
            name = _choose(names, member)
            with archive.open(name) as file:
                return file.read(MAX_BYTES + 1), name
    except RuntimeError:
        raise PuzzleError(
            "file", "The zip file has a password or an unusual compression. Unpack it first."
        ) from None


def _choose(names: list[str], member: str | None) -> str:
    names = [name for name in names if not SYSTEM_FILE.search(name)]
    if not names:
        raise PuzzleError("file", "The archive is empty.")
    if member:
        lists = [name for name in names if member in (name, PurePosixPath(name).name)]
    else:
        lists = [name for name in names if not COMPANION.search(PurePosixPath(name).name)] or names
    if len(lists) != 1:
        listed = ", ".join((lists or names)[:10])
        raise PuzzleError(
            "member", f"Set the member option to the one file of the archive to read: {listed}."
        )
    return lists[0]


def decode(data: bytes, language: Language, encoding: str | None) -> tuple[str, str]:
    """The text, with plain line breaks and spaces and nothing invisible, and the name of its encoding."""
    if not data:
        raise PuzzleError("file", "The file is empty.")
    found = encoding or _detect(data, language)
    if not found:
        raise PuzzleError(
            "file", "The file is binary, not text. If it is text after all, set the encoding option."
        )
    try:
        text = data.decode(found)
    except UnicodeError as error:
        raise _undecodable(error, found) from None
    text = LINE_BREAK.sub("\n", text.replace("\r\r\n", "\n").replace("\r\n", "\n"))
    return ODD_SPACE.sub(" ", INVISIBLE.sub("", text)), found


def _detect(data: bytes, language: Language) -> str | None:
    likely = (*UNICODE, *language.old_encodings)
    return chardet.detect(
        data, include_encodings=likely, max_bytes=len(data), compat_names=False, no_match_encoding="utf-8"
    )["encoding"]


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
