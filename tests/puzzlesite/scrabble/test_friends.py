"""Starting, joining and leaving a game between people."""

import numpy as np
import pytest

from puzzlesite.accounts import contacts
from puzzlesite.accounts.models import Guest, User
from puzzlesite.accounts.services import close_account, effects_of_closing
from puzzlesite.history.models import Entry
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.games.services import matches, starting
from puzzlesite.scrabble.models import Game, Seat
from tests.puzzlesite.scrabble.tables import MATCHES, Sitter, new_guest, refusal, seat, send, signed_in

pytestmark = pytest.mark.django_db
RACKS = ("ACTVVWW", "DEEGORS")


@pytest.fixture
def hers(alice):
    return signed_in(alice)


@pytest.fixture
def his(bob):
    return signed_in(bob)


@pytest.fixture
def _in_a_club(monkeypatch):
    monkeypatch.setattr(contacts, "CIRCLES", [lambda _user: User.objects.values("pk")])


def test_a_game_waits_undealt_and_begins_with_its_last_player(hers, his):
    made = send(hers, seats=["open", 1, "open"], clock={"minutes": 5}).json()
    host, invitation = Sitter(hers, made), made["invitation"]
    assert (made["waiting"], made["cgp"].split()[1], made["clocks"]) == (True, "///", [300] * 4)
    assert "waiting for its players" in refusal(host.move("-"))
    assert "waiting for its players" in refusal(host.post("resign"))

    second = send(his, "join/", invitation=f"https://site.example/scrabble/join/{invitation}/").json()
    assert (second["id"], second["seat"], second["waiting"], second["invitation"]) == (
        made["id"],
        1,
        True,
        None,
    )
    last = send(new_guest(), "join/", invitation=invitation, name=" alice ").json()
    assert (last["seat"], last["waiting"], last["bag"] <= 72) == (3, False, True)
    assert last["players"] == ["alice", "bob", "Beginner", "alice (guest)"]
    assert host.game["name"] == "With bob, Beginner, alice (guest)"
    assert [len(rack) for rack in last["cgp"].split()[1].split("/")] == [7, 0, 0, 0]


def test_a_taken_seat_is_refused_and_joining_twice_is_joining_once(hers, his):
    invitation = send(hers, seats=["open"]).json()["invitation"]
    assert send(hers, "join/", invitation=invitation).json()["waiting"]
    first, again = (send(his, "join/", invitation=invitation).json() for _ in range(2))
    assert first == again
    late = new_guest()
    assert refusal(send(late, "join/", invitation=invitation)) == "Every seat at this game has been taken."
    assert "Every seat at this game" in late.get(f"/scrabble/join/{invitation}/").text
    assert Sitter(his, first).game == first
    assert send(late, "join/", invitation="0" * 24).status_code == 404


def test_the_lot_falls_to_every_seat_and_the_computer_starts_at_once(alice, monkeypatch):
    random = np.random.default_rng(0)
    monkeypatch.setattr(matches, "luck", lambda: random)
    views = [starting.start(alice, seats=[starting.Wanted(1)]) for _ in range(6)]
    assert {(view.game.first, view.turn, view.game.mover) for view in views} == {(0, 0, 0), (1, 1, 0)}


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"seats": []}, "from 1 to 3"),
        ({"seats": ["open"] * 4}, "no more than 3"),
        ({"seats": [6]}, "level must be"),
        ({"seats": [True]}, "A seat is"),
        ({"seats": ["bob"]}, "A seat is"),
        ({"seats": [{"member": "bob"}]}, "not a member of your clubs"),
        ({"seats": ["open", {"here": "Ann"}]}, "share a device"),
        ({"seats": ["open"], "level": 2}, "either a level or the seats"),
        ({"clock": {}}, "either minutes"),
        ({"clock": {"minutes": 5, "days": 1}}, "either minutes"),
        ({"clock": {"minutes": 0}}, "from 1 to 180"),
        ({"clock": {"days": 15}}, "from 1 to 14"),
        ({"challenges": "triple"}, "not a valid choice"),
    ],
)
def test_terms_that_make_no_game_are_refused(hers, bob, asked, reason):
    assert reason in refusal(send(hers, **asked))
    assert not Game.objects.exists()


def test_a_move_out_of_turn_or_stale_is_refused_and_a_repeat_is_made_once(hers, his):
    host, other = seat(hers, his, racks=RACKS)
    before = other.game
    assert refusal(other.move("8H DOG")) == "It is the turn of alice."
    assert "VAVW is not" in refusal(host.move("8H VAVW"))
    assert other.game == before
    assert [host.post("moves", turn=0, notation="8H CAT").status_code for _ in range(2)] == [200, 200]
    assert "moved on" in refusal(other.post("moves", revision=before["revision"], notation="-"), 409)
    assert [turn["notation"] for turn in other.game["turns"]] == ["8H CAT"]
    assert other.game["cgp"].split()[1:3] == ["DEEGORS/", "0/10"]


@pytest.mark.parametrize(("offered", "agreed"), [(False, True), (True, False), (True, True)])
def test_hints_need_everyone(hers, his, offered, agreed):
    host, _other = seat(hers, his, allow_hints=offered, agreeing={"allow_hints": agreed})
    page = hers.get(host.url).text
    assert host.post("hints").status_code == (200 if offered and agreed else 400)
    assert ('value="hint"' in page) == (offered and agreed)
    assert "/board/" not in page
    assert "once it is over" in refusal(host.post("review"))


@pytest.mark.usefixtures("_in_a_club")
def test_a_member_has_the_seat_kept_and_may_decline_it(hers, his):
    made = send(hers, seats=[{"member": "bob"}]).json()
    host, invitation = Sitter(hers, made), made["invitation"]
    assert "has not yet answered" in refusal(send(hers, seats=[{"member": "bob"}]))
    assert "kept for other players" in refusal(send(new_guest(), "join/", invitation=invitation))
    assert his.get(host.path).status_code == 404
    assert [each["invitation"] for each in his.get(f"{MATCHES}invitations/").json()] == [invitation]
    assert "alice invites you to play" in his.get("/games/").text

    assert [send(his, "decline/", invitation=invitation).status_code for _ in range(2)] == [204, 204]
    assert (his.get(f"{MATCHES}invitations/").json(), host.game["revision"]) == ([], made["revision"] + 1)
    assert all("bob declined" in hers.get(page).text for page in (host.url, "/games/"))
    assert not send(new_guest(), "join/", invitation=invitation).json()["waiting"]


@pytest.mark.usefixtures("_in_a_club")
def test_a_block_shuts_every_way_to_a_player_until_it_is_lifted(hers, his):
    played, _other = seat(hers, his)
    played.post("resign")
    link = send(his, seats=["open"]).json()["invitation"]
    sent = send(hers, seats=[{"member": "bob"}]).json()["invitation"]
    assert his.post(f"/scrabble/join/{sent}/", {"decline": "block"}).status_code == 302
    assert his.get("/api/v1/me/blocks/").json() == [{"username": "alice"}]

    assert "not a member of your clubs" in refusal(send(hers, seats=[{"member": "bob"}]))
    assert "cannot play with" in refusal(send(hers, "join/", invitation=link))
    assert "cannot play with" in refusal(played.post("rematch"))
    assert his.delete("/api/v1/me/blocks/alice/").status_code == 204
    assert send(hers, "join/", invitation=link).status_code == 200


def test_a_rematch_is_offered_by_one_and_accepted_by_the_other(hers):
    host, guest = seat(hers, new_guest(), clock={"days": 2}, challenges="double", agreeing={"name": "Bo"})
    assert "once this game is over" in refusal(host.post("rematch"))
    ended = host.post("resign").json()
    offered, again = (guest.post("rematch").json() for _ in range(2))
    assert (offered["waiting"], again["id"]) == (True, offered["id"])
    assert (host.game["rematch_offered"], host.game["revision"]) == (True, ended["revision"] + 1)
    begun = host.post("rematch").json()
    assert (begun["id"], begun["waiting"], begun["players"]) == (
        offered["id"],
        False,
        ["Bo (guest)", "alice"],
    )
    assert (begun["clock"]["days"], begun["challenges"], host.game["rematch_offered"]) == (2, "double", False)


def test_a_shared_device_shows_a_rack_only_when_its_player_asks(hers):
    (host,) = seat(hers, seats=[{"here": "Ann"}], racks=RACKS)
    shown = f"{host.url}?turn=0"
    assert "Pass the device to alice" in hers.get(host.url).text
    assert "&quot;W&quot;, &quot;W&quot;" in hers.get(shown).text
    assert hers.post(shown, {"do": "play", "notation": "8H CAT", "revision": 1}).url == host.url
    for page in (hers.get(shown).text, hers.get(f"{host.url}export/").text):
        assert not any(secret in page for secret in (*RACKS, "data-start"))
    assert (host.game["seat"], host.game["cgp"].split()[1]) == (1, "DEEGORS/")
    assert "ACTVVWW" not in hers.get(f"{host.url}?turn=1").text
    assert host.post("resign").json()["winner"] == 0


def test_deleting_a_game_resigns_it_and_the_last_to_do_so_ends_it(hers, his, alice):
    host, other = seat(hers, his)
    assert all("You will resign it" in hers.get(page).text for page in ("/history/", host.url))
    assert hers.delete(f"/api/v1/history/{host.game['entry']}/").status_code == 204
    assert (hers.get(host.path).status_code, hers.get(MATCHES).json()["count"]) == (404, 0)
    assert (other.game["winner"], other.game["players"]) == (1, ["alice", "bob"])
    assert his.delete(other.path).status_code == 204
    assert (Game.objects.count(), Seat.objects.count(), Entry.objects.count()) == (0, 0, 0)


def test_before_the_start_a_player_frees_their_seat_and_the_creator_cancels(hers, his):
    made = send(hers, seats=["open", "open"]).json()
    host = Sitter(hers, made)
    send(his, "join/", invitation=made["invitation"])
    his.delete(host.path)
    assert [each["open"] for each in host.game["seats"]] == [False, True, True]
    assert send(his, "join/", invitation=made["invitation"]).json()["seat"] == 1
    hers.delete(host.path)
    assert (Game.objects.count(), Entry.objects.count()) == (0, 0)


def test_a_guest_who_stays_away_resigns(hers):
    host, _guest = seat(hers, new_guest())
    Guest.objects.all().delete()
    assert host.game["winner"] == 0


def test_a_guest_who_signs_in_keeps_the_seat_and_one_on_both_sides_plays_both(hers, alice, bob):
    host, guest = seat(hers, new_guest())
    guest.client.force_login(bob)
    assert (guest.game["id"], guest.game["seat"], host.game["name"]) == (host.game["id"], 1, "With bob")
    host, guest = seat(hers, new_guest())
    guest.client.force_login(alice)
    assert [host.move("-").json()["seat"] for _ in range(2)] == [1, 0]


def test_each_has_a_review_and_a_closed_account_leaves_no_name(hers, his, alice, run_jobs):
    host, other = seat(hers, his, racks=RACKS)
    host.move("8H CAT")
    other.post("resign")
    for sitter in (host, other):
        sitter.post("review")
    run_jobs()
    reviews = [Entry.objects.get(pk=sitter.game["review"]) for sitter in (host, other)]
    assert [(review.user.username, review.data["seat"]) for review in reviews] == [("alice", 0), ("bob", 1)]

    _host, going_on = seat(hers, his)
    assert "1 game with other people will be resigned" in effects_of_closing([alice])[0]
    close_account(alice)
    assert (other.game["players"], other.game["winner"]) == (["Former player", "bob"], 0)
    assert (going_on.game["name"], going_on.game["winner"]) == ("With Former player", 1)
    assert "Won by resignation at 0–0" in his.get("/games/").text
    assert "Rematch" not in his.get(other.url).text
    kept = [list(model.objects.values()) for model in (Game, Seat, Entry, Job)]
    assert "alice" not in str(kept)
    assert "Former player" in his.get(reviews[1].get_absolute_url()).text


def test_the_games_that_wait_for_a_player_come_first(hers, his, alice):
    waits_for_her, _other = seat(hers, his)
    waits_for_him, _other = seat(hers, his)
    waits_for_him.move("-")
    send(hers, seats=["open"])
    listed = hers.get("/api/v1/games/").json()["results"]
    assert [each["outcome"] for each in listed] == [
        "Your turn, 0–0",
        "Waiting for players",
        "bob's turn, 0–0",
    ]
    assert "● Your turn · With bob" in hers.get(waits_for_her.url).text
    assert "bob&#x27;s turn · With bob" in hers.get(waits_for_him.url).text


def test_an_email_goes_to_whoever_asked_when_it_is_their_turn(hers, his, bob, settings, mailoutbox, run_jobs):
    def ask():
        return his.patch(other.path, {"email": True}, content_type="application/json")

    host, other = seat(hers, his)
    assert "no emails" in refusal(ask())
    settings.SENDS_MAIL = True
    assert "verify an address" in refusal(ask())
    bob.email = "bob@puzzles.example"
    bob.save()
    bob.emailaddress_set.create(email=bob.email, verified=True)
    assert ask().json()["email"]
    for sitter in (host, other):
        sitter.move("-")
        run_jobs()
    (mail,) = mailoutbox
    assert (mail.to, mail.subject) == ([bob.email], "[Puzzlesite] With alice: Your turn, 0–0")
    assert f"http://testserver{other.url}" in mail.body
    his.post(other.url, {"do": "mail", "email": "false", "revision": 0})
    host.move("-")
    run_jobs()
    assert len(mailoutbox) == 1


def test_the_pages_start_a_game_and_seat_a_guest(hers, client):
    asked = {"player2": "open", "player3": "level 1", "clock": "3 days", "challenges": "five-point"}
    waiting = hers.get(hers.post("/scrabble/friends/", asked).url).text
    link = Game.objects.get().invitation_path
    assert link in waiting
    assert all(term in client.get(link).text for term in ("3 days for each move", "Five-point", "No hints"))
    assert not Guest.objects.exists()
    address = client.post(link, {"name": "<b>Bo</b>"}).url
    assert client.get(link).url == address
    assert "&lt;b&gt;Bo&lt;/b&gt; (guest)" in hers.get(address).text


def test_a_guest_reads_the_same_review_once_the_game_is_over(hers, run_jobs):
    host, guest = seat(hers, new_guest(), racks=RACKS)
    host.move("8H CAT")
    page, endpoint = f"{guest.url}quick-review/", f"{guest.path}quick-review/"
    assert "once it is over" in refusal(guest.client.get(endpoint))
    assert guest.client.get(page).url == guest.url
    guest.post("resign")
    host.post("review")
    run_jobs()
    assert guest.client.get(endpoint).json()["turns"] == Entry.objects.get(kind="review").data["turns"]
    assert page in guest.client.get(guest.url).text
    assert "Turn 1 of 1" in guest.client.get(page).text
