"""The guard of the Python names, tried on a small library."""

import pytest

from tests.upgrade.names import breaks, python_names

EXPORTS = """
from solver.grid import Grid, Square, solve
__all__ = ["Grid", "Square", "solve"]
"""
SOURCE = """
from dataclasses import dataclass
from typing import NamedTuple

class Letters:
    def count(self, letter, /, *, blanks=False): ...
    def _tally(self): ...

@dataclass(frozen=True)
class Grid(Letters):
    letters: str
    centre: str = ""

class Square(NamedTuple):
    row: int
    column: int

def solve(grid, book, limit=10): ...
def hint(grid): ...
def helper(): ...
"""


@pytest.fixture
def library(tmp_path):
    files = {"solver/__init__.py": EXPORTS, "solver/grid.py": SOURCE, "docs/api.md": "`solver.grid.hint()`"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def breaks_of_an_edit(library, old, new):
    recorded = python_names(library)
    assert old in SOURCE
    (library / "solver/grid.py").write_text(SOURCE.replace(old, new))
    return list(breaks(recorded, library))


def test_what_is_exported_or_documented_is_recorded_with_its_public_members(library):
    assert python_names(library) == [
        "solver.Grid(letters, centre='')",
        "solver.Grid.centre",
        "solver.Grid.count(self, letter, /, *, blanks=False)",
        "solver.Grid.letters",
        "solver.Square(row, column)",
        "solver.Square.column",
        "solver.Square.row",
        "solver.grid.hint(grid)",
        "solver.solve(grid, book, limit=10)",
    ]


@pytest.mark.parametrize(
    ("old", "new", "noticed"),
    [
        ("def solve", "def answer", "solver.solve: Public object was removed"),
        ("def hint", "def clue", "solver.grid.hint: Public object was removed"),
        ("def count", "def number", "solver.Grid.count: Public object was removed"),
        ("centre: str", "middle: str", "solver.Grid.centre: Public object was removed"),
        ("grid, book", "grid, words", "solver.solve: Parameter was removed"),
        ("grid, book", "book, grid", "solver.solve: Positional parameter was moved"),
        ("    centre", "    size: int = 9\n    centre", "solver.Grid: Positional parameter was moved"),
        ("    row", "    board: int\n    row", "solver.Square: Positional parameter was moved"),
        ("hint(grid)", "hint(grid, level)", "solver.grid.hint: Parameter was added as required"),
        ("limit=10", "limit", "solver.solve: Parameter is now required"),
        ("limit=10", "limit=5", "solver.solve: Parameter default was changed"),
        ("limit=10", "*, limit=10", "solver.solve: Parameter kind was changed"),
        ("def count", "@property\n    def count", "solver.Grid.count: Public object points to a different"),
    ],
)
def test_a_break_would_be_noticed(library, old, new, noticed):
    assert any(each.startswith(noticed) for each in breaks_of_an_edit(library, old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("limit=10", "limit=10, offensive=False"),
        ('centre: str = ""', 'centre: str = ""\n    size: int = 9'),
        ("def helper", "def other"),
        ("def _tally", "def _sum"),
    ],
)
def test_additions_and_private_changes_are_free(library, old, new):
    assert not breaks_of_an_edit(library, old, new)
