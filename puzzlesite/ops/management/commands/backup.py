from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from puzzlesite.ops import backups


class Command(BaseCommand):
    help = "Write a consistent backup of the site, which may be running, to one file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_options: Any) -> None:
        try:
            backups.back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}") from error
        self.stdout.write(f"Backed up to {file}.")
