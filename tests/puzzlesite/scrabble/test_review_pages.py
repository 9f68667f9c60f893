import re

import pytest

from puzzlesite.scrabble.reviews.display import described
from puzzlesite.scrabble.reviews.kept import KeptReview
from tests.solver.scrabble.boards import WORDS, cgp

SCRABBLE = "/api/v1/scrabble/"


@pytest.fixture
def own(api, alice, client, add_dictionary):
    add_dictionary("small", WORDS)
    client.force_login(alice)
    return api(alice)


@pytest.fixture
def review(own, alice, run_jobs):
    def run(path="reviews/", **asked):
        assert own.post(f"{SCRABBLE}{path}", asked).status_code == 202
        run_jobs()
        return alice.entries.filter(kind="review").first()

    return run


def test_the_summary_and_chart_come_before_the_readers_mistakes_and_the_turns(review, client, own):
    entry = review(text=">bo: AEINRST 8G AT +4 4\n>alice: AEINRST - +0 0\n", dictionary="small")
    shared = own.post(f"{SCRABBLE}reviews/{entry.pk}/link/").json()["url"]
    for url, mistakes in ((entry.get_absolute_url(), {"2"}), (shared, {"1", "2"})):
        page = client.get(url).text
        parts = (
            "Bingos missed",
            "total after each turn",
            "Biggest mistakes",
            "<scrabble-board",
            "Every turn",
        )
        assert sorted(parts, key=page.index) == list(parts)
        assert set(re.findall(r'id="mistake-(\d)', page)) == mistakes
    assert entry.outcome == "0–4"


def test_a_turn_shows_its_own_equity_so_that_the_loss_adds_up(review, client):
    entry = review(text=">a: AEINRST - +0 0", dictionary="small")
    entry.data["turns"][0]["choices"][0]["equity"] = 23.74
    entry.data["turns"][0]["equity_lost"] = 44.76
    entry.save()
    assert "is -21.1, which is 44.8 below the best play’s 23.7." in client.get(entry.get_absolute_url()).text


def test_only_a_word_that_counts_is_called_rare(review):
    kept = KeptReview(review(text=">a: AEINRST 8G AT +4 4"))
    plays = [["cat"], ["qat"], ["cat", "qat"], ["zzq"], ["qat", "zzq"], ["ait"], []]
    given = [{"notation": "8G CAT", "words": words} for words in plays]
    assert [play["remark"] for play in described(kept, given, unknown=["ait"])] == [
        "",
        "rare",
        "also makes QAT (rare)",
        "not in the dictionary: ZZQ",
        "not in the dictionary: ZZQ",
        "not in the dictionary: AIT",
        "",
    ]


def test_a_deep_review_does_not_call_a_false_word_rare(review, client):
    entry = review(text=">a: AEINQST 8B NASTIQE +102 102", dictionary="small", deep=True)
    page = client.get(entry.get_absolute_url()).text
    assert ("not in the dictionary: NASTIQE" in page, ">rare<" in page) == (True, False)


def test_the_computer_has_the_games_name_even_in_an_old_review(review, own, client):
    match = own.post(f"{SCRABBLE}matches/", {"level": 2, "dictionary": "small"}).json()["id"]
    own.post(f"{SCRABBLE}matches/{match}/moves/", {"turn": 0, "notation": "-"})
    own.post(f"{SCRABBLE}matches/{match}/resign/")
    assert f"/games/{match}/review/" in client.get("/scrabble/reviews/").text
    entry = review(f"matches/{match}/review/")
    assert f"/games/{match}/review/" not in client.get("/scrabble/reviews/").text
    entry.data["players"][1]["name"] = entry.data["turns"][1]["player"] = "Computer 2"
    entry.save()
    page = client.get(entry.get_absolute_url(), {"turn": 2}).text
    assert ("<b>Casual</b>" in page, "Computer 2" in page) == (True, False)
    assert "was the computer" in own.put(f"{SCRABBLE}reviews/{entry.pk}/seat/", {"seat": 1}).text


def test_scores_that_are_not_known_are_not_shown(review, own, client):
    asked = {"name": "A picture", "cgp": cgp({8: "6CAT6"}, "AEINRST/"), "dictionary": "small"}
    game = own.post(f"{SCRABBLE}games/", asked).json()["id"]
    own.post(f"{SCRABBLE}games/{game}/turns/", {"turn": 1, "notation": "8G CATS"})
    entry = review(f"games/{game}/review/")
    assert (entry.outcome, client.get(entry.get_absolute_url()).text.count("<b>?</b>")) == ("", 2)
