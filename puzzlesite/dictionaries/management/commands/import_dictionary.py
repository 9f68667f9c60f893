from argparse import ArgumentParser
from dataclasses import fields
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from puzzlesite.dictionaries import imports
from puzzlesite.dictionaries.management import sources
from puzzlesite.dictionaries.management.running import outcome, prepare_site, progress_bar
from puzzlesite.dictionaries.models import Version
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES
from solver.wordlists import ImportOptions
from solver.wordlists.options import CAPITALISED, FORMATS, LISTS

OPTIONS = ["name", *(field.name for field in fields(ImportOptions))]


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
        prepare_site()
        options = {name: given[name] for name in OPTIONS if given[name] is not None}
        bars: dict[str, Any] = {"file": given.get("stderr"), "disable": not verbosity}
        try:
            params = imports.plan(slug, publish=str(publish).lower() == "true", **options)
            with tqdm(desc="Fetching", unit="B", unit_scale=True, **bars) as bar:
                data = sources.fetch(source, bar)
            with progress_bar("Importing", **bars) as progress:
                version = imports.import_now(data, params, progress)
        except PuzzleError as error:
            raise CommandError(error.message) from None
        self.stdout.write("\n".join(_summary(version)))


def _summary(version: Version) -> list[str]:
    report = version.report
    packing = ", ".join(filter(None, [*report["unpacked"], report["encoding"]]))
    lines = [f"Read as: {report['format']}{f' ({packing})' if packing else ''}."]
    for dropped in report["dropped"]:
        shown = ", ".join(_example(**example) for example in dropped["examples"][:3])
        lines.append(f"Dropped {dropped['count']:,}. {dropped['description']}: {shown}")
    if changes := report["changes"]:
        lines.append(
            "Since version {since}: {added_count:,} added, {removed_count:,} removed.".format(**changes)
        )
    return [*lines, *report["notes"], outcome(version)]


def _example(entry: str, line: int | None) -> str:
    return f"{entry!r} (line {line})" if line else repr(entry)
