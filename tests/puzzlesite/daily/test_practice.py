from random import Random

import pytest

from puzzlesite.daily import practice, puzzles, services
from puzzlesite.daily.models import Puzzle

URL = "/api/v1/practice/"


@pytest.mark.parametrize("game", ["target", "scrabble", "octordle"])
def test_a_practice_puzzle_is_fresh_keeps_its_secrets_and_counts_for_nothing(
    monkeypatch, api, alice, bob, game
):
    dice = Random(1)
    monkeypatch.setattr(practice, "luck", lambda: dice)
    own = api(alice)
    first, second = (own.post(URL, {"game": game}).json() for _ in range(2))
    path = f"{URL}{second['id']}/"
    answers, others = (
        services.attempt_at(alice, practice.puzzle_of(alice, each["id"])).answers for each in (second, first)
    )
    assert (answers != others, second["answers"]) == (True, None)
    assert own.post(f"{path}moves/", {"move": "zzzzz"}).status_code == 400
    assert own.post(f"{path}hints/").json()["text"]
    for _twice in range(2):
        assert len(own.post(f"{path}moves/", {"move": answers[0]}).json()["moves"]) == 1
    assert api(bob).get(path).status_code == 404
    assert own.post(f"{path}reveal/").json()["answers"] == answers
    assert not alice.entries.exists()
    assert not alice.results.exists()


def test_a_practice_puzzle_is_never_todays(alice, monkeypatch):
    monkeypatch.setattr(puzzles, "Random", lambda seed: practice.luck())
    todays = puzzles.puzzle_of(alice.today(), "target")
    assert practice.begin(alice, "target").puzzle.data["full_word"] != todays.data["full_word"]


def test_only_the_latest_few_are_kept(alice):
    made = [practice.begin(alice, "octordle").puzzle.pk for _ in range(7)]
    assert sorted(Puzzle.objects.values_list("pk", flat=True)) == made[-5:]


def test_a_guests_practice_waits_on_the_front_page_and_follows_them_in(db, client, alice):
    path = client.post("/practice/octordle/").url
    client.post(path, {"move": "crane"})
    assert f'href="{path}"' in client.get("/").text
    client.force_login(alice)
    assert "12 guesses left" in client.get(path).text


def test_a_practice_puzzle_has_a_language_and_goes_with_its_player(alice):
    assert practice.begin(alice, "octordle").puzzle.language == "english"
    practice.prune()
    assert Puzzle.objects.count() == 1
    alice.delete()
    practice.prune()
    assert Puzzle.objects.count() == 0
