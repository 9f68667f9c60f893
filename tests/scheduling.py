"""Which tests run, in what order and on which worker, as follows from the fixtures that they ask for."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from solver.warmup import GAMES, WORDS

MARKS = {
    "slow": "left to `--slow`, as is every test that needs a running site, a browser or the reference data",
    "journey": "needs a running site, but is run without `--slow`",
    "database": "run on PostgreSQL too, as is every test of the site in process",
}
# Costly to make, so the tests that share one stay on one worker. Other tests stay with their file.
SHARED = ("tour", "reference_list")


def uses(item, *fixtures):
    return any(name in item.fixturenames for name in fixtures)


def marks_of(item):
    if uses(item, "site_on", "browser", "reference") and not item.get_closest_marker("journey"):
        yield pytest.mark.slow
    if uses(item, "django_db_setup") or item.get_closest_marker("django_db"):
        yield pytest.mark.database
    if "PYTEST_XDIST_WORKER" in os.environ:
        yield pytest.mark.xdist_group(group_of(item))


def group_of(item):
    if item.get_closest_marker("journey"):
        return "journey"
    return next((name for name in SHARED if uses(item, name)), item.nodeid.partition("::")[0])


def longest_first(items):
    """Real processes are slow. Quick tests come last, where they keep every worker busy to the end."""
    slow = {group_of(item) for item in items if uses(item, "site_on")}
    return sorted(items, key=lambda item: (group_of(item) not in SHARED, group_of(item) not in slow))


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_const", dest="markexpr", const="slow", help="Only slow tests.")


def pytest_configure(config):
    for name, meaning in MARKS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    if config.args_source != config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One file is done sooner without workers."""
    files = {Path(argument.partition("::")[0]) for argument in config.args}
    return 0 if len(files) == 1 and files.pop().is_file() else None


@pytest.hookimpl(optionalhook=True)
def pytest_testnodeready():
    """While the workers collect. Otherwise each, and each site, would compile the same kernels at once."""
    compile_kernels()


@cache
def compile_kernels():
    def start(modules):
        return subprocess.Popen(
            [sys.executable, "-c", f"from solver.warmup import warm_up; warm_up({modules})"]
        )

    start(WORDS).wait()
    for compiler in [start(half) for half in GAMES]:
        compiler.wait()


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for mark in marks_of(item):
            item.add_marker(mark)
    yield
    if "PYTEST_XDIST_WORKER" in os.environ:
        items[:] = longest_first(items)
