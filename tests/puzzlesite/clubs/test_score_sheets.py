"""A score sheet that names members of its keeper's clubs."""

import re

import pytest
from django.urls import reverse

from puzzlesite.accounts import contacts
from puzzlesite.accounts import services as accounts
from puzzlesite.accounts.models import User
from puzzlesite.clubs import services
from puzzlesite.scrabble.examples import POSITION, RECORD
from puzzlesite.scrabble.games.services import naming
from puzzlesite.scrabble.models import Game, Seat
from tests import pictures
from tests.puzzlesite.scrabble.tables import refusal, signed_in
from tests.puzzlesite.screenshots.test_screenshots import CATS, send

GAMES = "/api/v1/scrabble/games/"
BOB = {"member": "bob"}
ONLY_ALICE = "“With alice” is a score sheet that alice keeps, so only they can change it."


@pytest.fixture
def keeper(api, alice, club):
    return api(alice)


@pytest.fixture
def member(api, bob):
    return api(bob)


def begin(keeper, *opponents, **more):
    return keeper.post(f"{GAMES}new/", {"opponents": list(opponents), **more})


@pytest.fixture
def sheet(keeper):
    """Its id. Alice has played CAT, and still holds VVWW."""
    pk = begin(keeper, BOB).json()["id"]
    keeper.post(f"{GAMES}{pk}/turns/", {"turn": 0, "notation": "8G CAT", "rack": "ACTVVWW"})
    return pk


def finish(keeper, sheet):
    assert keeper.patch(f"{GAMES}{sheet}/", {"finished": True, "counting": "none"}).status_code == 200


def close(username):
    accounts.close_account(User.objects.get(username=username))


def titles(client):
    return [game["name"] for game in client.get("/api/v1/games/").json()["results"]]


def test_a_named_member_has_the_sheet_in_their_games_and_history(keeper, member, bob, sheet):
    [entry] = member.get("/api/v1/history/").json()["results"]
    game = member.get(f"{GAMES}{entry['id']}/").json()
    assert (titles(keeper), titles(member)) == (["With bob"], ["With alice"])
    assert (game["seat"], game["scores"], game["named"], game["members"]) == (1, [10, 0], True, [0, 1])
    assert member.get(f"{GAMES}{sheet}/events/").status_code == 200
    page = signed_in(bob).get(entry["url"]).text
    assert ("data-live" in page, "CAT" in page, "hx-post" in page, "?correct" in page) == (
        True,
        True,
        False,
        False,
    )


def test_a_name_that_is_only_typed_reaches_nobody(keeper, member, alice):
    assert begin(keeper, "bob").json()["members"] == [0]
    signed_in(alice).post("/games/table/", {"opponents": "bob"})
    assert (titles(keeper), titles(member)) == (["With bob 2", "With bob"], [])


def test_the_page_seats_a_member_in_their_place_among_the_names(alice, member, club):
    signed_in(alice).post("/games/table/", {"opponents": "Gran, Sam", "member3": "bob"})
    assert [str(seat) for seat in Seat.objects.all()] == ["alice", "Gran", "bob", "Sam"]
    assert titles(member) == ["With alice, Gran, Sam"]


def test_a_member_who_is_both_typed_and_chosen_plays_in_the_typed_place(alice, member, club):
    signed_in(alice).post("/games/table/", {"opponents": "Gran, Bob", "member2": "bob"})
    assert [str(seat) for seat in Seat.objects.all()] == ["alice", "Gran", "bob"]
    assert titles(member) == ["With alice, Gran"]


def test_the_games_tab_always_leads_to_a_sheet_with_the_members_on_show(alice, bob, club):
    browser, link = signed_in(alice), "/games/table/?members=1"
    fold = re.compile(r"open>\s*<summary>Name members")
    assert [bool(fold.search(browser.get(path).text)) for path in (link, "/games/table/")] == [True, False]
    services.leave(bob, club.pk)
    assert link in browser.get(f"/clubs/{club.pk}/games/").text


def test_a_member_is_warned_that_opponents_lose_the_result_too(bob, club, sheet):
    browser = signed_in(bob)
    for path in f"/scrabble/games/{sheet}/", f"/clubs/{club.pk}/members/":
        assert re.search(r'data-confirm="[^"]*for your opponents', browser.get(path).text)
    assert "for its opponents too" in browser.get(reverse("accounts:close")).text


def test_only_a_member_who_can_be_reached_is_named_and_only_once(keeper, alice, bob, carol):
    assert "not a member of your clubs" in refusal(begin(keeper, BOB, {"member": "carol"}))
    assert "a name of their own" in refusal(begin(keeper, BOB, BOB))
    assert "a name or" in refusal(begin(keeper, {"here": "bob"}))
    begin(keeper, "Gran", name="Taken")
    assert "already have" in refusal(begin(keeper, BOB, name="Taken"))
    contacts.block(bob, "alice")
    assert "not a member of your clubs" in refusal(begin(keeper, BOB))
    assert not bob.entries.exists()


def test_a_sheet_does_not_take_the_name_of_a_members_own_game(keeper, member):
    begin(member, "alice")
    begin(keeper, BOB)
    assert sorted(titles(member)) == ["With alice", "With alice 2"]


def test_a_member_is_named_on_an_imported_sheet_once(keeper, member):
    path = f"{GAMES}{keeper.post(f'{GAMES}imports/', {'text': RECORD}).json()['id']}/members/"
    first, again = (keeper.post(path, {"seat": 1, "member": "bob"}).json() for _tap in range(2))
    assert (first["players"], first["revision"]) == (["alice", "bob"], again["revision"])
    assert titles(member) == ["With alice"]


def test_a_seat_and_a_member_are_each_named_once(keeper, alice, carol, club):
    services.join(carol, club.invitation)
    game = begin(keeper, BOB, "Mum").json()
    path = f"{GAMES}{game['id']}/members/"
    assert "belongs to alice" in refusal(keeper.post(path, {"seat": 0, "member": "carol"}))
    assert "belongs to bob" in refusal(keeper.post(path, {"seat": 1, "member": "carol"}))
    assert "only one seat" in refusal(keeper.post(path, {"seat": 2, "member": "bob"}))
    assert keeper.post(path, {"seat": 3, "member": "carol"}).status_code == 400
    asked = {"do": "name", "seat": 2, "member": "carol", "revision": game["revision"]}
    assert "carol can see this sheet" in signed_in(alice).post(game["url"], asked, follow=True).text


def test_every_write_by_a_member_is_refused(member, bob, sheet):
    path, page, browser = f"{GAMES}{sheet}/", f"/scrabble/games/{sheet}/", signed_in(bob)
    before = Game.objects.values().get()
    saved = {"name": "with ALICE", "cgp": POSITION}
    for reply in (
        member.post(f"{path}turns/", {"turn": 1, "notation": "-"}),
        member.put(f"{path}turns/1/", {"notation": "8G ACT"}),
        member.delete(f"{path}turns/1/"),
        member.patch(path, {"finished": True}),
        member.post(f"{path}members/", {"seat": 0, "member": "alice"}),
        member.post(GAMES, saved),
        browser.post(page, {"do": "end", "revision": before["revision"]}),
        browser.post("/scrabble/games/", saved),
        browser.get(f"{page}board/"),
    ):
        assert (reply.status_code, ONLY_ALICE in reply.text) == (403, True)
    assert Game.objects.values().get() == before


def test_a_sheet_has_no_rematch(keeper, bob, sheet):
    finish(keeper, sheet)
    assert "has no rematch" in signed_in(bob).post(f"/scrabble/games/{sheet}/rematch/", follow=True).text
    assert Game.objects.get().rematch is None


@pytest.mark.slow
def test_a_members_screenshot_does_not_carry_the_sheet_on(keeper, member, sheet):
    picture = pictures.board(CATS)
    assert [send(client, picture).json()["name"] for client in (keeper, member)] == ["With bob", None]
    assert refusal(send(member, picture, game=sheet), 403) == ONLY_ALICE


def test_a_board_that_does_not_fit_starts_another_game_and_leaves_the_members_seat(keeper, member):
    sheet = begin(keeper, BOB).json()["id"]
    three = POSITION.split()[0] + " A// 0/0/0 0"
    assert keeper.post(GAMES, {"name": "With bob", "cgp": three}).status_code == 201
    assert member.get(f"{GAMES}{sheet}/").json()["players"] == ["alice", "bob"]


@pytest.mark.parametrize("is_saved_from_a_board", [False, True])
@pytest.mark.slow
def test_a_member_sees_the_other_racks_only_at_the_end(keeper, member, bob, sheet, is_saved_from_a_board):
    if is_saved_from_a_board:
        keeper.post(GAMES, {"name": "With bob", "cgp": POSITION.split()[0] + " VVWW/JQ 76/104 0"})
    else:
        keeper.post(f"{GAMES}{sheet}/turns/", {"turn": 1, "notation": "-VVWW", "seat": 0})
        keeper.patch(f"{GAMES}{sheet}/", {"racks": ["VVWW", "JQ"]})
    path, browser = f"{GAMES}{sheet}/", signed_in(bob)
    places = [path, f"{path}export/", GAMES, "/api/v1/history/", "/api/v1/history/export/"]
    pages = [f"/scrabble/games/{sheet}/{end}" for end in ("", "?correct=1", "export/")]

    def showing():
        replies = {place: browser.get(place) for place in (*places, *pages, "/games/", "/history/")}
        assert {reply.status_code for reply in replies.values()} == {200}
        return [place for place, reply in replies.items() if "VVWW" in reply.text]

    assert showing() == []
    assert member.get(path).json()["cgp"].split()[1] == "JQ/"
    assert "once it is over" in refusal(member.post(f"{path}review/"))
    finish(keeper, sheet)
    assert {path, f"{path}export/"} <= set(showing())


def test_a_records_notes_wait_for_the_end_too(keeper, member):
    text = "#player1 a Al\n#player2 b Bo\n>a: ACT 8G CAT +10 10\n>b: OW G8 .OW +9 9\n#note Al kept VVWW\n"
    path = f"{GAMES}{keeper.post(f'{GAMES}imports/', {'text': text}).json()['id']}/"
    keeper.post(f"{path}members/", {"seat": 1, "member": "bob"})
    assert ["VVWW" in client.get(f"{path}export/").text for client in (keeper, member)] == [True, False]


def test_a_member_who_deletes_the_sheet_is_not_given_it_again(keeper, member, alice, bob, sheet):
    assert member.delete(f"/api/v1/history/{bob.entries.get().pk}/").status_code == 204
    assert keeper.post(f"{GAMES}{sheet}/members/", {"seat": 1, "member": "bob"}).json()["members"] == [0]
    assert member.get(f"{GAMES}{sheet}/").status_code == 404
    assert "bob has deleted this sheet" in signed_in(alice).get(f"/scrabble/games/{sheet}/").text


def test_the_members_keep_a_sheet_that_its_keeper_deletes(keeper, bob, sheet):
    keeper.delete(f"/api/v1/history/{sheet}/")
    browser = signed_in(bob)
    assert "has deleted their copy" in browser.get(f"/scrabble/games/{sheet}/").text
    browser.post(f"/scrabble/games/{sheet}/delete/")
    assert not Game.objects.exists()


@pytest.mark.parametrize(("leaver", "stayer"), [("alice", "bob"), ("bob", "alice")])
@pytest.mark.slow
def test_each_has_a_review_and_a_closed_account_leaves_no_name(api, keeper, sheet, run_jobs, leaver, stayer):
    finish(keeper, sheet)
    leaving, staying = (api(User.objects.get(username=name)) for name in (leaver, stayer))
    for client in (leaving, staying):
        client.post(f"{GAMES}{sheet}/review/")
    run_jobs()
    assert len({seat.review_id for seat in Seat.objects.exclude(review=None)}) == 2
    close(leaver)
    assert titles(staying) == ["With Former player"]
    assert leaver not in staying.get("/api/v1/history/export/").text
    assert staying.get(f"{GAMES}{sheet}/").json()["review"]


def test_a_title_of_the_keepers_own_loses_only_the_name(keeper, bob):
    begin(keeper, BOB, "bob.smith", name="Bob, bob.smith and the bobbins")
    close("bob")
    assert titles(keeper) == ["Former player, bob.smith and the bobbins"]


def test_a_title_never_has_half_a_name():
    assert naming.title_for(0, ["alice", "G" * 60, "b" * 30]) == "With " + "G" * 60


@pytest.mark.slow
def test_one_player_can_put_only_so_many_sheets_in_anothers_games(keeper, member, monkeypatch, set_clock):
    monkeypatch.setattr(naming, "MOST_A_DAY", 2)
    monkeypatch.setattr(naming, "MOST_IN_ALL", 3)
    for _sheet in range(2):
        keeper.delete(f"/api/v1/history/{begin(keeper, BOB).json()['id']}/")
    assert "2 score sheets a day" in refusal(begin(keeper, BOB), 429)
    unnamed = begin(keeper, "Bob").json()["id"]
    assert keeper.post(f"{GAMES}{unnamed}/members/", {"seat": 1, "member": "bob"}).status_code == 429
    set_clock("2026-03-15T12:00Z")
    assert begin(keeper, BOB).status_code == 201
    assert "must delete one" in refusal(begin(keeper, BOB), 429)
    assert len(titles(member)) == 3
