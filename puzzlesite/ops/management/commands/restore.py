from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from puzzlesite.accounts.models import User
from puzzlesite.ops import backups


class Command(BaseCommand):
    help = "Restore a backup, from this release or an earlier one. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Overwrite a site that has users.")

    def handle(self, file: Path, replace: bool, **_options: Any) -> None:
        in_use = User._meta.db_table in connection.introspection.table_names() and User.objects.exists()
        if in_use and not replace:
            raise CommandError("This site has users, whose data would be lost. Add --replace to go ahead.")
        try:
            backups.restore(file)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}") from error
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored {file}.")
