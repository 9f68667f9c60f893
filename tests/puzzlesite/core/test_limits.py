import time

import pytest
from django.db import OperationalError
from django.test import Client

from puzzlesite.core.addresses import client_address
from puzzlesite.core.limits import Rate
from puzzlesite.target import services

SOLVE = "/api/v1/target/solve/?letters=wdparupne"


@pytest.fixture
def limited(settings, db, tmp_path):
    settings.RATE_LIMITS, settings.REQUEST_RATE, settings.ACCOUNT_RATE_LIMITS = True, "3/minute", {}
    settings.CACHE_DIR = tmp_path


def test_pages_and_the_api_share_a_rate_that_a_forged_header_cannot_dodge(limited, client, api, alice):
    assert [client.get(path).status_code for path in ("/target/", SOLVE, "/target/")] == [200] * 3
    page, reply = (client.get(path, HTTP_X_FORWARDED_FOR="127.0.0.9") for path in ("/target/", SOLVE))
    assert page.status_code == reply.status_code == 429
    assert all(0 < int(each["Retry-After"]) <= 60 for each in (page, reply))
    assert "site.css" in page.text
    assert reply.json()["errors"][0]["code"] == "throttled"
    assert api(alice).get(SOLVE).status_code == client.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [(SOLVE, {"Authorization": "Token wrong"}, 401), ("/api/v1/history/", {}, 401), ("/nothing/", {}, 404)],
)
def test_requests_that_are_turned_away_are_counted_too(limited, client, path, headers, status):
    assert [client.get(path, headers=headers).status_code for _try in range(4)] == [status] * 3 + [429]


def test_each_client_but_staff_is_charged_for_the_time_that_it_uses(
    limited, settings, monkeypatch, api, alice, staff
):
    settings.REQUEST_RATE = "600/minute"
    solve, thread_time, dear = services.solve, time.thread_time, []
    monkeypatch.setattr(services, "solve", lambda *a, **k: dear.append(8) or solve(*a, **k))
    monkeypatch.setattr(time, "thread_time", lambda: thread_time() + sum(dear))
    for client, third in ((api(), 429), (api(alice), 429), (api(staff), 200)):
        assert [client.get(SOLVE).status_code for _try in range(3)] == [200, 200, third]
    assert api().get("/target/").status_code == 429


@pytest.mark.parametrize(
    ("text", "rate"),
    [("600/minute", (600, 60)), ("100/5m", (100, 300)), ("9/s", (9, 1)), ("1/day", (1, 86400))],
)
def test_a_rate_is_a_count_and_a_time(text, rate):
    assert Rate.read(text) == rate


@pytest.mark.parametrize(("path", "allowed"), [("/account/signup/", 20), ("/account/login/", 30)])
def test_signing_up_and_in_are_rate_limited(limited, settings, client, path, allowed):
    settings.REQUEST_RATE = "1000/minute"
    assert [client.post(path).status_code for _try in range(allowed + 1)] == [200] * allowed + [429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 10.0.0.1", "192.0.2.1"),
        (2, "192.0.2.1", "192.0.2.1"),
        (1, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "[", "127.0.0.1"),
        (1, "192.0.2.1:50123", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "[2001:db8:0:1::7]:50123", "2001:db8:0:1::"),
    ],
)
def test_a_client_is_known_by_the_address_that_the_proxies_vouch_for(
    limited, settings, client, proxies, forwarded, address
):
    settings.NUM_PROXIES = proxies
    assert client_address({"REMOTE_ADDR": "127.0.0.1", "HTTP_X_FORWARDED_FOR": forwarded}) == address
    attempt = {"login": "nobody", "password": "wrong"}
    assert client.post("/account/login/", attempt, HTTP_X_FORWARDED_FOR=forwarded).status_code == 200


def test_pages_answer_and_are_counted_with_a_cache_that_cannot_be_written(
    limited, settings, client, tmp_path
):
    settings.CACHE_DIR = tmp_path / "a file"
    settings.CACHE_DIR.touch()
    replies = [client.post("/account/login/"), *(client.get("/target/") for _try in range(3))]
    assert [reply.status_code for reply in replies] == [200] * 3 + [429]


def test_a_database_that_fails_gives_a_503_that_says_so_and_fails_the_health_check(db, monkeypatch):
    def full(*_arguments, **_options):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr("puzzlesite.dictionaries.lookup._version", full)
    client = Client(raise_request_exception=False)
    for path in (SOLVE, "/target/?letters=wdparupne"):
        reply = client.get(path)
        assert (reply.status_code, "is full" in reply.text, "Retry-After" in reply) == (503, True, True)
    assert client.get("/healthz").status_code == 503


def test_chunks_that_a_server_passes_on_with_no_length_are_refused_rather_than_read_as_empty(api):
    reply = api().generic("POST", "/api/v1/octordle/advice/", HTTP_TRANSFER_ENCODING="chunked")
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (411, "length_required")
