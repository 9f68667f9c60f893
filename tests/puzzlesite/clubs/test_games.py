"""A club's finished games, its table of wins and its head-to-head records."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzlesite.accounts import contacts
from puzzlesite.accounts.services import close_account
from puzzlesite.clubs import services
from puzzlesite.clubs.games import tables
from puzzlesite.scrabble.models import Game, Seat
from tests.puzzlesite.scrabble.tables import new_guest, refusal, seat, signed_in

SHEETS = "/api/v1/scrabble/games/"


@pytest.fixture
def read(api, alice, club):
    client = api(alice)
    return lambda end="", **query: client.get(f"/api/v1/clubs/{club.pk}/games/{end}", query)


@pytest.fixture
def records(read):
    """By name, best first: wins, draws, losses and spread."""

    def of(end="table/", **query):
        rows = read(end, **query).json()["results"]
        return {row["username"]: (row["wins"], row["draws"], row["losses"], row["spread"]) for row in rows}

    return of


@pytest.fixture
def sheet(api, alice, club):
    """Alice keeps a game that ends with these scores. A name with a capital letter is only typed."""
    keeper = api(alice)

    def keep(own, finished=True, **others):
        opponents = [name if name.istitle() else {"member": name} for name in others]
        pk = keeper.post(f"{SHEETS}new/", {"opponents": opponents, "name": f"Secret {own}"}).json()["id"]
        plays = zip((own, *others.values()), ("8G CAT", "G8 COW", "I8 TO", "10G WE"), strict=False)
        for turn, (score, notation) in enumerate(plays):
            keeper.post(f"{SHEETS}{pk}/turns/", {"turn": turn, "notation": notation, "score": score})
        keeper.patch(f"{SHEETS}{pk}/", {"finished": finished, "counting": "none"})
        return pk

    return keep


@pytest.fixture
def resigned(alice, bob, club):
    """Alice has resigned a dealt game with Bob while she was 10 ahead."""
    hers, his = seat(signed_in(alice), signed_in(bob), racks=["ACTEEII", "OOUUDDG"])
    hers.move("8G CAT")
    hers.post("resign")
    return hers, his


def test_the_table_has_wins_draws_losses_and_spread(sheet, records, read):
    sheet(300, bob=280), sheet(250, bob=350), sheet(200, bob=200)
    assert list(records().items()) == [("bob", (1, 1, 1, 80)), ("alice", (1, 1, 1, -80))]
    assert [(row["place"], row["games"]) for row in read("table/").json()["results"]] == [(1, 3), (2, 3)]
    assert [game["players"][0]["score"] for game in read().json()["results"]] == [200, 250, 300]
    assert read("table/text/").text.splitlines()[2] == "1. bob: won 1, drew 1, lost 1, spread +80"


@pytest.mark.slow
def test_wins_come_before_spread_and_equal_records_share_a_place(sheet, read, carol, club):
    services.join(carol, club.invitation)
    sheet(301, bob=300), sheet(302, carol=301), sheet(100, bob=400), sheet(101, carol=401)
    table = read("table/").json()["results"]
    assert [(row["place"], row["username"]) for row in table] == [(1, "alice"), (2, "bob"), (2, "carol")]


def test_in_a_game_of_four_only_the_members_are_compared(sheet, records, read, carol, club):
    services.join(carol, club.invitation)
    sheet(100, bob=120, Gran=200, carol=90)
    assert records() == {"bob": (1, 0, 0, 20), "alice": (0, 0, 1, -20), "carol": (0, 0, 1, -30)}
    assert records("head-to-head/") == {"bob": (0, 0, 1, -20), "carol": (1, 0, 0, 10)}
    assert records("head-to-head/", member="bob") == {"alice": (1, 0, 0, 20), "carol": (1, 0, 0, 30)}
    assert read().json()["results"][0]["winner"] == 2


def test_a_resigner_loses_by_at_least_fifty(resigned, records):
    assert records() == {"bob": (1, 0, 0, 50), "alice": (0, 0, 1, -50)}
    Game.objects.update(totals=[10, 130])
    assert records()["bob"] == (1, 0, 0, 120)
    Game.objects.update(totals=None)
    assert records()["bob"] == (1, 0, 0, 50)


@pytest.mark.slow
def test_any_member_can_open_a_finished_game_but_not_change_it(resigned, read, carol, club):
    services.join(carol, club.invitation)
    pk = Game.objects.get().pk
    Seat.objects.filter(number=0).update(hints=[0])
    page = signed_in(carol).get(f"/clubs/{club.pk}/games/{pk}/").text
    assert all(words in page for words in ("bob won", "alice resigned.", "CAT", "With a hint"))
    assert "hx-post" not in page
    assert [turn["notation"] for turn in read(f"{pk}/").json()["turns"]] == ["8G CAT"]
    assert ">alice: ACEEIIT 8G CAT +10 10" in read(f"{pk}/export/").text
    assert "With hints" in signed_in(carol).get(f"/clubs/{club.pk}/games/").text


@pytest.mark.slow
def test_no_game_is_shown_unless_two_members_have_a_result_in_it(sheet, read, records, api, alice, bob, club):
    seat(signed_in(alice), signed_in(bob))
    seat(signed_in(alice), new_guest())[0].post("resign")
    sheet(1, finished=False, bob=2), sheet(2, Bob=3)
    api(alice).patch(f"{SHEETS}{sheet(3, bob=4)}/", {"counting": "all"})
    assert Game.objects.filter(finished=True, has_result=False).exists()
    assert (read().json()["count"], records()) == (0, {})
    browser = signed_in(bob)
    for pk in Game.objects.values_list("pk", flat=True):
        paths = [f"{start}/clubs/{club.pk}/games/{pk}/" for start in ("", "/api/v1")]
        assert {browser.get(path + end).status_code for path in paths for end in ("", "export/")} == {404}


@pytest.mark.slow
def test_a_game_in_which_a_device_was_shared_does_not_count(alice, bob, club, records):
    guest = new_guest()
    hers, *_others = seat(signed_in(alice), signed_in(bob), guest)
    hers.post("resign")
    assert records()
    Seat.objects.filter(number=2).update(guest=None, played_from=0)
    assert records() == {}


@pytest.mark.slow
def test_outsiders_and_the_keepers_own_words_are_not_shown(sheet, read, api, alice, bob, carol, club):
    seat(signed_in(alice), signed_in(bob), signed_in(carol), seats=["open", "open", 1])[0].post("resign")
    sheet(1, bob=2, Gran=3)
    record = "#player1 a Al\n#player2 b Bo\n>a: ACT 8G CAT +10 10\n#note Secret\n"
    path = f"{SHEETS}{api(alice).post(f'{SHEETS}imports/', {'text': record}).json()['id']}/"
    api(alice).post(f"{path}members/", {"seat": 1, "member": "bob"})
    api(alice).patch(path, {"finished": True, "counting": "none"})
    games = read().json()["results"]
    assert [player["name"] for player in games[2]["players"]] == ["alice", "bob", "Player 3", "Beginner"]
    ends = ["", *(f"{game['id']}/{end}" for game in games for end in ("", "export/"))]
    browser = signed_in(bob)
    seen = "".join(read(end).text + browser.get(f"/clubs/{club.pk}/games/{end}").text for end in ends)
    assert [word for word in ("carol", "Gran", "Secret", "CAT") if word in seen] == ["CAT"]


def test_a_dealt_game_counts_until_all_its_players_have_deleted_it(resigned, records):
    hers, his = resigned
    hers.client.delete(hers.path)
    assert records()["alice"] == (0, 0, 1, -50)
    his.client.delete(his.path)
    assert records() == {}


def test_a_sheet_counts_for_its_keeper_always_and_for_a_member_who_keeps_it(sheet, records, alice, bob):
    disowned, deleted = sheet(500, bob=1), sheet(1, bob=3)
    Seat.objects.get(game=disowned, user=bob).entry.delete()
    Seat.objects.get(game=deleted, user=alice).entry.delete()
    assert records() == {"bob": (1, 0, 0, 2), "alice": (0, 0, 1, -2)}


def test_a_members_games_leave_the_club_with_them_and_come_back(resigned, records, alice, bob, club):
    services.leave(bob, club.pk)
    assert records() == {}
    services.join(bob, club.invitation)
    assert list(records()) == ["bob", "alice"]
    services.bar(alice, club.pk, "bob")
    assert records() == {}


@pytest.mark.slow
def test_a_closed_account_leaves_the_others_their_result(sheet, records, read, carol, club):
    services.join(carol, club.invitation)
    sheet(1, carol=5), sheet(2, bob=4, carol=9)
    close_account(carol)
    assert records() == {"bob": (1, 0, 0, 2), "alice": (0, 0, 1, -2)}
    assert "carol" not in read().text


@pytest.mark.slow
def test_only_the_latest_games_are_counted(sheet, records, alice, club, monkeypatch):
    monkeypatch.setattr(tables, "MOST_COUNTED", 1)
    sheet(9, bob=1), sheet(2, bob=3)
    assert records()["bob"] == (1, 0, 0, 1)
    assert "the latest 1 games" in signed_in(alice).get(f"/clubs/{club.pk}/games/").text


def test_the_page_offers_to_challenge_only_members_who_can_be_reached(alice, bob, carol, club):
    services.join(carol, services.start(alice, "Another").invitation)
    browser, path = signed_in(alice), f"/clubs/{club.pk}/games/"
    assert browser.get(path).context["rivals"] == ["bob"]
    assert "/scrabble/friends/?with=bob" in browser.get(path, {"member": "bob"}).text
    contacts.block(bob, "alice")
    assert "/scrabble/friends/" not in browser.get(path).text


@pytest.mark.slow
def test_one_members_games_can_be_picked_out_but_not_a_strangers(sheet, read, alice, carol, club):
    assert "not a member" in refusal(read(member="carol"))
    assert "not a member" in signed_in(alice).get(f"/clubs/{club.pk}/games/", {"member": "carol"}).text
    services.join(carol, club.invitation)
    sheet(1, bob=2)
    hers = sheet(2, carol=3)
    assert [game["id"] for game in read(member="carol").json()["results"]] == [hers]


@pytest.mark.slow
def test_more_games_take_no_more_queries(sheet, alice, club):
    browser = signed_in(alice)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for start in ("", "/api/v1"):
                browser.get(f"{start}/clubs/{club.pk}/games/")
        return len(made)

    sheet(1, bob=2), queries()
    for_one = queries()
    sheet(2, bob=3), sheet(3, bob=4, Gran=5)
    assert queries() == for_one
