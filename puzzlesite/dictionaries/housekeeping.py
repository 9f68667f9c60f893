"""Removing stored files that nothing names, and cached copies that have gone stale."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import chain

from django.utils import timezone

from puzzlesite.dictionaries import storage
from puzzlesite.dictionaries.models import Chunk, Dictionary, Version
from puzzlesite.jobs.models import Job

# A file is stored a little before the row that names it.
GRACE = timedelta(days=1)
KEEP_CACHED = timedelta(days=30)


def _version_files() -> Iterable[str]:
    return chain.from_iterable(Version.objects.values_list("source", "lexicon", "glossary"))


def _job_files() -> Iterable[str]:
    """Any parameter of a job may name a file."""
    params = Job.objects.values_list("params", flat=True).iterator()
    return (
        value
        for each in params
        if isinstance(each, dict)
        for value in each.values()
        if isinstance(value, str)
    )


# Each gives the names of files in use. An app that calls `storage.put` for its own models adds one.
KEEPERS: list[Callable[[], Iterable[str]]] = [_version_files, _job_files]


def prune_chunks() -> None:
    old = Chunk.objects.filter(stored_at__lt=timezone.now() - GRACE)
    unused = set(old.values_list("digest", flat=True))
    for keeper in KEEPERS:
        if unused:
            unused.difference_update(keeper())
    for name in unused:
        old.filter(digest=name).delete()


def prune_cache() -> None:
    """Old copies go, but for those of live versions. Any is made again when it is next needed."""
    live = [
        *chain.from_iterable(
            Dictionary.objects.exclude(live=None).values_list("live__lexicon", "live__glossary")
        )
    ]
    oldest = (timezone.now() - KEEP_CACHED).timestamp()
    for path in storage.cache_path("").iterdir():
        with suppress(FileNotFoundError):
            if (
                path.is_file()
                and path.stat().st_mtime < oldest
                and not any(name in path.name for name in live)
            ):
                path.unlink()
