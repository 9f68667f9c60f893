"""A kernel is compiled again when, and only when, something that it may rest on has been edited."""

import shutil
from pathlib import Path

import pytest

import solver
from puzzlesite.datafolder import kernel_cache


@pytest.mark.parametrize(
    ("edited", "compiles"),
    [
        pytest.param("scrabble/generator.py", True, id="a kernel"),
        pytest.param("lexicon/cells.py", True, id="a step that kernels inline"),
        pytest.param("scrabble/tiles.py", True, id="constants that kernels use"),
        pytest.param("octordle/openers/grouping.py", True, id="a tuple that kernels take"),
        pytest.param("kernel.py", True, id="the way to compile"),
        pytest.param("scrabble/gcg.py", False, id="a reader of records"),
        pytest.param("target/grid.py", False, id="a game's rules"),
    ],
)
def test_only_an_edit_under_a_kernel_costs_a_compile(edited, compiles, tmp_path, monkeypatch):
    others = shutil.ignore_patterns("__pycache__", "english")
    copy = shutil.copytree(Path(solver.__file__).parent, tmp_path / "solver", ignore=others)
    monkeypatch.setattr(solver, "__file__", copy / "__init__.py")
    before = kernel_cache(tmp_path)
    (copy / edited).write_text((copy / edited).read_text() + "EDITED = True\n")
    assert (kernel_cache(tmp_path) != before) == compiles
