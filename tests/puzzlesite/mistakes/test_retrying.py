from datetime import timedelta

import pytest

from puzzlesite.study.shelves import SHELVES
from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position
from tests.solver.scrabble.boards import WORDS

HTMX = {"HX-Request": "true"}


@pytest.fixture
def mistake(review, listed):
    review(">alice: AEINRST 8G AT +4 4\n")
    return listed()[0]


def days_until_due(alice):
    return (alice.mistakes.get().due_on - alice.today()).days


def test_the_answer_stays_on_the_server_until_the_player_has_tried(mistake, own, client, answer, alice):
    def is_told():
        paths = ["/study/mistakes/", mistake["url"], f"{mistake['url']}answer/"]
        replies = [client.get(path, follow=True) for path in paths]
        replies += [own.get(f"/api/v1/study/mistakes/{end}") for end in ("", f"{mistake['id']}/")]
        return [any(word in reply.text.upper() for word in ("RETAINS", "NASTIER")) for reply in replies]

    assert not any(is_told())
    answer(mistake, give_up=True)
    assert is_told() == [False, False, True, False, False]
    alice.mistakes.update(due_on=alice.today())
    assert not any(is_told())


def test_a_play_close_to_the_best_is_right_and_counts_once(mistake, answer, alice):
    best, second = PlayFinder(Lexicon.build(WORDS)).plays(Position().with_rack("AEINRST")).by_equity()[:2]
    first, again = (answer(mistake, notation=second.notation.lower()).json() for _tap in range(2))
    assert (first["right"], first["played"], first) == (True, "8G AT", again)
    assert (first["points_lost"], days_until_due(alice)) == (round(best.equity - second.equity, 2), 2)
    assert (answer(mistake, notation="-").json()["right"], days_until_due(alice)) == (False, 2)
    alice.mistakes.update(due_on=alice.today() - timedelta(days=3))
    answer(mistake, notation="8B NASTIER")
    assert days_until_due(alice) == 4


@pytest.mark.parametrize("asked", [{"notation": "8G AT"}, {"notation": "-AE"}, {"give_up": True}])
def test_a_worse_play_or_giving_up_brings_it_back_tomorrow(mistake, answer, alice, asked):
    alice.mistakes.update(run=3)
    marked = answer(mistake, **asked).json()
    assert (marked["right"], marked["mistake"]["run"], days_until_due(alice)) == (False, 0, 1)
    assert marked["best"][0]["words"][0] in ("retains", "nastier")


@pytest.mark.parametrize(
    ("notation", "cause"), [("8B STAINER", "STAINER"), ("8G CAT", "no C"), ("", "Put some tiles")]
)
def test_an_illegal_play_is_refused_and_costs_nothing(mistake, answer, listed, client, notation, cause):
    error = answer(mistake, notation=notation).json()["errors"][0]
    assert (error["attr"], cause in error["detail"]) == ("notation", True)
    assert cause in client.post(mistake["url"], {"move": notation}, headers=HTMX).text
    assert listed() == [mistake]


def test_a_swap_can_be_the_best_play_and_the_page_can_make_it(review, listed, client):
    best = review(">alice: QUUVVWW - +0 0\n")["turns"][0]["best"]
    url = listed()[0]["url"]
    assert "Choose at least one tile" in client.post(url, {"swap": "1"}).text
    reply = client.post(url, {"swap": "1", "tiles": list(best[1:])}, headers=HTMX)
    page = client.get(reply["HX-Redirect"]).text
    assert ("You found the best play" in page, f"Swap {best[1:]}" in page) == (True, True)


def test_a_word_that_the_player_has_since_refused_is_not_the_answer(mistake, answer, alice):
    alice.own_words.create(language="english", word="retains")
    assert {play["words"][0] for play in answer(mistake, give_up=True).json()["best"]} == {"nastier"}


def test_study_counts_the_mistakes_that_are_due(mistake, answer, alice):
    [shelf] = [shelf for shelf in SHELVES if shelf.address == "/study/mistakes/"]
    assert shelf.due(alice) == 1
    answer(mistake, give_up=True)
    assert shelf.due(alice) == 0
