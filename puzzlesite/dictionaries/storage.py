"""Files kept in the database, named by their SHA-256, and each machine's disposable copies of them."""

import hashlib
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from django.conf import settings
from django.utils import timezone

from puzzlesite.dictionaries.models import Chunk
from solver.arrayfile import replacing
from solver.errors import DamagedFileError

CHUNK_BYTES = 4 << 20
Opened = TypeVar("Opened")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def put(data: bytes) -> str:
    """Store a file and return its name. Call it outside a transaction, so that each write is short."""
    name = digest(data)
    for number, start in enumerate(range(0, len(data), CHUNK_BYTES)):
        if not Chunk.objects.filter(digest=name, number=number).update(stored_at=timezone.now()):
            packed = zlib.compress(memoryview(data)[start : start + CHUNK_BYTES], 1)
            Chunk.objects.bulk_create([Chunk(digest=name, number=number, data=packed)], ignore_conflicts=True)
    return name


def get(name: str) -> bytes:
    chunks = Chunk.objects.filter(digest=name).order_by("number").values_list("data", flat=True)
    data = b"".join(map(zlib.decompress, chunks))
    if digest(data) != name:
        raise LookupError(f"The database does not hold the whole of file {name}.")
    return data


def cache_path(name: str) -> Path:
    folder = settings.CACHE_DIR / "files"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name


def put_and_cache(data: bytes) -> str:
    """Also make this machine's copy, so that the first request for a large file does not wait for it."""
    name = put(data)
    with replacing(cache_path(name)) as file:
        file.write(data)
    return name


def open_cached(name: str, open_file: Callable[[Path], Opened]) -> Opened:
    """Open this machine's copy, making it from the database if it is missing or damaged."""
    path = cache_path(name)
    try:
        return open_file(path)
    except (FileNotFoundError, DamagedFileError):
        with replacing(path) as file:
            file.write(get(name))
        return open_file(path)
