import re
from datetime import timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from puzzlesite.accounts.models import Receipt, User
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs import sweeper
from tests.roll import ROLL

PASSWORD = "nine letters, one centre"


def test_a_visitor_signs_up_changes_their_password_and_signs_in_again(client, db):
    client.post("/account/signup/", {"username": "carol", "password1": PASSWORD, "password2": PASSWORD})
    assert client.get("/api/v1/me/").json()["name"] == "carol"
    change = {"oldpassword": PASSWORD, "password1": "seven tiles!", "password2": "seven tiles!"}
    client.post("/account/password/change/", change)
    client.post("/account/logout/")
    client.post("/account/login/", {"login": "carol", "password": PASSWORD})
    assert client.get("/api/v1/me/").status_code == 401
    client.post("/account/login/", {"login": "carol", "password": "seven tiles!"})
    assert client.get("/api/v1/me/").status_code == 200


def test_a_token_is_shown_once_and_works_until_it_is_revoked(client, api, alice, bob):
    client.force_login(alice)
    page = client.post("/account/tokens/", {"name": "<my bot>"}).text
    key = re.search(r'id="key">(\w+)<', page)[1]
    assert "&lt;my bot&gt;" in page
    assert key not in client.get("/account/tokens/").text
    bot = {"HTTP_AUTHORIZATION": f"Token {key}"}
    [token] = api().get("/api/v1/me/tokens/", **bot).json()["results"]
    assert api(bob).delete(f"/api/v1/me/tokens/{token['id']}/").status_code == 404
    client.post(f"/account/tokens/{token['id']}/revoke/")
    assert api().get("/api/v1/me/", **bot).status_code == 401


def test_create_token_prints_a_lasting_token_and_nothing_else(api, alice):
    call_command("create_token", "alice", stdout=(printed := StringIO()))
    reply = api().get("/api/v1/me/", HTTP_AUTHORIZATION=f"Token {printed.getvalue().rstrip()}")
    assert reply.json()["username"] == "alice"
    assert alice.auth_token_set.get().expiry is None
    with pytest.raises(CommandError, match="no user named 'nobody'"):
        call_command("create_token", "nobody")


@pytest.mark.parametrize("header", ["Token \xff\xfe", "Token a\0b", "Token", "Basic YWxpY2U6eA=="])
def test_bad_credentials_are_a_401(api, header):
    assert api().get("/api/v1/me/", HTTP_AUTHORIZATION=header).status_code == 401


def test_the_browser_suggests_a_time_zone_and_the_user_overrules_it(client, api, alice):
    client.force_login(alice)
    client.cookies["time_zone"] = "Australia/Sydney"
    assert client.get("/api/v1/me/").json()["time_zone"] == "Australia/Sydney"
    assert api(alice).patch("/api/v1/me/", {"time_zone": "Mars/Olympus"}).status_code == 400
    api(alice).patch("/api/v1/me/", {"time_zone": "Europe/Oslo", "is_staff": True})
    me = client.get("/api/v1/me/").json()
    assert (me["time_zone"], me["is_staff"]) == ("Europe/Oslo", False)


def test_every_model_is_in_the_admin_with_search_and_filters(admin_client):
    ours = [model for model in apps.get_models() if model.__module__.startswith("puzzlesite.")]
    for model in ours:
        options = admin.site.get_model_admin(model)
        assert options.search_fields, model
        assert options.list_filter, model
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert admin_client.get(listing, {"q": "english"}).status_code == 200, model


def test_jobs_and_versions_are_read_only_in_the_admin_but_go_with_their_user(admin_client, alice):
    job = jobs.start(alice, ROLL, {"rounds": [1]})
    version = apps.get_model("dictionaries.Version").objects.first()
    for row in (f"/admin/jobs/job/{job.pk}", f"/admin/dictionaries/version/{version.pk}"):
        assert admin_client.get(f"{row}/change/").status_code == 200
        assert admin_client.post(f"{row}/change/").status_code == 403
        assert admin_client.post(f"{row}/delete/", {"post": "yes"}).status_code == 403
    admin_client.post(f"/admin/accounts/user/{alice.pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(pk=alice.pk).exists()


def test_the_apis_page_says_where_a_token_comes_from_and_how_to_send_it(client, db):
    schemes = client.get("/api/v1/schema/?format=json").json()["components"]["securitySchemes"]
    scheme = schemes["knoxApiToken"]
    for text in (client.get("/api/v1/docs/").text, scheme["description"]):
        assert ("/account/tokens/" in text, "Token" in text) == (True, True)


def test_the_sweeper_clears_ended_sign_ins_and_old_receipts(alice):
    now, month = timezone.now(), timedelta(days=30)
    for key, moment in {"old": now - month, "new": now + month}.items():
        Session.objects.create(session_key=key, expire_date=moment)
        Receipt.objects.create(user=alice, key=key, created_at=moment)
    for chore in sweeper.CHORES:
        chore()
    assert (Session.objects.get().session_key, Receipt.objects.get().key) == ("new", "new")
