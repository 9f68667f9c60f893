import pytest
from django.apps import apps

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import close_account, create_token
from puzzlesite.dictionaries.models import Version
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.claims import Claim, ClaimLostError
from tests.roll import ROLL

PASSWORD = "nine letters, one centre"


@pytest.fixture
def carol(client, db):
    user = User.objects.create_user("carol", password=PASSWORD)
    client.force_login(user)
    return user


def rows_of(user_id):
    return {
        model._meta.label
        for model in apps.get_models()
        for field in model._meta.fields
        if field.related_model is User and model._default_manager.filter(**{field.name: user_id}).exists()
    }


def test_the_page_asks_for_the_password_and_then_deletes_all_that_is_the_users(client, api, carol, bob):
    for user in (carol, bob):
        api(user).post("/api/v1/history/", {"game": "scrabble", "input": {"rack": "retains"}})
        api(user).post("/api/v1/reports/", {"word": "zzyzx"})
        api(user).put("/api/v1/octordle/opener/", {"words": ["slate"]})
        api(user).patch("/api/v1/me/defaults/", {"words": "english"})
        jobs.start(user, ROLL, {"rounds": [1]})
    stored = rows_of(bob.pk)
    Version.objects.update(created_by=carol)

    assert "Incorrect password" in client.post("/account/close/", {"password": "wrong"}).text
    assert rows_of(carol.pk) > stored
    page = client.post("/account/close/", {"password": PASSWORD, "csrfmiddlewaretoken": "a"}, follow=True)
    assert "Your account is closed" in page.text
    assert (rows_of(carol.pk), rows_of(bob.pk), len(stored)) == (set(), stored, 6)
    assert client.get("/api/v1/me/").status_code == 401
    assert client.get("/dictionaries/english/").status_code == 200


def test_the_api_closes_an_account_and_its_tokens_with_it(api, client, carol):
    api(carol).post("/api/v1/history/", {"game": "scrabble", "input": {"rack": "retains"}})
    token = {"Authorization": f"Token {create_token(carol, 'Bot')[1]}"}
    client.logout()
    assert [client.delete("/api/v1/me/", headers=token).status_code for _ in range(2)] == [204, 401]
    assert (rows_of(carol.pk), User.objects.filter(username="carol").exists()) == (set(), False)


def test_a_worker_drops_the_part_of_a_closed_account(carol):
    claim = Claim.take(jobs.start(carol, ROLL, {"rounds": [1]}).parts.get().pk, "a worker")
    close_account(carol)
    with pytest.raises(ClaimLostError), claim.writing():
        pass


@pytest.mark.parametrize(("revoke", "left"), [({}, 2), ({"revoke_tokens": "on"}, 0)])
def test_changing_the_password_offers_to_revoke_the_tokens(client, carol, bob, revoke, left):
    assert "revoke" not in client.get("/account/password/change/").text
    for user in (carol, carol, bob):
        create_token(user, "Bot")
    page = client.get("/account/password/change/").text
    assert ("Also revoke my 2 API tokens" in page, "keeps working after the password" in page) == (True, True)
    change = {"oldpassword": PASSWORD, "password1": "seven tiles!", "password2": "seven tiles!"}
    assert client.post("/account/password/change/", change | revoke).status_code == 302
    assert (carol.auth_token_set.count(), bob.auth_token_set.count()) == (left, 1)


def test_resetting_the_password_offers_the_same(client, carol, mailoutbox):
    create_token(carol, "Bot")
    User.objects.update(email="carol@example.org")
    client.logout()
    client.post("/account/password/reset/", {"email": "carol@example.org"})
    link = next(word for word in mailoutbox[0].body.split() if "/reset/key/" in word)
    change = {"password1": "seven tiles!", "password2": "seven tiles!", "revoke_tokens": "on"}
    client.post(client.get(link)["Location"], change)
    assert not carol.auth_token_set.exists()
