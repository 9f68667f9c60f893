"""A word that may offend is shown only inside a fold. SCAT and RETAINS stand in for such words."""

import re
from random import Random

import pytest

from solver.lexicon import Entry, Wordbook
from solver.lexicon.glossary import Flag
from solver.scrabble import PlayFinder
from solver.scrabble.daily import draw_positions
from solver.scrabble.proofreading import words_on
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import WORDS, cgp

RUDE = ("scat", "retains")
FOLD = re.compile(r"<details[^>]*(?<! open)>\s*<summary>Words that may offend</summary>.*?</details>", re.S)


@pytest.fixture(autouse=True)
def _small(add_dictionary):
    add_dictionary("small", [Entry(word, offensive=word in RUDE) for word in WORDS])


def is_folded(word, page):
    return word in page.lower() and word not in FOLD.sub("", page).lower()


@pytest.mark.parametrize("rack", ["TACS", "TAC"])
def test_the_rack_page_folds_its_words_and_those_of_one_more_letter(client, api, rack):
    asked = {"rack": rack, "dictionary": "small"}
    assert is_folded("scat", client.get("/scrabble/", asked).text)
    assert api().get("/api/v1/scrabble/rack/", asked).json()["offensive"] == ["scat"]


def test_the_board_folds_a_play_whose_main_word_or_cross_word_may_offend(client, api):
    asked = {"cgp": cgp({8: "6CAT6"}, "AS/"), "dictionary": "small"}
    assert is_folded("scat", client.get("/scrabble/board/", asked).text)
    plays = api().post("/api/v1/scrabble/plays/", asked).json()["plays"]
    assert {play["notation"] for play in plays if play["offensive"]} == {"8F SCAT", "F7 AS"}


def test_the_boards_steps_say_when_they_lead_to_the_fold(client):
    asked = {"cgp": cgp({8: "6CAT6"}, "S/"), "dictionary": "small", "through": "F8"}
    assert "It is among the words that may offend." in client.get("/scrabble/board/", asked).text


def test_a_review_folds_its_best_plays_and_missed_bingos(client, api, alice, run_jobs):
    api(alice).post("/api/v1/scrabble/reviews/", {"text": ">a: AEINRST 8G RAIN +8 8", "dictionary": "small"})
    run_jobs()
    client.force_login(alice)
    page = client.get(alice.entries.get().get_absolute_url()).text
    assert is_folded("retains", page)
    assert "NASTIER" in FOLD.sub("", page)


def test_a_daily_position_has_no_such_word_on_its_board_or_among_its_answers():
    lexicon = english().lexicon
    words = lexicon.words_at((lexicon.lengths <= 5).nonzero()[0])
    book = Wordbook.build([Entry(word, offensive=word.startswith(("f", "w"))) for word in words])
    finder = PlayFinder(book.lexicon)
    drawn = draw_positions(book, finder, finder, Random(1))
    for position, plays in (next(drawn) for _day in range(5)):
        shown = [word for _start, word in words_on(position.board, finder.rules.tiles)]
        shown += [word for play in plays for word in play.words]
        assert not book.flagged(shown, Flag.OFFENSIVE).any()
