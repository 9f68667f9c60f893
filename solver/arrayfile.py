"""Named arrays in one file that is checked when opened and shared between processes by mmap.

Little-endian: `PUZZLSTE`, the CRC-32 of all that follows it, the header's length, a JSON header
(`kind`, `version`, `meta`, and each array's name, dtype and shape), then the arrays on 64-byte boundaries.
"""

import json
import math
import mmap
import os
import struct
import uuid
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from solver.errors import DamagedFileError
from solver.messages.files import Say

StrPath = str | os.PathLike[str]
Arrays = Mapping[str, np.ndarray]

MAGIC = b"PUZZLSTE"
PREFIX = struct.Struct("<8sII")
CHECKED_FROM = 12
ALIGNMENT = 64


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Write beside `path` and rename, so that a reader never sees half a file."""
    draft = Path(path).with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@dataclass(frozen=True)
class ArrayFormat:
    kind: str
    version: int

    def to_bytes(self, meta: dict[str, Any], arrays: Arrays) -> bytes:
        listed = [(name, array.dtype.str, array.shape) for name, array in arrays.items()]
        header = json.dumps({"kind": self.kind, "version": self.version, "meta": meta, "arrays": listed})
        data = bytearray(PREFIX.size) + header.encode()
        for array in arrays.values():
            data += bytes(-len(data) % ALIGNMENT)
            data += array.tobytes()
        PREFIX.pack_into(data, 0, MAGIC, 0, len(header))
        PREFIX.pack_into(data, 0, MAGIC, zlib.crc32(memoryview(data)[CHECKED_FROM:]), len(header))
        return bytes(data)

    def save(self, path: StrPath, meta: dict[str, Any], arrays: Arrays) -> None:
        with replacing(path) as file:
            file.write(self.to_bytes(meta, arrays))

    def open(self, path: StrPath) -> tuple[dict[str, Any], Arrays]:
        """The file's `meta` and read-only views of its arrays."""
        with Path(path).open("rb") as file:
            if not os.fstat(file.fileno()).st_size:  # An empty file cannot be mapped.
                return self.read(b"")
            return self.read(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))

    def read(self, data: bytes | mmap.mmap) -> tuple[dict[str, Any], Arrays]:
        """The same from a file's contents."""
        if len(data) < PREFIX.size:
            raise DamagedFileError(Say.saved_cut_off(kind=self.kind))
        header, offset = self._header(data)
        arrays = {}
        for name, dtype, shape in header["arrays"]:
            offset += -offset % ALIGNMENT
            arrays[name] = np.frombuffer(data, dtype, math.prod(shape), offset).reshape(shape)
            offset += arrays[name].nbytes
        return header["meta"], arrays

    def _header(self, data: bytes | mmap.mmap) -> tuple[dict[str, Any], int]:
        magic, checksum, length = PREFIX.unpack_from(data)
        if magic != MAGIC:
            raise DamagedFileError(Say.saved_other_kind(kind=self.kind))
        if zlib.crc32(memoryview(data)[CHECKED_FROM:]) != checksum:
            raise DamagedFileError(Say.saved_damaged(kind=self.kind))
        header = json.loads(data[PREFIX.size : PREFIX.size + length])
        kind, version = header["kind"], header["version"]
        if (kind, version) != (self.kind, self.version):
            raise DamagedFileError(
                Say.saved_other_format(
                    found=kind, found_version=version, kind=self.kind, version=self.version
                )
            )
        return header, PREFIX.size + length


def frozen(array: np.ndarray) -> np.ndarray:
    """Read-only, like a mapped array, so that a kernel is compiled once for both."""
    array.setflags(write=False)
    return array
