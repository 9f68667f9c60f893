"""Which tests run, in what order and on which worker, as follows from the fixtures that they ask for."""

import os
from pathlib import Path

import pytest

from solver.warmup import warm_up

# Costly to make, so the tests that share one stay on one worker. Other tests stay with their file.
SHARED = ("tour", "reference_list")


def uses(item, *fixtures):
    return any(name in item.fixturenames for name in fixtures)


def depends_on_the_database(item):
    return uses(item, "django_db_setup", "new_site") or item.get_closest_marker("django_db")


def group_of(item):
    return next((name for name in SHARED if uses(item, name)), item.nodeid.partition("::")[0])


def longest_first(items):
    """Real processes are slow. Quick tests come last, where they keep every worker busy to the end."""
    slow = {group_of(item) for item in items if uses(item, "site_on")}
    return sorted(items, key=lambda item: (group_of(item) not in SHARED, group_of(item) not in slow))


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="Only tests that depend on the database.")


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One file is done sooner without workers."""
    files = {Path(argument.partition("::")[0]) for argument in config.args}
    return 0 if len(files) == 1 and files.pop().is_file() else None


@pytest.hookimpl(optionalhook=True)
def pytest_testnodeready():
    """While the workers collect. Otherwise each, and each site, would compile the same kernels at once."""
    warm_up()


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("database_only"):
        config.hook.pytest_deselected(items=[item for item in items if not depends_on_the_database(item)])
        items[:] = filter(depends_on_the_database, items)
    if "PYTEST_XDIST_WORKER" not in os.environ:
        return (yield)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))
    yield
    items[:] = longest_first(items)
