from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps

from puzzlesite.mistakes import gathering
from puzzlesite.mistakes.models import Mistake, Tally
from puzzlesite.scrabble.models import Seat

SCRABBLE = "/api/v1/scrabble/"
# Each of them misses a bingo.
TURNS = ">alice: AEINRST 8G AT +4 4\n>bo: AEINRST - +0 0\n"
STRANGERS = "#player1 ann Ann\n#player2 bo Bo\n"
OF_STRANGERS = TURNS.replace("alice", "ann")


def turns_of(mistakes):
    return [mistake["turn"] for mistake in mistakes]


def progress(mistakes):
    return [(mistake["run"], mistake["due"]) for mistake in mistakes]


@pytest.fixture
def game(own):
    path = f"{SCRABBLE}games/{own.post(f'{SCRABBLE}games/new/', {'dictionary': 'small'}).json()['id']}/"
    own.post(f"{path}turns/", {"notation": "8G AT", "turn": 0, "seat": 1, "rack": "AEINRST"})
    own.post(f"{path}turns/", {"notation": "-", "turn": 1, "rack": "AEINRST"})
    return path


@pytest.fixture
def review_game(own, game, run_jobs):
    def run():
        own.post(f"{game}review/")
        run_jobs()

    return run


def test_only_the_turns_under_the_users_name_are_their_mistakes(review, listed, api, bob):
    result = review(TURNS)
    assert all(turn["equity_lost"] > 20 for turn in result["turns"])
    assert (result["seat"], turns_of(listed())) == (0, [1])
    assert api(bob).get("/api/v1/study/mistakes/").json()["count"] == 0


def test_a_mistake_says_which_game_it_is_from(review_game, alice, client):
    review_game()
    pages = ("/study/mistakes/", alice.mistakes.get().get_absolute_url())
    assert all("of the game “" in client.get(page).text for page in pages)
    Seat.objects.filter(user=None).update(level=2)
    assert all("of your game against the level 2 computer" in client.get(page).text for page in pages)


def test_a_small_loss_and_a_turn_with_an_unknown_rack_are_no_mistakes(review, listed):
    best, unknown = review(">alice: AEINRST 8B RETAINS +66 66\n>bo: - +0 0\n>alice: QVVW - +0 66\n")["turns"][
        ::2
    ]
    assert (best["equity_lost"] < 3, unknown["equity_lost"] > 15, listed()) == (True, True, [])


def test_the_user_says_which_player_they_were_and_may_think_again(review, listed, own, client, alice):
    result = review(OF_STRANGERS, STRANGERS)
    assert (result["seat"], listed(), alice.missed_words.count()) == (None, [], 0)
    assert result["url"] in client.get("/study/mistakes/").text
    assert "Which player were you?" in client.get(result["url"]).text

    assert "You played as Bo" in client.post(f"{result['url']}seat/", {"seat": 1}, follow=True).text
    assert (turns_of(listed()), alice.missed_words.count()) == ([2], 1)
    path = f"{SCRABBLE}reviews/{result['entry']}/seat/"
    assert (own.put(path, {"seat": 0}).json(), turns_of(listed())) == ({"seat": 0}, [1])
    assert own.put(path, {"seat": 2}).json()["errors"][0]["attr"] == "seat"
    assert "no such player" in client.post(f"{result['url']}seat/", {"seat": -1}, follow=True).text
    client.post(f"{result['url']}seat/", {"seat": ""})
    assert (listed(), result["url"] in client.get("/study/mistakes/").text) == ([], False)


@pytest.mark.parametrize(("seat", "turns"), [(1, [2]), (None, [])])
def test_the_players_choice_outlasts_another_review(review, listed, own, seat, turns):
    own.put(f"{SCRABBLE}reviews/{review(TURNS)['entry']}/seat/", {"seat": seat})
    assert (review(TURNS)["seat"], turns_of(listed())) == (seat, turns)


def test_a_game_that_is_reviewed_again_or_deepened_keeps_its_one_mistake(review, listed, answer):
    review(TURNS)
    [before] = listed()
    answer(before, notation="8B RETAINS")
    review(TURNS)
    review(TURNS, deep=True)
    assert (progress(listed()), listed()[0]["id"]) == ([(1, False)], before["id"])


def test_a_mistake_in_two_reviews_is_one_and_goes_only_with_the_last(review, listed, answer, own):
    first = review(TURNS)["entry"]
    answer(listed()[0], notation="8B RETAINS")
    second = review(f"{TURNS}#note The same game.\n")["entry"]
    assert (first != second, progress(listed())) == (True, [(1, False)])
    own.delete(f"/api/v1/history/{second}/")
    assert progress(listed()) == [(1, False)]
    own.delete(f"/api/v1/history/{first}/")
    assert (listed(), Tally.objects.count()) == ([], 0)


def test_a_removed_mistake_does_not_come_back(review, listed, own, client):
    review(TURNS)
    [mistake] = listed()
    assert [client.post(f"{mistake['url']}delete/").status_code for _tap in range(2)] == [302, 302]
    review(TURNS)
    review(f"{TURNS}#note The same game.\n")
    assert (listed(), own.get(f"/api/v1/study/mistakes/{mistake['id']}/").status_code) == ([], 404)
    assert "no longer among your mistakes" in client.get(mistake["url"], follow=True).text


def test_a_stored_games_mistakes_are_its_seats_and_follow_its_corrections(
    own, game, review_game, listed, answer, client, alice
):
    review_game()
    [mistake] = listed()
    assert mistake["turn"] == 2
    answer(mistake, give_up=True)
    own.put(f"{game}turns/1/", {"notation": "8G AT", "seat": 1, "rack": "AEINRST", "score": 9})
    assert "has changed since this review" in client.get(f"/scrabble/reviews/{mistake['review']}/").text
    review_game()
    assert progress(listed()) == [(0, False)]
    assert " 0/9 " in own.get(f"/api/v1/study/mistakes/{mistake['id']}/").json()["cgp"]
    own.put(f"{game}turns/2/", {"notation": "-", "rack": "UV"})
    review_game()
    assert listed() == []


def test_only_the_newest_mistakes_are_kept(review, listed, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_MISTAKES", 2)
    for rack in ("AEINRST", "QUUVVWW", "QUUUVVW"):
        review(f">alice: {rack} - +0 0\n")
    assert {mistake["rack"] for mistake in listed()} == {"QUUVVWW", "QUUUVVW"}


def test_mistakes_are_exported_and_go_with_the_account(review, listed, answer, own, alice):
    review(TURNS)
    answer(listed()[0], notation="8G RAIN")
    [exported] = own.get("/api/v1/history/export/").json()["mistakes"]
    assert (exported.pop("last_try")["play"]["notation"], [exported]) == ("8G RAIN", listed())
    alice.delete()
    assert (Mistake.objects.count(), Tally.objects.count()) == (0, 0)


class AsItWas:
    """Today's models, for a migration from when a review was a game's and not a seat's."""

    def get_model(self, app, name):
        seats = SimpleNamespace(
            filter=lambda user, game__review: Seat.objects.filter(user=user, review=game__review)
        )
        then = SimpleNamespace(objects=SimpleNamespace(select_related=lambda _game: seats))
        return then if name == "Seat" else apps.get_model(app, name)


def test_reviews_from_an_earlier_release_give_what_new_ones_do(review, review_game, alice):
    review(TURNS, deep=True)
    review(">Alice: QUUVVWW - +0 0\n>Alice: QUUVVWW - +0 0\n", players="")
    review(OF_STRANGERS, STRANGERS)
    review_game()

    def gathered():
        facts = Mistake.objects.order_by("pk").values_list(
            "review", "position", "turn", "rack", "equity_lost"
        )
        seats = [entry.data.get("seat", "ask") for entry in alice.entries.filter(kind="review")]
        return list(facts), list(Tally.objects.order_by("pk").values()), seats

    expected = gathered()
    assert (len(expected[0]), expected[2]) == (3, [0, "ask", 0, 0])
    Mistake.objects.all().delete()
    Tally.objects.all().delete()
    for entry in alice.entries.filter(kind="review"):
        entry.data.pop("seat", None)
        entry.save()
    import_module("puzzlesite.mistakes.migrations.0002_from_earlier_reviews").read_reviews(AsItWas(), None)
    assert gathered() == expected
