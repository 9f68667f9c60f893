from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from puzzlesite.accounts import guests
from puzzlesite.accounts.models import Guest, User
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.games.services import guest_games, matches, starting, stored
from puzzlesite.scrabble.models import Game, Seat
from tests.puzzlesite.scrabble.tables import new_guest
from tests.puzzlesite.scrabble.test_matches import MATCHES, Match

PLAY = "/scrabble/play/"
PASSWORD = "seven tiles on a rack"

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest():
    return new_guest()


def sign_up(client):
    client.post("/account/signup/", {"username": "dee", "password1": PASSWORD, "password2": PASSWORD})
    return User.objects.get(username="dee")


def test_looking_makes_no_guest_and_no_game(client):
    assert [client.get(path).status_code for path in (PLAY, "/games/")] == [200, 200]
    assert client.get(MATCHES).status_code == client.post(MATCHES).status_code == 401
    assert client.post(f"/scrabble/games/{stored.GUEST_NUMBERS[0]}/", {"do": "pass"}).status_code == 404
    assert not Guest.objects.exists()
    assert not Game.objects.exists()


def test_a_guest_plays_a_whole_game_on_the_page(client):
    address = client.post(PLAY, {"level": 1}).url
    for do in ("hint", "pass", "hurry", "resign"):
        assert client.post(address, {"do": do, "revision": Game.objects.get().revision}).url == address
    page = client.get(address).text
    assert all(words in page for words in ("You resigned", "1 hint", "Review the game"))
    assert "#player2 Beginner Beginner" in client.get(f"{address}export/").text
    assert client.post(PLAY, {"level": 1}).url != address
    assert Guest.objects.get().seats.count() == 2


def test_a_start_that_is_sent_again_deals_one_game(guest):
    sent = [guest.post(PLAY, {"level": 1}, headers={"Idempotency-Key": key}).url for key in "aab"]
    assert sent[0] == sent[1] != sent[2]
    assert new_guest().post(PLAY, {"level": 1}, headers={"Idempotency-Key": "a"}).url not in sent


def test_the_master_answers_a_guest_at_once_and_starts_no_job(guest, monkeypatch):
    monkeypatch.setattr(matches, "GUEST_SECONDS", 0.02)
    game = Match(guest, level=5).move("-")
    assert (game["thinking"], len(game["turns"]), Job.objects.count()) == (False, 2, 0)


def test_nobody_else_finds_a_guests_game(guest, bob):
    match, user = Match(guest), Client()
    user.force_login(bob)
    page = match.game["url"]
    for other in (new_guest(), user):
        reads = [other.get(path) for path in (page, f"{page}export/", match.path, f"{match.path}export/")]
        writes = [other.post(path) for path in (page, f"{page}delete/", f"{match.path}resign/")]
        assert {reply.status_code for reply in (*reads, *writes, other.delete(match.path))} == {404}
        assert page not in other.get("/games/").text
    assert match.get().json() == match.game


def test_signing_up_keeps_the_game_its_address_and_its_revision(guest, run_jobs):
    match = Match(guest, level=1)
    match.post("hints")
    before = match.move()
    entry = sign_up(guest).entries.get()
    renamed = {"id": entry.pk, "url": f"/scrabble/games/{entry.pk}/", "players": ["dee", "Beginner"]}
    renamed |= {"entry": entry.pk, "seats": [before["seats"][0] | {"name": "dee"}, before["seats"][1]]}
    assert match.get().json() == guest.get(f"{MATCHES}{entry.pk}/").json() == before | renamed
    assert [each["id"] for each in guest.get(MATCHES).json()["results"]] == [entry.pk]
    assert (str(entry), entry.hinted, entry.data["cgp"]) == ("Level 1, Beginner", True, before["cgp"])
    assert guest.get(entry.get_absolute_url()).status_code == 200

    assert guest.post(before["url"], {"do": "resign", "revision": before["revision"]}).url == renamed["url"]
    assert match.post("review").status_code == 202
    run_jobs()
    assert match.get().json()["review"]
    assert guest.get("/api/v1/history/export/").json()["scrabble_games"][0]["entry"] == entry.pk
    assert guest.delete(f"/api/v1/history/{entry.pk}/").status_code == 204
    assert (Game.objects.count(), entry.user.entries.count()) == (0, 0)


def test_signing_in_adds_a_finished_game_to_the_accounts_own(guest, alice):
    own, match = starting.start(alice), Match(guest, level=1).hold("ACTVVWW", "VVWWQJX")
    view = stored.own(Guest.objects.get(), match.game["id"])
    stored.change(view, None, lambda now: [now.game.play(turn) for turn in ("8G CAT", *"------")])
    scores = match.get().json()["scores"]
    alice.set_password(PASSWORD)
    alice.save()
    guest.post("/account/login/", {"login": alice.username, "password": PASSWORD})
    entry = alice.entries.exclude(pk=own.entry.pk).get()
    assert (entry.score, entry.done_on) == (scores[0], alice.today())
    Guest.objects.update(seen_at=timezone.now() - timedelta(hours=1))
    guests.prune()
    assert (Guest.objects.count(), alice.seats.count()) == (0, 2)


def test_a_move_that_set_out_before_signing_up_reaches_history(guest):
    view = stored.own(Guest.objects.get(), Match(guest, level=1).game["id"])
    dee = sign_up(guest)
    matches.move(view, "-")
    assert (dee.entries.get().data["turns"], Game.objects.get().seats.first().user) == (2, dee)


def test_a_guest_who_stays_away_is_swept_with_their_games_and_one_who_plays_on_is_not(guest):
    match = Match(guest, level=1)
    Match(new_guest())
    Guest.objects.update(seen_at=timezone.now() - timedelta(days=365))
    match.move("-")
    guests.prune()
    assert (Game.objects.get().pk, Seat.objects.count()) == (match.game["id"], 2)


def test_a_guest_with_too_many_games_loses_none_and_can_make_room(guest, monkeypatch):
    monkeypatch.setattr(guest_games, "MOST_KEPT", 2)
    first, _second = Match(guest), Match(guest)
    assert guest.post(MATCHES).status_code == 429
    assert "A guest can have 2 games" in guest.post(PLAY, {"level": 1}).text
    assert guest.delete(first.path).status_code == 204
    assert (guest.post(MATCHES).status_code, Game.objects.count()) == (201, 2)


def test_new_cookies_buy_no_more_games(settings, monkeypatch, tmp_path, api, alice):
    settings.RATE_LIMITS, settings.CACHE_DIR = True, tmp_path
    monkeypatch.setattr(guest_games, "STARTS_AN_HOUR", 1)
    assert [new_guest().post(MATCHES).status_code for _guest in range(2)] == [201, 429]
    assert api(alice).post(MATCHES).status_code == 201


def test_a_user_whose_sign_in_has_ended_does_not_carry_on_as_a_guest(client, alice):
    address = starting.start(alice).get_absolute_url()
    assert client.get(address).url == f"/account/login/?next={address}"
    assert client.post(PLAY, {"level": 1}, headers={"X-Page-User": str(alice.pk)}).status_code == 401
    assert not Guest.objects.exists()
