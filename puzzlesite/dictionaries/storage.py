"""Files kept in the database, named by their SHA-256."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils import timezone

from puzzlesite.dictionaries.models import Chunk

CHUNK_BYTES = 4 << 20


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
    [data] = get_each([name])
    return data


def get_each(names: Sequence[str]) -> Iterator[bytes]:
    """In one query."""
    packed = defaultdict(list)
    for name, chunk in (
        Chunk.objects.filter(digest__in=names).order_by("number").values_list("digest", "data")
    ):
        packed[name].append(chunk)
    for name in names:
        data = b"".join(map(zlib.decompress, packed[name]))
        if digest(data) != name:
            raise LookupError(f"The database does not hold the whole of file {name}.")
        yield data
