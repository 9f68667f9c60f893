"""The settings of compose.yaml; and its commands, run directly on real Redis and PostgreSQL."""

import os
import re
import runpy
import shlex

import pytest
import yaml

from tests.servers import Redis, wait_until
from tests.sites import ROOT

SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
SETTINGS = ROOT / "puzzlesite" / "settings.py"
READ = set(re.findall(r'\b(?:env(?:\.\w+)?|getenv|environ(?:\.get)?)[(\[]\s*"(\w+)"', SETTINGS.read_text()))
# The file gives these their values. The others are the operator's.
ITS_OWN = {"SECRET_KEY", "DATABASE_URL", "REDIS_URL", "PUZZLESITE_DATA", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"}


@pytest.mark.parametrize("service", ["prepare", "web", "worker", "sweeper"])
def test_a_service_is_passed_every_setting_with_no_default_and_shares_the_kernels(service):
    passed = SERVICES[service]["environment"]
    optional = {name: value for name, value in passed.items() if name not in ITS_OWN}
    assert optional == {name: f"${{{name}:-}}" for name in READ - ITS_OWN}
    assert READ - {"NUMBA_CACHE_DIR"} <= passed.keys()
    assert (SERVICES[service]["volumes"], passed["XDG_CACHE_HOME"]) == (["cache:/data"], "/data/cache")


@pytest.mark.parametrize("variable", sorted(READ))
def test_an_empty_setting_has_its_default(variable, monkeypatch, tmp_path):
    def settings_with(**environment):
        monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)} | environment)
        return {name: value for name, value in runpy.run_path(SETTINGS).items() if name.isupper()}

    assert settings_with(**{variable: ""}) == settings_with()


def test_the_services_of_the_compose_file_make_a_working_site(site_on, postgres):
    redis = Redis()
    # As in the file, an option that is not set is empty.
    unset = dict.fromkeys(READ - ITS_OWN, "")
    site = site_on(
        **unset | {"REDIS_URL": redis.url, "DATABASE_URL": postgres.new_database(), "SECRET_KEY": "k" * 50}
    )

    def start(service):
        name, *arguments = shlex.split(
            SERVICES[service]["command"].replace("0.0.0.0:8000", f"127.0.0.1:{site.port}")
        )
        return site.spawn(*(["manage.py"] if name == "puzzlesite" else ["-m", name]), *arguments)

    running = [redis.process]
    try:
        assert start("prepare").wait() == 0
        running += map(start, ["web", "worker", "sweeper"])
        site.process = running[1]
        wait_until(site.healthy)
        admin = site.user(staff=True)
        # The console is another process than the web server's.
        site.console("from puzzlesite.accounts import site_settings; site_settings.change(signup='closed')")
        assert admin.get("site/").json()["signup"] == "closed"
        assert admin.upload("club", b"cat\ndog\n")["word_count"] == 2
        # Only the sweeper asks for the daily puzzles to be made ahead.
        wait_until(lambda: "daily-puzzles" in str(admin.get("monitor/").json()["durations"]))
    finally:
        for process in reversed(running):
            process.terminate()
            process.wait()
