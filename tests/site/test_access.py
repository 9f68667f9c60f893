"""Every route, walked as a guest, another user, and another admin."""

import re

import pytest
from django.db import transaction

from tests.odd_input import FILES, operations, refused_by_a_rule
from tests.site.in_process import InProcess
from tests.tour import ACCESS_TO, POSTED
from tests.tour.routing import own_routes, routes
from tests.tour.stop import HOLDER, OPEN, OWNER, STAFF, USER

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

ALLAUTH_OPEN = "login signup inactive email_verification_sent reset_password reset_password_done"
ALLAUTH_CLOSED = "reauthenticate request_reauthentication_code email change_password set_password"
# These lead nowhere without a key from an email or a sign-in that is under way.
ALLAUTH_KEYED = """logout confirm_reauthentication_code confirm_login_code confirm_email
    reset_password_from_key reset_password_from_key_done"""
FOR_A_STRANGER = {OPEN: "in", USER: "in", OWNER: "not found", HOLDER: "not found", STAFF: "forbidden"}


@pytest.fixture(scope="module")
def sound_request(stored):
    """One that the route has no reason to refuse but who sends it."""
    of_the_api = {(each.route.name, each.method): each.request() for each in operations(stored)}

    def request_to(route, method):
        posted = {}
        if method == "POST" and route.name == "screenshots:read":
            posted = {"files": {"file": FILES["api:screenshots"]}}
        elif method == "POST" and route.name in POSTED:
            posted = {"data": POSTED[route.name]}
        return of_the_api.get((route.name, method), (method, stored.path(route), posted))

    return request_to


@pytest.fixture(scope="module")
def visitors(stored):
    return InProcess(), InProcess("stranger"), InProcess("another-admin", staff=True)


def outcome(reply):
    """Any other status is given as it is, and so is never the one expected."""
    if reply.status_code == 401 or "/login/" in reply.headers.get("Location", ""):
        return "sign in"
    return (
        "in" if reply.ok else {403: "forbidden", 404: "not found"}.get(reply.status_code, reply.status_code)
    )


def test_every_route_is_known():
    allauth = {f"account_{name}" for name in f"{ALLAUTH_OPEN} {ALLAUTH_CLOSED} {ALLAUTH_KEYED}".split()}
    assert {route.name for route in routes() if not route.name.startswith("admin:")} == {*ACCESS_TO, *allauth}


@pytest.mark.parametrize("route", own_routes(), ids=lambda route: route.name)
def test_a_route_admits_only_those_it_should(route, stored, visitors, sound_request):
    guest, stranger, another_admin = visitors

    def ask(client, method):
        reply = client.rehearse(*sound_request(route, method))
        return "in" if refused_by_a_rule(route, reply) else outcome(reply)

    for_the_owner = {method: got for method in route.methods if (got := ask(stored.admin, method)) != 405}
    assert set(for_the_owner.values()) == {"in"}, for_the_owner
    for method in for_the_owner:
        access = ACCESS_TO[route.name][method != "GET"]
        for_a_guest = [FOR_A_STRANGER[access]] if access in (OPEN, HOLDER) else ["sign in", "forbidden"]
        assert ask(stranger, method) == FOR_A_STRANGER[access], method
        assert ask(guest, method) in for_a_guest, method
        if access in (OWNER, HOLDER):
            assert ask(another_admin, method) == "not found", method


def test_a_clubs_token_opens_only_the_route_that_takes_its_results(stored, sound_request):
    def ask(route, method, **headers):
        _method, path, options = sound_request(route, method)
        with transaction.atomic():
            reply = InProcess().request(method, path, allow_redirects=False, headers=headers, **options)
            transaction.set_rollback(True)
        return outcome(reply)

    key = f"Token {stored.tokens['api:club-results']}"
    opened = {
        (method, route.name)
        for route in own_routes()
        for method in route.methods
        if ask(route, method, Authorization=key) not in ("sign in", ask(route, method))
    }
    assert opened == {("POST", "api:club-results")}


def test_account_pages_need_an_account():
    paths = {route.name.removeprefix("account_"): f"/{route.pattern}" for route in routes()}
    guest = InProcess()
    assert {outcome(guest.browse("GET", paths[name])) for name in ALLAUTH_OPEN.split()} == {"in"}
    assert {outcome(guest.browse("GET", paths[name])) for name in ALLAUTH_CLOSED.split()} == {"sign in"}


def test_the_admin_is_shut_to_all_but_staff(visitors):
    guest, stranger, _another_admin = visitors
    paths = [
        "/" + re.sub("<[^>]+>", "1", route.pattern)
        for route in routes()
        if route.name.startswith("admin:") and "(?P" not in route.pattern and route.name != "admin:logout"
    ]
    assert "/admin/accounts/user/1/change/" in paths
    for path in paths:
        outcomes = {outcome(client.browse("GET", path)) for client in (guest, stranger)}
        assert outcomes <= {"sign in", "forbidden"}, path
