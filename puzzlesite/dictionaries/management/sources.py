"""Reading a word list from a path or URL. Only the command does this: the web never fetches a URL."""

import io
import zipfile
from http.client import HTTPException
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tqdm import tqdm

from solver.errors import PuzzleError
from solver.storable import storable
from solver.wordlists.options import LIMITS

SECONDS_TO_WAIT = 30
BYTES_AT_A_TIME = 1 << 20


def fetch(source: str, bar: tqdm) -> bytes:
    try:
        if urlsplit(source).scheme in ("http", "https"):
            return _download(source, bar)
        path = Path(source).expanduser()
        if path.suffix == ".dic" and path.with_suffix(".aff").is_file():
            return _zipped([path, path.with_suffix(".aff")], bar)
        return _load(path, bar)
    except PuzzleError:
        raise
    except (OSError, ValueError, HTTPException) as error:
        raise PuzzleError(
            "source", f"Could not read {source}: {getattr(error, 'strerror', None) or error}."
        ) from None


def _load(path: Path, bar: tqdm) -> bytes:
    with path.open("rb") as file:
        return _read(file, bar)


def _zipped(paths: list[Path], bar: tqdm) -> bytes:
    """A Hunspell dictionary is two files, and a version has one source."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in paths:
            archive.writestr(zipfile.ZipInfo(storable(path.name)), _load(path, bar))
    return packed.getvalue()


def _download(url: str, bar: tqdm) -> bytes:
    with urlopen(Request(url, headers={"User-Agent": "Puzzlesite"}), timeout=SECONDS_TO_WAIT) as reply:
        promised = bar.total = reply.length
        LIMITS.require(size=promised or 0)
        data = _read(reply, bar)
    if promised and len(data) < promised:
        raise PuzzleError("source", f"The download was cut off after {len(data):,} of {promised:,} bytes.")
    return data


def _read(file: IO[bytes], bar: tqdm) -> bytes:
    data = bytearray()
    while piece := file.read(BYTES_AT_A_TIME):
        data += piece
        bar.update(len(piece))
        LIMITS.require(size=len(data))
    return bytes(data)
