"""The one entry that a game has in history."""

from dataclasses import asdict
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from puzzlesite.octordle import entries
from puzzlesite.octordle.assistant import recording
from tests.puzzlesite.octordle.player import HISTORY, packed
from tests.solver.octordle.playing import turns_of


def kept(user):
    return [(str(entry), entry.score) for entry in user.entries.all()]


@pytest.fixture
def keep(api, alice):
    """Posts a Wordle, and gives its entry."""

    def post(guesses, answer="ditch", **more):
        turns = [asdict(turn) for turn in turns_of(guesses.split(), [answer])]
        game = {"boards": 1, "turns": turns} | more
        return api(alice).post(HISTORY, {"game": "octordle", "input": game}, format="json").json()

    return post


# The page


def test_a_corrected_game_keeps_one_entry_with_its_score(wordle, alice):
    player = wordle()
    player.play("dizzy", "slate", "mound")
    player.send("BBGYB BYBBY")
    player.send("BBBYB BBBBY")
    player.play("ditch", "lanky")
    player.open(player.sheet.undo_url)
    player.play("ditch", "ditch")
    assert [(str(entry), entry.score) for entry in alice.entries.all()] == [("Wordle: SLATE MOUND DITCH", 3)]


def test_a_game_reopened_from_history_is_corrected_in_its_own_entry(wordle, alice):
    player = wordle(guesses="slate", colours=packed("BBBBB"))
    player.open(alice.entries.get().get_absolute_url())
    player.send("BYGBB")
    assert alice.entries.get().data["turns"][0]["colours"] == ["BYGBB"]


def test_two_games_that_begin_alike_keep_an_entry_each(wordle, alice):
    wordle().play("ditch", "slate", "ditch")
    wordle().play("ditzy", "slate", "ditzy")
    assert [entry.score for entry in alice.entries.all()] == [2, 2]


def test_a_game_begun_again_from_its_first_page_does_not_replace_the_finished_one(wordle, alice):
    player = wordle(guess="slate")
    first_page = player.sheet.url
    player.send("BBBYB")
    player.play("ditch", "ditch")
    player.open(first_page)
    player.send("BBBBB")
    player.play("dizzy", "mound", "dizzy")
    assert [entry.score for entry in alice.entries.all()] == [3, 2]


def test_an_old_first_page_does_not_replace_an_earlier_days_unfinished_game(wordle, alice):
    player = wordle(guess="slate")
    player.send("BBBYB")
    alice.entries.update(date=alice.today() - timedelta(days=1))
    player.open(player.addresses[0])
    player.send("BBBBB")
    assert [entry.data["turns"][0]["colours"] for entry in alice.entries.all()] == [["BBBBB"], ["BBBYB"]]


@pytest.mark.parametrize(("before", "left"), [([], []), (["slate"], [("Wordle: SLATE", None)])])
def test_undo_takes_back_a_mistaken_win_and_no_earlier_page_restores_it(wordle, alice, before, left):
    player = wordle()
    player.play("ditzy", *before, "ditzy")
    player.open(player.sheet.undo_url)
    assert kept(alice) == left
    for address in player.addresses[::-1]:
        player.open(address)
        assert kept(alice) == left


def test_a_move_made_after_going_back_past_a_whole_undo_is_kept(wordle, alice):
    player = wordle()
    player.play("ditch", "slate", "mound")
    after_slate = player.addresses[2]
    for _ in range(2):
        player.open(player.sheet.undo_url)
    assert kept(alice) == []
    player.open(after_slate)
    player.play("ditch", "ditch")
    assert (kept(alice), alice.undone_games.count()) == ([("Wordle: SLATE DITCH", 2)], 0)


def test_a_link_is_kept_again_after_its_game_was_all_undone(wordle, alice):
    link = {"guesses": "slate", "colours": packed("BBBYB")}
    player = wordle(**link)
    player.open(player.sheet.undo_url)
    wordle(**link)
    assert kept(alice) == [("Wordle: SLATE", None)]


def test_undo_takes_back_a_win_that_came_by_a_link(wordle, alice):
    player = wordle(guesses="ditzy", colours=packed("GGGGG"))
    player.open(player.sheet.undo_url)
    player.play("ditch", "slate", "ditch")
    assert kept(alice) == [("Wordle: SLATE DITCH", 2)]


def test_undo_takes_back_a_loss(wordle, alice):
    player = wordle(max_guesses=2)
    player.play("ditch", "slate", "mound")
    player.open(player.sheet.undo_url)
    assert kept(alice) == [("Wordle: SLATE", None)]


def test_a_win_goes_as_soon_as_a_correction_leaves_rows_to_colour(wordle, alice):
    player = wordle(boards=2, guesses="ditzy mound", colours=packed("GGGGG", "YBBBB GGGGG"))
    player.send("GGGBB", "YBBBB GGGGG")
    assert player.sheet.colouring
    assert kept(alice) == [("Dordle: DITZY", None)]


def test_a_guess_that_is_undone_before_any_colour_leaves_no_entry(wordle, alice):
    player = wordle(guess="slate")
    player.open(player.sheet.undo_url)
    assert kept(alice) == []


def test_the_front_page_offers_an_unfinished_game_unless_it_is_all_undone(wordle, client):
    player = wordle()
    player.play("ditch", "slate")
    assert player.sheet.state.id in client.get("/").text
    player.open(player.sheet.undo_url)
    assert player.sheet.state.id not in client.get("/").text


def test_back_changes_nothing_even_past_a_correction_or_for_more_help(wordle, alice):
    player = wordle()
    player.play("dizzy", "slate")
    player.open(player.sheet.url, {"draft": packed("BBBYB")})
    player.play("ditch", "mound", "ditch")
    data = alice.entries.get().data
    for address in player.addresses[::-1]:
        player.open(address)
        player.open(player.best_guess_url)
        assert alice.entries.get().data == data


def test_a_move_made_after_back_goes_to_the_same_entry(wordle, alice):
    player = wordle()
    player.play("ditzy", "slate", "mound", "ditzy")
    player.open(player.addresses[2])
    player.play("ditch", "kiddy")
    assert kept(alice) == [("Wordle: SLATE KIDDY", None)]


def test_a_change_of_rules_keeps_the_entry(wordle, alice):
    player = wordle()
    player.play("ditch", "slate")
    player.open("", player.sheet.hidden_fields | {"hard": "on"})
    assert alice.entries.get().data["hard"]


def test_a_refused_setting_changes_no_entry(wordle, alice):
    player = wordle()
    player.play("ditch", "slate", "ditch")
    player.open("", player.sheet.hidden_fields | {"boards": 99})
    assert kept(alice) == [("Wordle: SLATE DITCH", 2)]


def test_a_link_with_no_id_is_one_game_until_that_game_moves_on(wordle, alice):
    link = {"guesses": "slate", "colours": packed("BBBYB")}
    first, again = wordle(**link), wordle(**link)
    assert first.sheet.url == again.sheet.url
    first.play("ditch", "ditch")
    wordle(**link).play("ditzy", "ditzy")
    assert kept(alice) == [("Wordle: SLATE DITZY", 2), ("Wordle: SLATE DITCH", 2)]


# The API


def test_a_game_with_no_id_is_given_one_that_carries_it_on(keep, alice):
    first = keep("slate")
    game_id = first["data"]["game_id"]
    assert f"game_id={game_id}" in first["url"]
    assert keep("slate")["id"] == keep("slate ditch", game_id=game_id)["id"] == first["id"]
    assert kept(alice) == [("Wordle: SLATE DITCH", 2)]


def test_games_with_no_id_that_differ_by_a_tile_or_a_turn_share_no_entry(keep):
    assert len({keep("slate")["id"], keep("slate", "dizzy")["id"], keep("slate mound")["id"]}) == 3


def test_a_game_with_no_id_takes_no_entry_of_another_that_began_as_it_does(keep):
    named, moved_on = keep("slate", game_id="mine"), keep("slate")
    keep("slate ditch", game_id=moved_on["data"]["game_id"])
    assert keep("slate")["id"] == keep("slate")["id"] not in (named["id"], moved_on["id"])


def test_the_same_game_on_another_day_is_another_entry(keep, alice, monkeypatch):
    first, tomorrow = keep("slate"), alice.today() + timedelta(days=1)
    monkeypatch.setattr(type(alice), "today", lambda _user: tomorrow)
    assert keep("slate")["id"] != first["id"]


def test_an_id_finds_its_entry_however_many_games_have_come_since(keep):
    first = keep("slate", game_id="first")
    for number in range(51):
        keep("slate", game_id=f"other{number}")
    assert keep("slate ditch", game_id="first")["id"] == first["id"]


def test_one_players_id_does_not_reach_anothers_game(keep, api, alice, bob):
    keep("slate ditch", game_id="same")
    api(bob).post(HISTORY, {"game": "octordle", "input": {"game_id": "same"}}, format="json")
    assert (kept(alice), kept(bob)) == ([("Wordle: SLATE DITCH", 2)], [("Octordle", None)])


def test_fewer_turns_undo_a_win_unless_their_revision_shows_that_they_are_late(keep):
    assert keep("slate ditch", game_id="a", revision=2)["score"] == 2
    assert keep("slate", game_id="a", revision=1)["score"] == 2
    undone = keep("slate", game_id="a")
    assert (undone["score"], undone["data"]["revision"]) == (None, 3)
    assert keep("slate ditch", game_id="a", revision=2)["score"] is None


def test_no_turns_remove_a_kept_game_and_only_the_latest_such_games_are_remembered(keep, alice, monkeypatch):
    monkeypatch.setattr(recording, "UNDONE_GAMES_KEPT", 2)
    for game_id in "abc":
        keep("ditch", game_id=game_id)
        assert keep("", game_id=game_id)["id"] is None
    assert (kept(alice), alice.results.count()) == ([], 0)
    assert [undone.game_id for undone in alice.undone_games.all()] == ["c", "b"]


def test_each_kind_has_an_outcome_for_its_row(keep, api, alice):
    keep("slate"), keep("slate ditch"), keep("slate", max_guesses=1)
    review = {"answers": ["ditch", "slate"], "guesses": ["slate", "ditch"]}
    api(alice).post(HISTORY, {"game": "octordle", "input": review}, format="json")
    for text in "Wordle 800 3/6", "Wordle 801 X/6", "Daily Quordle 800\n4️⃣5️⃣\n6️⃣7️⃣":
        api(alice).post("/api/v1/octordle/shares/", {"text": text})
    outcomes = ["1 guess so far", "Solved in 2", "Not solved", "Score 3", "3/6", "X/6", "Score 22"]
    assert [entry.outcome for entry in alice.entries.order_by("id")] == outcomes


def test_each_kinds_title_comes_from_its_data(keep, api, alice):
    review = {"answers": ["ditch"], "guesses": ["slate", "mound", "kiddy", "ditch"]}
    reviewed = api(alice).post(HISTORY, {"game": "octordle", "input": review}, format="json").json()
    api(alice).post("/api/v1/octordle/shares/", {"text": "Wordle 800 4/6"})
    assert keep("slate", max_guesses=1)["title"] == "Wordle: SLATE (not won)"
    assert keep("ditch", max_guesses=1)["title"] == "Wordle: DITCH"
    assert reviewed["title"] == "Wordle: SLATE MOUND KIDDY…"
    assert entries.share_title(alice.entries.get(kind="wordle").data) == "Wordle #800"


# What earlier releases stored


@pytest.mark.parametrize("identity", [{}, {"game_id": "shared"}])
def test_stored_games_with_no_id_or_the_same_one_each_carry_on_in_their_own_entry(wordle, alice, identity):
    player = wordle(guesses="slate", colours=packed("BBBYB"))
    entry = alice.entries.get()
    data = {name: value for name, value in entry.data.items() if name not in ("game_id", "revision")}
    entry.delete()
    for key in "ab":
        stored = {"game": "octordle", "kind": "helper", "date": alice.today() - timedelta(days=9)}
        alice.entries.create(key=key, data=data | identity, version=entry.version, **stored)
    import_module("puzzlesite.octordle.migrations.0005_game_ids").key_by_id(apps, None)
    assert alice.entries.first().data == data | identity
    for entry, answer in zip(alice.entries.all(), ["ditch", "ditzy"], strict=True):
        player.open(entry.get_absolute_url())
        player.play(answer, answer)
    assert kept(alice) == [("Wordle: SLATE DITCH", 2), ("Wordle: SLATE DITZY", 2)]
