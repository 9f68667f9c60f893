"""A kernel is compiled again when, and only when, something that it may rest on has been edited."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

import solver
from solver._kernel_cache import BUILDS_KEPT, kernels_home, sources_digest
from solver.warmup import warm_up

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
        pytest.param("scrabble/game/gcg.py", False, id="a reader of records"),
        pytest.param("target/grid.py", False, id="a game's rules"),
    ],
)
def test_only_an_edit_under_a_kernel_costs_a_compile(edited, compiles, copy):
    (copy / edited).write_text((copy / edited).read_text() + "EDITED = True\n")
    assert (sources_digest(copy) != sources_digest(Path(solver.__file__).parent)) == compiles


def test_without_django_an_edit_to_a_callee_runs_at_once(copy, tmp_path):
    caller = "from solver.callee import bonus\n@kernel\ndef score(): return bonus() + 1\n"
    (copy / "caller.py").write_text(HEADER + caller)
    home = {"NUMBA_CACHE_DIR": "", "HOME": str(tmp_path), "XDG_CACHE_HOME": ""}

    def score_with(bonus):
        (copy / "callee.py").write_text(f"{HEADER}@kernel\ndef bonus(): return {bonus}\n")
        command = [sys.executable, "-B", "-c", "from solver.caller import score; print(score())"]
        return int(subprocess.check_output(command, cwd=copy.parent, env=os.environ | home))

    assert [score_with(50), score_with(35)] == [51, 36]
    assert len(list(tmp_path.rglob("puzzlesite/kernels/kernels-*"))) == 2


COUNT_SIGNATURES = """
import gc, json, numba
from solver._kernel_cache import KernelCache
from solver.warmup import load_compiled
assert load_compiled()
compiled = (each for each in gc.get_objects() if isinstance(each, numba.core.dispatcher.Dispatcher))
kernels = (each for each in compiled if isinstance(each._cache, KernelCache))
print(json.dumps({kernel._cache.name: len(kernel.signatures) for kernel in kernels}))
"""


def test_a_warm_up_leaves_every_kernel_in_the_cache_for_one_signature(copy):
    """From another folder too, as a second checkout would be."""
    warm_up()
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", COUNT_SIGNATURES], cwd=copy.parent))
    assert max(loaded.values()) == 1
    build = kernels_home() / f"kernels-{sources_digest(copy)}"
    saved = {file.name.rpartition("-")[0] for file in build.iterdir()}
    assert set(loaded) <= saved


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def was_cached(cache, tmp_path, monkeypatch):
    """Runs a kernel as a new process would, and says whether it came from the cache."""
    source = tmp_path / "doubling.py"
    source.write_text(f"{HEADER}@kernel\ndef double(score): return 2 * score\n")

    def run(score=21):
        spec = importlib.util.spec_from_file_location("doubling", source)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "doubling", module)
        spec.loader.exec_module(module)
        assert module.double(score) == 2 * score
        return bool(module.double.stats.cache_hits)

    return run


def test_each_signature_is_kept_apart(was_cached):
    assert [was_cached(21), was_cached(1.25), was_cached(21), was_cached(1.25)] == [False, False, True, True]


def test_kernels_with_bounds_checks_are_kept_apart(was_cached, monkeypatch):
    was_cached()
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", not numba.config.BOUNDSCHECK)
    assert not was_cached()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="emptied"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut off"),
        pytest.param(lambda data: data[:200] + bytes(100) + data[300:], id="partly zeroed"),
    ],
)
def test_a_damaged_kernel_is_compiled_and_kept_again(damage, was_cached, cache):
    was_cached()
    [file] = cache.glob("*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert [was_cached(), was_cached()] == [False, True]


def test_a_kernel_that_cannot_be_saved_still_runs(was_cached, cache):
    cache.touch()
    assert [was_cached(), was_cached()] == [False, False]


def test_the_builds_that_have_gone_unused_for_longest_are_removed(was_cached, cache):
    for day in range(BUILDS_KEPT + 1):
        (cache / f"kernels-day{day}").mkdir(parents=True)
        os.utime(cache / f"kernels-day{day}", (day * 86_400,) * 2)
    was_cached()
    assert sorted(folder.name for folder in cache.glob("*-day*")) == [
        f"kernels-day{day}" for day in (2, 3, 4)
    ]
