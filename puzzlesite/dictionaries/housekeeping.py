"""Removing stored files that nothing names."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from itertools import chain

from django.utils import timezone

from puzzlesite.dictionaries.models import Chunk, Version
from puzzlesite.jobs.models import Job

# A file is stored a little before the row that names it.
GRACE = timedelta(days=1)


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
