from typing import Any

from django.core.management import BaseCommand

from puzzlesite.ops.preparing import finish, game_compilers, prepare_words
from solver.warmup import load_compiled


class Command(BaseCommand):
    help = "Migrate, compile the word engines and load the built-in dictionary. `serve` does this itself."

    def handle(self, **_options: Any) -> None:
        if not load_compiled():
            self.stdout.write("Compiling the word engines. This happens once, and takes under a minute.")
        prepare_words()
        finish(game_compilers())
