from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from puzzlesite.dictionaries.management.running import outcome, prepare_site, progress_bar
from puzzlesite.languages import services
from puzzlesite.scrabble.leaves import services as leaves
from solver.errors import PuzzleError, require_range
from solver.messages.scrabble import Say
from solver.scrabble.learning import DEFAULT_GAMES, MAX_GAMES, MIN_GAMES
from solver.wordlists.packaged import PACKAGES


class Command(BaseCommand):
    help = (
        "Make a language's dictionary from open packages, and offer daily puzzles in it. It needs no worker."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", type=str.lower, help=f"One of {', '.join(PACKAGES)}.")
        parser.add_argument(
            "--games", type=int, default=DEFAULT_GAMES, help="How many to play to learn the leave values."
        )

    def handle(self, language: str, games: int, verbosity: int, **given: Any) -> None:
        prepare_site()
        bars: dict[str, Any] = {"file": given.get("stderr"), "disable": not verbosity}
        try:
            require_range("games", Say.games_range, games, MIN_GAMES, MAX_GAMES)
            with progress_bar("Reading the words", **bars) as progress:
                version = services.add_now(language, progress)
            for credit in version.report["sources"]:
                self.stdout.write("{gives}: {source} ({licence})".format(**credit))
            self.stdout.write(outcome(version))
            with progress_bar("Learning leave values", **bars) as progress:
                leaves.learn_now(version, games, progress)
        except PuzzleError as error:
            raise CommandError(error.message) from None
