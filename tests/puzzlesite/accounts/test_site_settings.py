import email.policy
import re

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from puzzlesite.accounts import site_settings
from puzzlesite.accounts.models import SiteSettings

SITE = "/api/v1/site/"
NAME = """<i>Gran's</i> "Café" & {0} 100%s \\ 言葉"""


@pytest.fixture
def named(db):
    site_settings.change(name=NAME)


@pytest.fixture
def page(client, staff):
    client.force_login(staff)
    return client


def chosen():
    site = site_settings.current()
    return site.name, site.signup


def test_staff_change_one_setting_at_a_time_by_the_api(api, staff):
    admin = api(staff)
    assert admin.get(SITE).json() == {
        "name": "Puzzlesite",
        "signup": "open",
        "private_lists": False,
        "set_by_environment": [],
    }
    assert admin.patch(SITE, {"name": " Word\r\n Club "}).json()["name"] == "Word Club"
    assert admin.patch(SITE, {"signup": "closed"}).json() == admin.get(SITE).json()
    assert chosen() == ("Word Club", "closed")


def save(page, **changed):
    """From the page as a new site shows it."""
    shown = {"name": "Puzzlesite", "signup": "open"}
    hidden = {f"initial-{field}": value for field, value in shown.items()}
    return page.post("/site/", hidden | shown | changed, follow=True).text


def test_staff_change_both_settings_on_a_page_that_is_linked(page):
    assert 'href="/site/"' in page.get("/help/").text
    saved = save(page, name="Word Club", signup="invitation")
    assert ("The settings are saved" in saved, chosen()) == (True, ("Word Club", "invitation"))
    assert re.search('value="invitation"[^>]* checked', saved)
    assert 'name="initial-signup" value="invitation"' in saved


def test_a_new_name_from_an_old_page_does_not_open_sign_up_again(page):
    site_settings.change(signup="closed")
    save(page, name="Word Club")
    assert chosen() == ("Word Club", "closed")


def test_a_change_that_another_process_made_is_seen_at_once(named, client):
    assert "/account/signup/" in client.get("/help/").text
    SiteSettings.objects.update(name="Owls", signup="closed")
    shown = client.get("/help/").text
    assert (">O</span> <span>Owls<" in shown, "/account/signup/" in shown) == (True, False)


@pytest.mark.parametrize("name", ["", " ", "a" * 61, "\u200b", "a\0", "a\x1b[2J", "a\u202eb"])
def test_a_name_that_cannot_be_shown_is_refused_and_nothing_changes(api, staff, page, name):
    refused = api(staff).patch(SITE, {"name": name, "signup": "closed"})
    assert (refused.status_code, refused.json()["errors"][0]["attr"]) == (400, "name")
    assert "errorlist" in save(page, name=name, signup="closed")
    assert chosen() == ("Puzzlesite", "open")


@pytest.mark.parametrize("name", ["a" * 60, "باشگاه واژه\u200cها", "👩\u200d🏫 Class 4"])
def test_a_name_may_be_in_any_script(api, staff, name):
    assert api(staff).patch(SITE, {"name": name}).json()["name"] == name


def test_an_unknown_way_of_signing_up_is_refused(api, staff, page):
    assert api(staff).patch(SITE, {"signup": "shut"}).json()["errors"][0]["attr"] == "signup"
    assert "errorlist" in save(page, signup="shut")


@pytest.mark.parametrize(
    ("field", "setting", "fixed", "variable"),
    [("name", "SITE_NAME", "Owls", "PUZZLESITE_NAME"), ("signup", "SIGNUP", "open", "PUZZLESITE_SIGNUP")],
)
def test_the_environment_wins_while_it_is_set(api, staff, page, settings, field, setting, fixed, variable):
    admin, own = api(staff), {"name": "Word Club", "signup": "closed"}
    admin.patch(SITE, own)
    assert variable not in page.get("/site/").text
    setattr(settings, setting, fixed)
    assert admin.get(SITE).json() == own | {
        field: fixed,
        "private_lists": False,
        "set_by_environment": [field],
    }
    shown = page.get("/site/").text
    assert variable in shown
    assert set(re.findall(r'name="(\w+)"[^>]* disabled', shown)) == {field}

    other = {"name": "Larks", "signup": "invitation"}
    [error] = admin.patch(SITE, other).json()["errors"]
    assert (error["attr"], error["detail"].startswith(f"{variable} sets this to “{fixed}”")) == (field, True)
    save(page, **{field: other[field]})
    assert admin.patch(SITE, {field: fixed}).status_code == 200
    setattr(settings, setting, "")
    assert chosen() == ("Word Club", "closed")


def test_a_name_in_the_environment_that_cannot_be_shown_is_reported(settings):
    settings.SITE_NAME = "a" * 61
    with pytest.raises(SystemCheckError, match=r"PUZZLESITE_NAME.*at most 60"):
        call_command("check")


@pytest.mark.parametrize("path", ["/", "/help/", "/nothing/", "/admin/", "/api/v1/docs/"])
def test_a_page_has_the_name_as_text_and_never_the_old_one(named, page, path):
    shown = page.get(path).text
    assert f"{escape(NAME)}</title>" in shown
    assert escape(NAME) in shown.partition("<body")[2]
    assert not re.search("Puzzlesite|<i>Gran", shown)


def test_a_shared_result_has_the_name(named, api, alice):
    assert api(alice).get(f"/api/v1/daily/{alice.today()}/target/").json()["share_text"].startswith(NAME)


def test_the_manifest_has_the_name(named, client):
    manifest = client.get(re.search('rel="manifest" href="(.*?)"', client.get("/help/").text)[1]).json()
    assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)


@pytest.mark.parametrize("kind", ["verifying", "reset", "unknown address"])
def test_a_mail_and_its_subject_have_the_name(named, api, alice, client, settings, mailoutbox, kind):
    settings.SENDS_MAIL, address = True, {"email": "alice@puzzles.example"}
    api(alice).put("/api/v1/me/email/", address)
    if kind != "verifying":
        alice.emailaddress_set.update(verified=kind == "reset")
        client.post("/account/password/reset/", address)
    assert len(mailoutbox) == 1 + (kind != "verifying")
    mail = email.message_from_bytes(mailoutbox[-1].message().as_bytes(), policy=email.policy.default)
    assert mail["Subject"].lstrip().startswith(f"[{NAME}] ")
    assert mail.get_content().startswith(f"Hello from {NAME}!")


@pytest.mark.parametrize(("path", "reads"), [("/api/v1/words/cat/", 0), ("/api/v1/no/", 0), ("/help/", 1)])
def test_a_page_reads_the_settings_once_and_the_api_not_at_all(named, client, path, reads):
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    assert sum(SiteSettings._meta.db_table in query["sql"] for query in queries) == reads


@pytest.mark.parametrize(
    ("path", "status"), [("/words/cat/", 503), ("/account/signup/", 503), ("/nothing/", 404)]
)
def test_an_error_page_is_drawn_with_the_name_while_the_database_is_away(named, path, status):
    tries = []

    def away(_execute, sql, *_rest):
        tries.append(sql)
        raise OperationalError("unable to open database file")

    with connection.execute_wrapper(away):
        reply = Client(raise_request_exception=False).get(path)
    assert (reply.status_code, f"<span>{escape(NAME)}</span>" in reply.text, len(tries)) == (status, True, 1)
