"""The systemd units in deploy/ and the command that they run, under a scratch folder in place of /."""

import re
import shlex
import subprocess
import sys
from datetime import date

import pytest

from tests.servers import program
from tests.sites import ROOT


@pytest.fixture
def machine(tmp_path):
    """As docs/server.md leaves it. The command goes on as whoever runs the tests."""
    for file in (ROOT / "deploy").glob("puzzlesite*"):
        text = re.sub(r"(?<=[ =\'])(/var/|/etc/|/opt/|/usr/local/)", rf"{tmp_path}\1", file.read_text())
        folder = {"": "usr/local/bin", ".env": "etc"}.get(file.suffix, "units")
        install(tmp_path / folder / file.name, text.replace("$(id -u)", "1"), file.stat().st_mode)
    site_command = shlex.join([sys.executable, str(ROOT / "manage.py")])
    install(tmp_path / "opt/puzzlesite/venv/bin/puzzlesite", f'#!/bin/sh\nexec {site_command} "$@"', 0o755)
    (tmp_path / "var/backups/puzzlesite").mkdir(parents=True)
    return tmp_path


def install(path, text, mode):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(mode)


def back_up(machine, site):
    """Whether the unit succeeds. Like systemd, it stops at the first command that fails."""
    unit = (machine / "units/puzzlesite-backup.service").read_text()
    assert "\nType=oneshot\n" in unit
    [folder] = re.findall("^WorkingDirectory=(.*)", unit, re.M)
    lines = re.findall("^ExecStart=(.*)", unit.replace("$$", "$").replace("%%", "%"), re.M)
    return all(subprocess.call(shlex.split(line), cwd=folder, env=site.environment) == 0 for line in lines)


def test_systemd_finds_no_fault_in_the_units(machine):
    units = sorted((machine / "units").iterdir())
    assert len(units) == 3
    verified = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True, text=True)
    # A misspelt line is only a warning.
    assert (verified.returncode, re.findall(".*puzzlesite.*", verified.stderr)) == (0, [])


def test_old_backups_go_only_once_a_new_one_is_made_which_is_private_and_restores(machine, site_on):
    site, folder = site_on(empty=True), machine / "var/backups/puzzlesite"
    site.command = [machine / "usr/local/bin/puzzlesite"]
    old = [folder / f"nightly-2001-01-{day:02}.backup" for day in range(1, 21)]
    by_hand = folder / "before-upgrade.backup"
    for file in (*old, by_hand):
        file.touch()

    assert not back_up(machine, site)  # There is no database yet.
    assert set(folder.iterdir()) == {*old, by_hand}

    site.manage("migrate")
    site.manage("createsuperuser", "--no-input", "--username=ann", "--email=ann@puzzles.example")
    began = date.today()
    assert back_up(machine, site)
    [new] = set(folder.iterdir()) - {*old, by_hand}
    assert new.name in (f"nightly-{day}.backup" for day in (began, date.today()))
    assert set(folder.iterdir()) == {*old[-13:], new, by_hand}
    database = machine / "var/lib/puzzlesite/puzzlesite.sqlite3"
    assert [file.stat().st_mode & 0o077 for file in (new, database, database.parent)] == [0, 0, 0]

    database.unlink()
    site.manage("restore", new)
    assert '"username": "ann"' in site.manage("dumpdata", "accounts.User")
