"""A kernel is compiled again when, and only when, something that it may rest on has been edited."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

import solver
from solver._kernel_cache import sources_digest

HEADER = "from solver.kernel import kernel\n"


@pytest.fixture
def copy(tmp_path):
    others = shutil.ignore_patterns("__pycache__", "english")
    return shutil.copytree(Path(solver.__file__).parent, tmp_path / "solver", ignore=others)


@pytest.mark.parametrize(
    ("edited", "compiles"),
    [
        pytest.param("scrabble/_kernels/generator.py", True, id="a kernel"),
        pytest.param("lexicon/cells.py", True, id="a step that kernels inline"),
        pytest.param("scrabble/tiles.py", True, id="constants that kernels use"),
        pytest.param("octordle/openers/grouping.py", True, id="a tuple that kernels take"),
        pytest.param("kernel.py", True, id="the way to compile"),
        pytest.param("scrabble/gcg.py", False, id="a reader of records"),
        pytest.param("target/grid.py", False, id="a game's rules"),
    ],
)
def test_only_an_edit_under_a_kernel_costs_a_compile(edited, compiles, copy):
    (copy / edited).write_text((copy / edited).read_text() + "EDITED = True\n")
    assert (sources_digest(copy) != sources_digest(Path(solver.__file__).parent)) == compiles


def test_without_django_an_edit_to_a_callee_runs_at_once_and_the_old_code_goes(copy):
    caller = "from solver.callee import bonus\n@kernel\ndef score(): return bonus() + 1\n"
    (copy / "caller.py").write_text(HEADER + caller)
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}

    def score_with(bonus):
        (copy / "callee.py").write_text(f"{HEADER}@kernel\ndef bonus(): return {bonus}\n")
        command = [sys.executable, "-B", "-c", "from solver.caller import score; print(score())"]
        return int(subprocess.check_output(command, cwd=copy.parent, env=environment))

    assert [score_with(50), score_with(35)] == [51, 36]
    assert len(list(copy.glob("__pycache__/kernels-*"))) == 1


@pytest.fixture
def was_cached(tmp_path, monkeypatch):
    """Runs a kernel as a new process would, and says whether it came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    source = tmp_path / "doubling.py"
    source.write_text(f"{HEADER}@kernel\ndef double(score): return 2 * score\n")

    def run():
        spec = importlib.util.spec_from_file_location("doubling", source)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "doubling", module)
        spec.loader.exec_module(module)
        assert module.double(21) == 42
        return bool(module.double.stats.cache_hits)

    return run


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="emptied"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut off"),
        pytest.param(lambda data: data[:200] + bytes(100) + data[300:], id="partly zeroed"),
    ],
)
def test_a_damaged_kernel_is_compiled_and_kept_again(files, damage, was_cached, tmp_path):
    was_cached()
    [file] = tmp_path.rglob(files)
    file.write_bytes(damage(file.read_bytes()))
    assert [was_cached(), was_cached()] == [False, True]


def test_a_kernel_that_cannot_be_saved_still_runs(was_cached, tmp_path):
    was_cached()
    [folder] = tmp_path.rglob("kernels-*")
    shutil.rmtree(folder)
    folder.touch()
    assert not was_cached()
