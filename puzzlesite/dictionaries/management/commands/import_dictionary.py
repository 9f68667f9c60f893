from argparse import ArgumentParser
from dataclasses import fields
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from tqdm import tqdm

from puzzlesite.dictionaries import imports, versions
from puzzlesite.dictionaries.management import sources
from puzzlesite.dictionaries.models import Version
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.wordlists import ImportOptions
from solver.wordlists.options import CAPITALISED, FORMATS, LISTS

OPTIONS = ["name", *(field.name for field in fields(ImportOptions))]
BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"


class Command(BaseCommand):
    help = "Import a word list from a path or URL as a new version of a dictionary. It needs no worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", help="A path, or an http or https URL.")
        parser.add_argument("--slug", required=True, help="A known slug gets a new version.")
        parser.add_argument("--name")
        parser.add_argument("--language", choices=list(LANGUAGES), help="english if left out.")
        parser.add_argument("--capitalised", choices=CAPITALISED, help="auto if left out.")
        parser.add_argument("--min-length", "--min_length", type=int, help="2 if left out.")
        parser.add_argument("--max-length", "--max_length", type=int)
        parser.add_argument("--format", choices=FORMATS, help="Detected if left out.")
        parser.add_argument("--encoding", help="Detected if left out.")
        parser.add_argument("--column", help="The words' heading, JSON key or number from 1; or all.")
        parser.add_argument("--list", choices=LISTS, help="For a game page. Both if left out.")
        parser.add_argument("--member", help="Which file of an archive to read.")
        parser.add_argument("--publish", nargs="?", choices=["true", "false"], const="true", default="true")
        parser.add_argument(
            "--no-publish", dest="publish", action="store_const", const="false", help="Only make a preview."
        )

    def handle(self, source: str, slug: str, publish: str, verbosity: int, **given: Any) -> None:
        if Version._meta.db_table not in connection.introspection.table_names():
            call_command("migrate", verbosity=0)
        versions.load_built_in()
        options = {name: given[name] for name in OPTIONS if given[name] is not None}
        bars: dict[str, Any] = {"file": given.get("stderr"), "disable": not verbosity}
        try:
            params = imports.plan(slug, publish=str(publish).lower() == "true", **options)
            with tqdm(desc="Fetching", unit="B", unit_scale=True, **bars) as bar:
                data = sources.fetch(source, bar)
            with tqdm(desc="Importing", total=100, bar_format=BAR, **bars) as bar:
                version = imports.import_now(data, params, lambda done: bar.update(int(100 * done) - bar.n))
                bar.update(100 - bar.n)
        except PuzzleError as error:
            raise CommandError(error.message) from None
        self.stdout.write("\n".join(_summary(version)))


def _summary(version: Version) -> list[str]:
    report = version.report
    lines = [f"Read as: {report['format']} ({', '.join([*report['unpacked'], report['encoding']])})."]
    for dropped in report["dropped"]:
        shown = ", ".join(_example(**example) for example in dropped["examples"][:3])
        lines.append(f"Dropped {dropped['count']:,}. {dropped['description']}: {shown}")
    if changes := report["changes"]:
        lines.append(
            "Since version {since}: {added_count:,} added, {removed_count:,} removed.".format(**changes)
        )
    state = "is live." if version.is_live else f"is ready to publish at {version.get_absolute_url()}"
    made = f"Version {version.number} of {version.dictionary.slug}, with {version.word_count:,} words"
    return [*lines, *report["notes"], f"{made}, {state}"]


def _example(entry: str, line: int | None) -> str:
    return f"{entry!r} (line {line})" if line else repr(entry)
