"""Reset links go only to an address that its user has verified."""

import lzma
import re

import pytest
from django.core import mail
from django.core.management import call_command
from django.test import Client

from puzzlesite.accounts import emails
from puzzlesite.accounts.models import User
from tests.servers import free_port
from tests.sites import PASSWORD
from tests.upgrade.record import CASES

OLD, NEW = "carol@old.example", "carol@new.example"
ASKED = "Verify your email address"


@pytest.fixture(autouse=True)
def _sends_mail(db, settings, mailoutbox):
    settings.SENDS_MAIL = True


@pytest.fixture
def server_down(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()


@pytest.fixture
def limited(settings, tmp_path):
    settings.RATE_LIMITS, settings.CACHE_DIR = True, tmp_path


def sign_up(name, email):
    """The page that follows."""
    values = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post("/account/signup/", values, follow=True)


def put_address(bot, email):
    bot.raise_request_exception = False
    return bot.put("/api/v1/me/email/", {"email": email})


def last_link():
    return re.search(r"http://testserver(\S+)", mail.outbox[-1].body)[1]


def ask_for_reset(email):
    return Client().post("/account/password/reset/", {"email": email}, follow=True)


def resets_for(email):
    """The users whose passwords the reader of this address can set."""
    mail.outbox.clear()
    ask_for_reset(email)
    return sorted(
        re.search(r"username is (\w+)", each.body)[1] for each in mail.outbox if "/key/" in each.body
    )


def test_an_address_given_at_sign_up_gets_reset_links_once_it_is_verified():
    page = sign_up("ann", "Ann@Puzzles.example")
    link = last_link()
    assert (mail.outbox[0].to, ASKED in page.text) == (["ann@puzzles.example"], True)
    assert "Verify this address" in page.client.get(link).text
    assert resets_for("ann@puzzles.example") == []
    assert "ann@puzzles.example is verified" in page.client.post(link, follow=True).text
    assert (resets_for("ANN@puzzles.example"), ASKED in page.client.get("/").text) == (["ann"], False)
    assert "That link does not work" in page.client.get(link).text


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_stranger_at_a_mistyped_address_cannot_take_the_account(client, api, carol, signed_in):
    sign_up("annabel", "stranger@puzzles.example")
    link, stranger = last_link(), client if signed_in else Client()
    stranger.post(link)
    by_api = api(carol).post("/api/v1/me/email/verify/", {"key": link.split("/")[-2], "password": PASSWORD})
    assert "annabel" not in mail.outbox[0].body + stranger.get(link).text
    assert (by_api.status_code, resets_for("stranger@puzzles.example")) == (400, [])


def test_a_link_opened_on_another_device_leads_through_signing_in():
    sign_up("ann", NEW)
    phone, link = Client(), last_link()
    sign_in = re.search(r'href="([^"]+)">Sign in to verify', phone.get(link).text)[1]
    phone.post(phone.post(sign_in, {"login": "ann", "password": PASSWORD})["Location"])
    assert resets_for(NEW) == ["ann"]


@pytest.fixture(params=["page", "API", "admin"])
def change(request, client, api, admin_client, carol):
    details = {
        "username": "carol",
        "is_active": "on",
        "date_joined_0": "2026-01-01",
        "date_joined_1": "12:00",
    }
    return {
        "page": lambda email: client.post("/account/email/", {"email": email}),
        "API": lambda email: put_address(api(carol), email),
        "admin": lambda email: admin_client.post(
            f"/admin/accounts/user/{carol.pk}/change/", details | {"email": email}
        ),
    }[request.param]


@pytest.mark.parametrize("new", [NEW, ""])
def test_a_changed_address_is_unverified_and_the_old_ones_reset_link_is_dead(
    carol, give_address, change, new
):
    give_address(carol, OLD)
    ask_for_reset(OLD)
    link = last_link()
    change(new)
    assert (User.objects.get(pk=carol.pk).email, resets_for(OLD), resets_for(NEW)) == (new, [], [])
    assert "That link does not work" in Client().get(link, follow=True).text


def test_a_verification_link_to_an_earlier_address_is_dead(client, carol, change):
    client.post("/account/email/", {"email": OLD})
    link = last_link()
    change(NEW)
    assert (client.post(link).status_code, resets_for(OLD), resets_for(NEW)) == (404, [], [])


def test_saving_a_verified_address_again_changes_nothing(carol, give_address, change):
    give_address(carol, OLD)
    change(OLD.upper())
    assert (len(mail.outbox), resets_for(OLD)) == (0, ["carol"])


def test_a_program_verifies_with_the_key_and_the_password(api, carol):
    bot = api(carol)
    assert bot.put("/api/v1/me/email/", {"email": NEW}).json() == {"email": NEW, "verified": False}
    key = last_link().split("/")[-2]
    for password, status in [("wrong", 400), (PASSWORD, 200)]:
        assert bot.post("/api/v1/me/email/verify/", {"key": key, "password": password}).status_code == status
        assert bot.get("/api/v1/me/email/").json()["verified"] == (status == 200)


def test_staff_cannot_verify_an_address_or_edit_one_that_is_verified(admin_client, carol, give_address):
    give_address(carol, OLD, verified=False)
    listing, row = "/admin/account/emailaddress/", carol.emailaddress_set.get().pk
    admin_client.post(listing, {"action": "make_verified", "_selected_action": row})
    assert (admin_client.post(f"{listing}{row}/change/").status_code, resets_for(OLD)) == (403, [])


def test_an_address_from_createsuperuser_or_an_earlier_release_waits_to_be_verified(client):
    call_command("createsuperuser", username="boss", email="Boss@puzzles.example", interactive=False)
    client.force_login(User.objects.get())
    assert [ASKED in client.get(page).text for page in ("/", "/account/", "/target/")] == [True, True, False]
    assert resets_for("boss@puzzles.example") == []
    client.post("/account/email/", {"email": "Boss@puzzles.example"})
    client.post(last_link())
    assert resets_for("boss@puzzles.example") == ["boss"]


def test_a_second_address_from_an_earlier_release_is_shown_and_works_until_it_is_dropped(
    client, carol, give_address
):
    for address in (OLD, NEW):
        give_address(carol, address)
    assert (f"also has {OLD}" in client.get("/account/email/").text, resets_for(OLD)) == (True, ["carol"])
    client.post("/account/email/", {"email": NEW})
    assert (resets_for(OLD), resets_for(NEW)) == ([], ["carol"])


def test_each_account_that_shares_an_address_verifies_it_for_itself():
    visits = [(sign_up(name, NEW).client, last_link()) for name in ("ann", "ben")]
    for (browser, link), verified in zip(visits, (["ann"], ["ann", "ben"]), strict=True):
        browser.post(link)
        assert resets_for(NEW) == verified


def test_two_accounts_of_an_upgraded_site_can_verify_one_address(site_on, tmp_path):
    (tmp_path / "backup").write_bytes(lzma.decompress((CASES / "1.1.0/backup.sqlite3.xz").read_bytes()))
    site = site_on(empty=True)
    site.manage("restore", tmp_path / "backup")
    verify_all = f"""
from puzzlesite.accounts.models import User
print([user.emailaddress_set.create(email={NEW!r}).set_verified() for user in User.objects.all()])
"""
    assert site.console(verify_all).strip() == "[True, True]"


def test_a_site_with_no_mail_sends_no_link_and_asks_for_none(settings):
    settings.SENDS_MAIL = False
    page = sign_up("ann", OLD)
    saved = page.client.post("/account/email/", {"email": NEW}, follow=True)
    assert (mail.outbox, ASKED in page.text, "sends no email" in saved.text) == ([], False, True)
    assert User.objects.get().email == NEW


def test_a_mail_server_that_is_down_loses_no_account_and_no_address(api, server_down):
    page = sign_up("ann", OLD)
    assert "could not send the email" in page.text
    assert page.client.get("/api/v1/me/email/").json() == {"email": OLD, "verified": False}
    assert put_address(api(User.objects.get()), NEW).status_code == 503
    assert User.objects.get().email == NEW


@pytest.mark.parametrize("server", ["mailoutbox", "server_down"])
def test_no_reply_shows_whether_an_address_has_an_account(request, alice, bob, give_address, server):
    def seen(page, address):
        return page.status_code, re.sub(rf'{address}|new\d|data-user="\d+"|value="\w{{64}}"', "", page.text)

    request.getfixturevalue(server)
    give_address(alice, OLD)
    give_address(bob, NEW, verified=False)
    addresses = [OLD, NEW, "nobody@puzzles.example"]
    resets = {seen(ask_for_reset(address), address) for address in addresses}
    sign_ups = {seen(sign_up(f"new{number}", address), address) for number, address in enumerate(addresses)}
    assert (len(resets), len(sign_ups)) == (1, 1)


def test_an_address_is_not_flooded_and_still_gets_its_reset_link(limited, api, alice, bob, give_address):
    give_address(alice, NEW)
    replies = {put_address(api(bob), NEW).status_code for _ in range(8)}
    assert (replies, len(mail.outbox)) == ({200}, emails.MAILS_TO_AN_ADDRESS)
    assert [resets_for(NEW) for _ in range(6)] == [["alice"]] * emails.MAILS_TO_AN_ADDRESS + [[]]


def test_a_mail_that_failed_does_not_count_against_its_address(limited, server_down, api, alice):
    assert {put_address(api(alice), NEW).status_code for _ in range(8)} == {503}


def test_one_client_cannot_have_mail_sent_to_everybody(limited, api, alice, monkeypatch):
    monkeypatch.setattr(emails, "MAILS_FOR_A_CLIENT", 2)
    replies = [put_address(api(alice), f"{name}@puzzles.example") for name in "abc"]
    assert [reply.status_code for reply in [*replies, ask_for_reset(OLD)]] == [200, 200, 429, 429]
    assert "too many emails" in sign_up("ann", NEW).text
    assert len(mail.outbox) == 2
