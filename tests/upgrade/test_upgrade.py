"""Each folder under cases/ is a release. What it stored and promised must hold today."""

import json
import lzma

import pytest

from puzzlesite.ops.management.commands import restore
from solver.messages.scrabble import Say
from tests.sites import PASSWORD, Client
from tests.upgrade.promises import documented, promises
from tests.upgrade.record import CASES
from tests.upgrade.transfer import transfer

each_release = pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)


def as_it_was(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_it_was(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_it_was, now, then))
    return then if is_same_address(now, then) else now


def is_same_address(now, then):
    """PostgreSQL keeps a JSON object's keys in an order of its own, which shows in an entry's address."""

    def parts(address):
        path, _, query = address.partition("?")
        return path, sorted(query.split("&"))

    return isinstance(now, str) and isinstance(then, str) and parts(now) == parts(then)


@pytest.fixture
def schema(client, db):
    return client.get("/api/v1/schema/?format=json").json()


def restored(case, new_site, tmp_path):
    (tmp_path / "backup").write_bytes(lzma.decompress((case / "backup.sqlite3.xz").read_bytes()))
    site = new_site(workers=0, empty=True)
    if site.environment["DATABASE_URL"]:
        transfer(tmp_path / "backup", site)
    else:
        site.manage("restore", tmp_path / "backup")
    return site


def signed_in(site, name):
    browser = Client(site.url)
    csrf = browser.get("/account/login/").cookies["csrftoken"]
    form = {"login": name, "password": PASSWORD, "csrfmiddlewaretoken": csrf}
    browser.request("POST", "/account/login/", data=form, allow_redirects=False)
    return browser


@pytest.mark.database
@each_release
def test_what_a_release_stored_opens_whole(case, new_site, tmp_path):
    recorded = json.loads((case / "replies.json").read_text())
    with restored(case, new_site, tmp_path) as site:
        client = Client(site.url, token=recorded["token"])
        for path, then in recorded["replies"].items():
            assert as_it_was(client.get(path).json(), then) == then, path

        assert client.post("dictionaries/tour/versions/", json={"add": ["quagga"]}).json()["version"] == 3
        assert client.get("words/cat/?dictionary=tour@1").ok

        # Play from before there were clubs is in their tables.
        club = client.post("clubs/", json={"name": "After the upgrade"}).json()
        day = recorded["replies"]["history/"]["results"][0]["date"]
        [row] = client.get(f"clubs/{club['id']}/table/?date={day}&puzzle=target").json()["results"]
        assert (row["scores"], row["hinted"], row["gave_up"]) == ({"target": 0}, 1, 1)

        browser = signed_in(site, recorded["user"])
        for entry in recorded["replies"]["history/"]["results"]:
            assert browser.get(entry["url"], allow_redirects=False).status_code == 200, entry["url"]
            if (entry["game"], entry["kind"]) == ("scrabble", "game"):
                assert client.get(f"scrabble/games/{entry['id']}/").json()["cgp"] == entry["data"]["cgp"]


@each_release
def test_no_route_field_flag_or_setting_of_a_release_is_lost(case, schema):
    assert not set((case / "promises.txt").read_text().splitlines()) - set(promises(schema))


def test_a_lost_route_or_field_would_be_noticed(schema):
    whole = set(promises(schema))
    del schema["paths"]["/api/v1/history/stats/"]
    del schema["components"]["schemas"]["TargetWord"]["properties"]["common"]
    lost = whole - set(promises(schema))
    assert {"GET /api/v1/history/stats/", "GET /api/v1/target/solve/ gives 200 words.common"} <= lost


def test_a_lost_flag_or_a_new_required_one_would_be_noticed(schema, monkeypatch):
    def add_arguments(_command, parser):
        parser.add_argument("file")
        parser.add_argument("--into", required=True)

    whole = set(promises(schema))
    monkeypatch.setattr(restore.Command, "add_arguments", add_arguments)
    assert whole - set(promises(schema)) == {"COMMAND restore <file>", "COMMAND restore takes --replace"}


def test_a_lost_setting_would_be_noticed(schema, settings, tmp_path):
    whole = set(promises(schema))
    source = "".join(path.read_text() for path in settings.PACKAGE.rglob("*.py"))
    (tmp_path / "settings.py").write_text(source.replace("PUZZLESITE_JOB_LEASE", "PUZZLESITE_LEASE"))
    settings.PACKAGE = tmp_path
    assert whole - set(promises(schema)) == {"SETTING PUZZLESITE_JOB_LEASE"}


def test_a_message_that_needs_other_parameters_would_be_noticed(schema, monkeypatch):
    whole = set(promises(schema))
    monkeypatch.setattr(Say.turn_of, "singular", "It is the turn of {name}.")
    assert whole - set(promises(schema)) == {"MESSAGE scrabble.turn_of player"}


def test_only_the_pages_that_the_docs_show_are_promised():
    lines = ["GET /api/v1/me/", "PAGE /", "PAGE /clubs/", "PAGE /clubs/<int:pk>/close/", "PAGE /jobs/"]
    assert documented(lines, "`/` leads to `/clubs/`.") == lines[:3]
