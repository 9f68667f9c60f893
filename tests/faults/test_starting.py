"""Starting a site in the ways that a new owner might."""

import re
import subprocess

import pytest

from tests.servers import Redis, wait_until
from tests.sites import ROOT

# It also notes the command that started each process, which Celery hides behind a title.
SPAWNING = """
import os, pathlib, sys
from billiard import context
context._default_context._default_context = context.SpawnContext()
pathlib.Path(__file__).with_name(str(os.getpid())).write_text(str(sys.orig_argv))
"""


@pytest.mark.database
def test_two_first_starts_at_once_both_succeed(new_site):
    site = new_site(empty=True)
    starts = [site.spawn("manage.py", "prepare") for _start in range(2)]
    assert [start.wait() for start in starts] == [0, 0], site.log.read_text()
    count = "from puzzlesite.dictionaries.models import Version; print(Version.objects.count())"
    assert int(site.console(count)) == len(["english", "english-games"])


@pytest.mark.database
def test_the_printed_command_makes_an_admin_from_another_terminal(site, tmp_path):
    printed = wait_until(lambda: re.search("To make an admin: (.*)", site.log.read_text()))
    command = f"{printed[1]} --noinput --username owner --email ''"
    terminal = {"HOME": str(tmp_path), "DATABASE_URL": site.environment["DATABASE_URL"]}
    subprocess.run(command, shell=True, cwd=tmp_path, env=terminal, check=True)
    made = "from puzzlesite.accounts.models import User; print(User.objects.get(username='owner').is_staff)"
    assert site.console(made) == "True\n"


def test_a_user_with_no_cache_folder_keeps_kernels_in_the_data_folder(site_on, tmp_path):
    (home := tmp_path / "a file").touch()
    site = site_on(empty=True, NUMBA_CACHE_DIR="", XDG_CACHE_HOME="", HOME=str(home))
    folder = site.console("from solver.lexicon.walks import holds; print(holds._cache.folder.parent)")
    assert folder == f"{site.folder / 'data/cache/kernels'}\n"


@pytest.fixture(params=["filesystem", "redis"])
def broker_url(request):
    redis = Redis() if request.param == "redis" else None
    yield redis.url if redis else ""
    if redis:
        redis.stop()


def test_jobs_run_where_pool_processes_are_spawned_as_on_macos(site_on, broker_url, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPAWNING)
    # Billiard cannot spawn with settings from a namespace package, as those of the tests are.
    real = {"DJANGO_SETTINGS_MODULE": "puzzlesite.settings", "PYTHONPATH": f"{tmp_path}:{ROOT}"}
    with site_on(workers=1, REDIS_URL=broker_url, **real) as site:
        admin = site.user(staff=True)
        assert admin.upload("club", b"cat\ndog\n")["word_count"] == 2
        [worker] = admin.get("monitor/").json()["workers"]
        assert "billiard.spawn" in (tmp_path / worker["name"].split(":")[-1]).read_text()
