"""From the bytes of a file, packed or not, to those of the list inside."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import IO, Any

from solver.errors import PuzzleError
from solver.messages.wordlists import Say
from solver.storable import storable
from solver.wordlists.limits import MAX_MEMBERS, Gauge, require_at_most
from solver.wordlists.options import LIMITS, Limits

DEEPEST_PACKING = 3
BYTES_AT_A_TIME = 1 << 13  # Few, because zipfile unpacks this many bytes of LZMA however large they grow.
COMPRESSORS: dict[str, tuple[re.Pattern[bytes], Callable[[IO[bytes]], Any]]] = {
    "gzip": (re.compile(rb"\x1f\x8b"), gzip.open),
    "bzip2": (re.compile(rb"BZh[1-9]1AY&SY"), bz2.open),
    "xz": (re.compile(rb"\xfd7zXZ\x00"), lzma.open),
}
DAMAGE = (EOFError, OSError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
ZIP_DIRECTORY_ENTRY = b"PK\x01\x02"
OFFICE_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}
SYSTEM_FILE = re.compile(r"(^|/)(__MACOSX/|\.[^/.]|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
COMPANION = re.compile(
    r"read.?me|licen[cs]e|copy(ing|right)|notice|changelog|authors|\.(aff|md|pdf)$", re.IGNORECASE
)

Members = dict[str, Callable[[], Any]]  # How to open each file of an archive, by its name.


@dataclass
class Unpacked:
    data: bytes
    opened: list[str] = field(default_factory=list)  # The archives, outermost first.
    affixes: bytes | None = None  # The .aff file that lay beside a Hunspell dictionary.


def unpack(data: bytes, member: str | None, limits: Limits = LIMITS) -> Unpacked:
    """Archives are known by their content."""
    file = Unpacked(_read(io.BytesIO(data), limits))
    while kind := _packing(file.data):
        if len(file.opened) == DEEPEST_PACKING:
            raise PuzzleError("file", Say.packed_too_deep())
        try:
            _open(file, kind, member, limits)
        except PuzzleError:
            raise
        except DAMAGE:
            raise PuzzleError("file", Say.archive_damaged(kind=kind)) from None
        except RuntimeError:
            raise PuzzleError("file", Say.archive_locked(kind=kind)) from None
    return file


def _read(stream: IO[bytes], limits: Limits) -> bytes:
    gauge, whole = Gauge(limits), io.BytesIO()
    with stream:
        while chunk := stream.read(BYTES_AT_A_TIME):
            gauge.add(chunk)
            whole.write(chunk)
    return whole.getvalue()


def _packing(data: bytes) -> str | None:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if data[257:263] in (b"ustar\x00", b"ustar ") and b"\x00" in data[:100]:
        return "tar"
    return next((kind for kind, (magic, _) in COMPRESSORS.items() if magic.match(data)), None)


def _open(file: Unpacked, kind: str, member: str | None, limits: Limits) -> None:
    if kind in COMPRESSORS:
        _, decompress = COMPRESSORS[kind]
        file.data = _read(decompress(io.BytesIO(file.data)), limits)
        file.opened.append(kind)
        return
    members = _zip_members(file.data) if kind == "zip" else _tar_members(file.data)
    names = [name for name in members if not SYSTEM_FILE.search(name)]
    name = _choose(names, member)
    file.data = _read(members[name](), limits)
    file.opened.append(f"{kind} ({name})")
    if affixes := _affixes_of(name, names):
        file.affixes = _read(members[affixes](), limits)


def _tar_members(data: bytes) -> Members:
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), encoding="utf-8")
    entries = list(islice(archive, MAX_MEMBERS + 1))
    require_at_most(len(entries), MAX_MEMBERS, Say.too_many_members)
    return {storable(entry.name): partial(archive.extractfile, entry) for entry in entries if entry.isfile()}


def _zip_members(data: bytes) -> Members:
    require_at_most(data.count(ZIP_DIRECTORY_ENTRY), MAX_MEMBERS, Say.too_many_members)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if OFFICE_PARTS.intersection(archive.namelist()):
        raise PuzzleError("file", Say.office_file())
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    return {storable(entry.filename): partial(_open_zipped, archive, entry) for entry in entries}


def _open_zipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Any:
    if entry.compress_type != zipfile.ZIP_BZIP2:
        return archive.open(entry)
    # zipfile would unpack gigabytes of bzip2 in one step, so it hands over the member still packed.
    entry.compress_type = zipfile.ZIP_STORED
    entry.file_size = entry.compress_size
    del entry.CRC
    return bz2.open(archive.open(entry))


def _affixes_of(name: str, names: list[str]) -> str | None:
    """The .aff file of the same name, or else the one of an archive that holds only one pair."""
    stems, affixes = ([each for each in names if each.lower().endswith(end)] for end in (".dic", ".aff"))
    if stems == [name] and len(affixes) == 1:
        return affixes[0]
    return next((each for each in affixes if each.lower()[:-4] == name.lower().removesuffix(".dic")), None)


def _choose(names: list[str], member: str | None) -> str:
    if not names:
        raise PuzzleError("file", Say.archive_empty())
    if member:
        lists = [name for name in names if member in (name, PurePosixPath(name).name)]
    elif paired := [name for name in names if name.lower().endswith(".dic") and _affixes_of(name, names)]:
        lists = paired  # An office suite's extension also holds hyphenation patterns, icons and the like.
    else:
        lists = [name for name in names if not COMPANION.search(PurePosixPath(name).name)] or names
    if len(lists) != 1:
        raise PuzzleError("member", Say.choose_member(choices=(lists or names)[:10]))
    return lists[0]
