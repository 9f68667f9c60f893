"""Backups and kills while a client writes as fast as it can."""

import itertools
import os
import threading
from contextlib import contextmanager, suppress
from string import ascii_lowercase

import pytest
import requests

from tests.servers import program, wait_until
from tests.sites import Client

SOLVE = "target/solve/?letters=wdparupne&dictionary=club"


@contextmanager
def writing(client):
    """Yields a growing list of the writes that the site has acknowledged."""
    acknowledged, stop = [], threading.Event()

    def write():
        with suppress(requests.RequestException):
            for letters in map("".join, itertools.islice(itertools.combinations(ascii_lowercase, 9), 900)):
                if client.post("history/", json={"game": "target", "input": {"letters": letters}}).ok:
                    acknowledged.append(letters)
                if stop.wait(0.02):
                    break

    writer = threading.Thread(target=write)
    writer.start()
    wait_until(lambda: len(acknowledged) >= 10)
    try:
        yield acknowledged
    finally:
        stop.set()
        writer.join()


def kept(client):
    return [
        entry["data"]["letters"] for entry in reversed(client.get("history/?limit=1000").json()["results"])
    ]


@pytest.fixture(params=["sqlite", "postgresql"])
def make_site(request, site_on):
    if request.param == "sqlite":
        return site_on
    postgres = request.getfixturevalue("postgres")
    return lambda **options: site_on(postgres.new_database(), **options)


def test_a_backup_under_writes_restores_whole_and_a_kill_loses_no_acknowledged_write(make_site, tmp_path):
    backup = tmp_path / "backup"
    with make_site(workers=1) as site:
        admin = site.user(staff=True)
        admin.upload("club", b"wrap\nunwrapped\n")
        today = admin.get("daily/").json()
        with writing(admin) as acknowledged:
            before = len(acknowledged)
            site.manage("backup", backup)
            site.kill()
        # This machine's copies of the dictionaries are damaged too, and must be made again.
        for cached in (site.folder / "data" / "cache" / "files").iterdir():
            cached.write_bytes(cached.read_bytes()[:-1])
        site.start(workers=0)
        survived = kept(admin)
        assert survived[: len(acknowledged)] == acknowledged
        assert admin.get(SOLVE).json()["count"] == 2

    with pytest.raises(AssertionError, match="Add --replace"):
        site.manage("restore", backup)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[: backup.stat().st_size // 2])
    with pytest.raises(AssertionError, match="CommandError"):
        site.manage("restore", tmp_path / "cut", "--replace")
    count = "from puzzlesite.history.models import Entry; print(Entry.objects.count())"
    assert int(site.console(count)) == len(survived)

    elsewhere = make_site(workers=0, empty=True)
    elsewhere.manage("restore", backup)
    with elsewhere:
        client = Client(elsewhere.url)
        client.headers = admin.headers
        restored = kept(client)
        assert (len(restored) >= before, restored) == (True, survived[: len(restored)])
        assert client.get(SOLVE).json()["count"] == 2
        assert client.get(f"daily/{today['date']}/").json() == today
        assert client.post("history/", json={"game": "target", "input": {"letters": "zzzzzzzzz"}}).ok

    elsewhere.manage("restore", backup, "--replace")
    assert int(elsewhere.console(count)) == len(restored)


def test_a_client_newer_than_the_server_restores(site_on, postgres, tmp_path):
    """As version 17 does with `transaction_timeout`, this one sets what the server has not heard of."""
    newer = tmp_path / "pg_restore"
    newer.write_text(f"""#!/bin/sh
        {program("pg_restore")} "$@" || exit
        for word; do case $word in --file=*)
            perl -pi -e 's/^(?=SET lock_timeout)/SET future_timeout = 0;\\n/' "${{word#--file=}}"
            grep -c future_timeout "${{word#--file=}}" > {tmp_path}/added
        esac; done""")
    newer.chmod(0o755)
    site = site_on(postgres.new_database(), PATH=f"{tmp_path}:{os.environ['PATH']}")
    site.manage("migrate")
    site.manage("backup", tmp_path / "backup")
    assert "Restored" in site.manage("restore", tmp_path / "backup")
    assert (tmp_path / "added").read_text() == "1\n"
