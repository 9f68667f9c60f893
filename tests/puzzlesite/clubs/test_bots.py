import re
import shlex
from datetime import date, timedelta

import pytest
from rest_framework.test import APIClient

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import close_account
from puzzlesite.clubs import services
from puzzlesite.clubs.chats import tokens
from puzzlesite.clubs.models import Club
from tests.chats import wordle

DAY = date(2026, 3, 14)


@pytest.fixture
def key(api, alice, club):
    return api(alice).post(f"/api/v1/clubs/{club.pk}/token/").json()["token"]


@pytest.fixture
def post(club, key):
    def post_as_bot(text=None, username="bob", pk=club.pk):
        bot = APIClient(headers={"Authorization": f"Token {key}"})
        return bot.post(
            f"/api/v1/clubs/{pk}/results/", {"username": username, "text": text or wordle(DAY, 3)}
        )

    return post_as_bot


def test_a_bots_result_counts_once_and_gives_way_to_the_members_own(post, api, table, bob):
    def score():
        return table(puzzle="wordle")["bob"]["scores"]["wordle"]

    assert [post().status_code, post().status_code, score()] == [201, 200, 3]
    assert (post(wordle(DAY, 4)).json()["corrected"], score(), bob.results.count()) == (1, 4, 0)
    api(bob).post("/api/v1/octordle/shares/", {"text": wordle(DAY, 5)})
    post(wordle(DAY, 6))
    assert score() == 5


@pytest.mark.parametrize(
    ("text", "username", "why"),
    [
        (None, "carol", "not a member"),
        ("Good morning", "bob", "no Wordle or Quordle result"),
        (wordle(DAY - timedelta(2), 3), "bob", "too old"),
        ("Daily Sequence Quordle 1510\n4️⃣5️⃣\n7️⃣🔟", "bob", "has no table"),
        (f"{wordle(DAY, 3)}\n{wordle(DAY, 4)}", "bob", "two results"),
    ],
)
def test_a_result_that_cannot_count_is_refused_and_stores_nothing(post, club, carol, text, username, why):
    reply = post(text, username)
    assert (reply.status_code, why in reply.text, club.names.count()) == (400, True, 0)


def test_a_username_may_be_in_any_case_but_an_exact_one_comes_first(post, table, club, carol):
    assert post(username="BOB").status_code == 201
    services.join(carol, club.invitation)
    User.objects.filter(pk=carol.pk).update(username="Bob")
    assert [post(username=name).status_code for name in ("bob", "BOB", "Bob")] == [200, 400, 201]
    assert table(puzzle="wordle").keys() == {"bob", "Bob"}


def test_the_pages_example_works_as_it_is_given(client, alice, club):
    client.force_login(alice)
    page = client.post(f"/clubs/{club.pk}/chat/bot/").text
    _curl, url, _flag, header, *fields = shlex.split(re.search('id="example">(.*?)<', page)[1])
    bot = APIClient(headers=dict([header.split(": ")]))
    assert bot.post(url, dict(field.split("=") for field in fields[1::2])).status_code == 201


def test_a_token_is_for_one_club(post, alice):
    assert post(username="alice", pk=services.start(alice, "Another").pk).status_code == 404


def test_only_the_owner_has_a_say(api, bob, club, key):
    root, member = f"/api/v1/clubs/{club.pk}", api(bob)
    replies = [method(f"{root}/token/") for method in (member.get, member.post, member.delete)]
    replies.append(member.post(f"{root}/results/", {"username": "bob", "text": wordle(DAY, 1)}))
    assert {reply.status_code for reply in replies} == {403}


def test_a_token_is_shown_once_and_stored_as_a_digest(client, alice, club):
    client.force_login(alice)
    page = f"/clubs/{club.pk}/chat/bot/"
    key = client.post(page).context["key"]
    again = client.post(page).text
    assert (tokens.club_with(key), "already has a token" in again) == (club, True)
    assert key.removeprefix(tokens.PREFIX) not in again + str(Club.objects.values().get())


ENDINGS = {
    "revoked": lambda club: tokens.revoke(club.owner, club.pk),
    "handed on": lambda club: services.amend(club.owner, club.pk, owner="bob"),
    "its owner left": lambda club: services.leave(club.owner, club.pk),
    "its owner's account closed": lambda club: close_account(club.owner),
    "its owner was shut out": lambda club: User.objects.filter(pk=club.owner_id).update(is_active=False),
    "the club closed": lambda club: services.close(club.owner, club.pk),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_token_outlasts_a_new_name_but_not_its_owner(post, alice, club, end):
    services.amend(alice, club.pk, name="Owls")
    assert post().status_code == 201
    end(club)
    assert post().status_code == 401
