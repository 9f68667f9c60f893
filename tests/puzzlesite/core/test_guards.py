import logging

import pytest
from django.test import Client

from puzzlesite.core.logs import Formatter

SOLVE = "/api/v1/target/solve/?letters=wdparupne"


def test_a_body_past_the_limit_is_refused_unread(api, client, alice):
    body = "x" * (1 << 20) + "x"
    reply = api(alice).post("/api/v1/history/", body, content_type="application/json")
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (413, "too_large")
    assert client.post("/account/login/", body, content_type="text/plain").status_code == 413


@pytest.mark.parametrize("body", ["[" * 100_000, "{", '{"game": NaN}', "[]", b"\xff"], ids=range(5))
def test_json_that_cannot_be_used_is_a_400(api, alice, body):
    assert api(alice).post("/api/v1/history/", body, content_type="application/json").status_code == 400


def test_an_unknown_address_is_json_under_the_api_and_a_styled_page_elsewhere(client, db):
    assert client.get("/api/v1/nothing/").json()["errors"][0]["code"] == "not_found"
    page = client.get("/nothing/")
    assert (page.status_code, "site.css" in page.text) == (404, True)


def test_a_fault_gives_a_styled_page_with_no_detail(db, monkeypatch):
    monkeypatch.setattr("puzzlesite.target.services.solve", lambda *_, **__: 1 / 0)
    client = Client(raise_request_exception=False)
    page = client.get("/target/?letters=wdparupne")
    assert (page.status_code, "Something broke" in page.text, "ZeroDivision" in page.text) == (
        500,
        True,
        False,
    )
    assert client.get(SOLVE).json()["type"] == "server_error"


def test_a_cookie_needs_csrf_and_is_not_shared_with_other_origins(alice):
    client = Client(enforce_csrf_checks=True)
    client.force_login(alice)
    assert client.post("/api/v1/me/tokens/", {"name": "forged"}).status_code == 403
    assert "That form has expired" in client.post("/account/tokens/", {"name": "forged"}).text
    reply = client.get(SOLVE, HTTP_ORIGIN="https://club.example")
    assert reply["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in reply


@pytest.mark.parametrize(
    "line",
    [
        "Internal Server Error: /account/password/reset/key/1-hunter2/",
        "Authorization: Token hunter2",
        "Cannot connect to redis://:hunter2@127.0.0.1:6379/0",
        "postgresql://site:hunter2@127.0.0.1/site",
    ],
)
def test_logs_carry_no_secret(line):
    written = Formatter().format(logging.makeLogRecord({"msg": line}))
    assert ("hunter2" in written, "***" in written) == (False, True)
