from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzlesite.accounts.models import Visitor
from puzzlesite.dictionaries import lookup
from puzzlesite.dictionaries.models import Role, Version
from solver import target
from solver.lexicon import Wordbook

MAX_LETTERS_TYPED = 100
MAX_FOUND_TYPED = 3000


@dataclass(frozen=True)
class Solved:
    version: Version
    book: Wordbook
    solution: target.Solution
    found: list[str]

    @cached_property
    def help(self) -> target.Help:
        return target.help_with(self.book, self.solution, self.found)

    @property
    def request(self) -> dict[str, Any]:
        """The request that gives this again, in one spelling."""
        grid = self.solution.grid
        return {
            "letters": grid.letters,
            "centre": grid.centre,
            "size": len(grid.letters),
            "min_length": grid.min_length,
            "s_forms": "include" if grid.allows_s_forms else "exclude",
            "dictionary": self.version.dictionary.slug,
            "found": " ".join(self.found),
        }


def solve(user: Visitor, dictionary: str = "", found: str = "", **grid: Any) -> Solved:
    version = lookup.choose(user, Role.TARGET, dictionary)
    book = lookup.wordbook(version)
    return Solved(version, book, target.solve(book, target.Grid.read(book, **grid)), book.pick_words(found))
