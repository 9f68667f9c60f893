"""This machine's copies of compiled files, which its processes share. Any can be made again."""

import logging
from contextlib import suppress
from itertools import chain
from pathlib import Path

from django.conf import settings

from puzzlesite.dictionaries.models import Dictionary
from solver.arrayfile import replacing

logger = logging.getLogger(__name__)

# For the files of versions that are not live: about eight of the built-in dictionary's size.
SPARE_BYTES = 64 << 20


def path(name: str) -> Path:
    return settings.CACHE_DIR / "files" / name


def keep(files: dict[str, bytes]) -> None:
    """A full or read-only disk is no fault: each process then holds the files in its own memory."""
    try:
        path("").mkdir(parents=True, exist_ok=True)
        trim()
        for name, data in files.items():
            with replacing(path(name)) as file:
                file.write(data)
    except OSError as error:
        logger.warning("A dictionary could not be cached: %s", error)


def trim() -> None:
    """Keep the files of live versions, and the newest of the others."""
    live = set(chain(*Dictionary.objects.values_list("live__lexicon", "live__glossary")))
    spare = []
    for file in path("").glob("*"):
        with suppress(FileNotFoundError):  # Another process is trimming too.
            if file.name not in live:
                spare.append((file.stat(), file))
    total = 0
    for facts, file in sorted(spare, key=lambda each: each[0].st_mtime, reverse=True):
        total += facts.st_size
        if total > SPARE_BYTES:
            file.unlink(missing_ok=True)
