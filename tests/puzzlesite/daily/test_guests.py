from datetime import date

import pytest
from django.contrib.auth.models import AnonymousUser
from django.test import Client

from puzzlesite.accounts import guests
from puzzlesite.accounts.models import Guest, User
from puzzlesite.clubs import services as clubs
from puzzlesite.clubs.tables import table
from puzzlesite.daily.models import Attempt
from puzzlesite.history import stats
from tests.puzzlesite.daily import playing

DAY = date(2026, 3, 14)
PASSWORD = "nine letters, one centre"


@pytest.fixture(autouse=True)
def _on_the_day(db, set_clock):
    set_clock("2026-03-14T12:00Z")


def win(client, game, day=DAY):
    answers = playing.attempt_at(AnonymousUser(), day, game).answers
    for move in answers[:1] if game == "scrabble" else answers:
        client.post(f"/daily/{day}/{game}/", {"move": move})


def sign_in(client, user):
    user.set_password(PASSWORD)
    user.save()
    return client.post("/account/login/", {"login": user.username, "password": PASSWORD}, follow=True)


@pytest.mark.parametrize("game", ["target", "scrabble", "octordle"])
def test_a_guest_plays_each_puzzle_and_another_browser_sees_none_of_it(client, game):
    win(client, game)
    assert "1-day streak" in client.get("/").text
    assert 'id="share"' in client.get(f"/daily/{DAY}/{game}/").text
    assert 'id="share"' not in Client().get(f"/daily/{DAY}/{game}/").text


def test_looking_makes_no_guest(client):
    for path in ("/", f"/daily/{DAY}/target/"):
        assert client.get(path).status_code == 200
    assert not Guest.objects.exists()


def test_signing_up_keeps_the_play_the_streak_and_the_missed_words(client, set_clock):
    win(client, "scrabble")
    client.post(f"/daily/{DAY}/octordle/", {"reveal": ""})
    set_clock("2026-03-15T12:00Z")
    win(client, "scrabble", date(2026, 3, 15))
    client.post("/account/signup/", {"username": "dee", "password1": PASSWORD, "password2": PASSWORD})
    dee = User.objects.get(username="dee")
    assert (stats.streaks(dee).current, dee.entries.count(), dee.missed_words.count()) == (2, 3, 8)
    [row] = table(dee, clubs.start(dee, "Owls"), DAY).results
    assert (row.played, row.as_guest, row.gave_up) == (2, 2, 1)
    assert not Guest.objects.exists()


def test_play_as_a_guest_does_not_replace_what_the_account_has(client, alice):
    club = clubs.start(alice, "Owls")
    playing.reveal(alice, DAY, "scrabble")
    before = table(alice, club, puzzle="scrabble").results
    win(client, "scrabble")
    win(client, "octordle")
    assert "Its own attempt stands" in sign_in(client, alice).text
    assert table(alice, club, puzzle="scrabble").results == before
    assert playing.attempt_at(alice, DAY, "scrabble").moves == []
    assert playing.attempt_at(alice, DAY, "octordle").done


def test_play_that_began_as_a_guest_stays_marked(client, alice):
    client.post(f"/daily/{DAY}/octordle/", {"move": "fuzzy"})
    sign_in(client, alice)
    win(client, "octordle")
    [row] = table(alice, clubs.start(alice, "Owls")).results
    assert (row.as_guest, row.scores) == (1, {"octordle": 44})


def test_a_user_whose_sign_in_has_ended_does_not_become_a_guest(client, alice):
    reply = client.post(f"/daily/{DAY}/octordle/", {"move": "crane"}, headers={"X-Page-User": str(alice.pk)})
    assert (reply.status_code, Guest.objects.count()) == (401, 0)


def test_a_guest_who_stays_away_is_pruned_and_one_who_plays_is_not(client, set_clock):
    win(Client(), "scrabble")
    win(client, "scrabble")
    set_clock("2026-03-24T12:00Z")
    win(client, "scrabble", date(2026, 3, 24))
    set_clock("2026-03-29T12:00Z")
    guests.prune()
    assert (Guest.objects.count(), Attempt.objects.count()) == (1, 2)
    assert 'id="share"' in client.get(f"/daily/{DAY}/scrabble/").text


def test_an_api_client_plays_as_a_guest_once_it_asks_to(api):
    guest, path = api(), f"/api/v1/daily/{DAY}/octordle/"
    assert guest.post(f"{path}guesses/", {"word": "crane"}).status_code == 401
    assert guest.post("/api/v1/guests/").status_code == 204
    guest.post(f"{path}guesses/", {"word": "crane"})
    assert [move["guess"] for move in guest.get(path).json()["moves"]] == ["crane"]
