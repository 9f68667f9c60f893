from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
from solver.errors import PuzzleError


class Command(BaseCommand):
    help = "Print a new API token for a user, and nothing else."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, username: str, **_options: Any) -> None:
        user = User.objects.filter(username=username).first()
        if user is None:
            raise CommandError(f"There is no user named {username!r}.")
        try:
            self.stdout.write(create_token(user, "Command line")[1])
        except PuzzleError as error:
            raise CommandError(error.message) from error
