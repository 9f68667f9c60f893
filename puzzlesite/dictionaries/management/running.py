"""What the commands that make a dictionary share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import call_command
from django.db import connection
from tqdm import tqdm

from puzzlesite.dictionaries import versions
from puzzlesite.dictionaries.models import Version

BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"


def prepare_site() -> None:
    """The site may never have been started."""
    if Version._meta.db_table not in connection.introspection.table_names():
        call_command("migrate", verbosity=0)
    versions.load_built_in()


@contextmanager
def progress_bar(label: str, **options: Any) -> Iterator[Callable[[float], object]]:
    with tqdm(desc=label, total=100, bar_format=BAR, **options) as bar:
        yield lambda done: bar.update(int(100 * done) - bar.n)
        bar.update(100 - bar.n)


def outcome(version: Version) -> str:
    state = "is live." if version.is_live else f"is ready to publish at {version.get_absolute_url()}"
    return (
        f"Version {version.number} of {version.dictionary.slug}, with {version.word_count:,} words, {state}"
    )
