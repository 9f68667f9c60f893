"""What a page's script is told when it cannot be sent to another page."""

import pytest
from django.test import Client

from puzzlesite.jobs import services as jobs
from tests.roll import ROLL

HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("headers", [HTMX, {"X-Page-User": "1"}])
@pytest.mark.parametrize(
    ("method", "path"),
    [("post", "/scrabble/games/"), ("get", "/monitor/"), ("get", "/jobs/"), ("post", "/dictionaries/")],
)
def test_a_script_whose_sign_in_has_ended_gets_a_401_and_no_page(client, db, headers, method, path):
    reply = getattr(client, method)(path, headers=headers)
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (401, "not_authenticated")


def test_cleared_cookies_are_an_ended_sign_in_rather_than_an_expired_form(db):
    reply = Client(enforce_csrf_checks=True).post("/account/", headers={"X-Page-User": "1"})
    assert reply.status_code == 401


def test_a_page_with_no_form_still_gives_its_scripts_a_csrf_token(client, alice):
    client.force_login(alice)
    assert "csrftoken" in client.get("/help/").cookies


def test_a_page_drawn_for_one_account_writes_nothing_to_another(client, alice, bob):
    client.force_login(bob)
    for path in ("/account/tokens/", "/api/v1/me/tokens/"):
        reply = client.post(path, {"name": "Mine"}, headers={"X-Page-User": str(alice.pk)})
        assert (reply.status_code, "bob is now signed in" in reply.text) == (409, True)
    assert not bob.auth_token_set.exists()


def test_a_redirect_is_left_to_the_script_that_asks_for_that(client, alice):
    client.force_login(alice)
    headers = {"X-Page-User": str(alice.pk), "Prefer": "no-redirect"}
    reply = client.post("/account/", {"time_zone": "Europe/Oslo"}, headers=headers)
    assert (reply.status_code, reply["Location"]) == (204, "/account/")
    assert "Your time zone is saved." in client.get("/account/").text


def test_a_fragment_is_never_cached_as_the_page_at_its_address(client, alice):
    client.force_login(alice)
    address = jobs.start(alice, ROLL, {"rounds": [1]}).get_absolute_url()
    for headers in ({}, HTMX):
        assert "HX-Request" in client.get(address, headers=headers)["Vary"]


@pytest.mark.parametrize(
    ("path", "onward"),
    [
        ("/scrabble/?rack=retain%3F", "%2Fscrabble%2F%3Frack%3Dretain%253F"),
        ("/account/login/?next=/history/", "%2Fhistory%2F"),
        ("/account/signup/?next=/history/", "%2Fhistory%2F"),
    ],
)
def test_sign_in_and_sign_up_both_lead_back(client, db, path, onward):
    header = client.get(path).text.partition("</header>")[0]
    assert f'href="/account/login/?next={onward}"' in header
    assert f'href="/account/signup/?next={onward}"' in header
