"""Each game has a board page of its own, and whatever names a game opens that one."""

import html
import json
import re
from urllib.parse import urlsplit

import pytest
from django.utils.html import strip_tags

from puzzlesite.scrabble.examples import ENDGAME
from solver.lexicon import Entry
from solver.scrabble import RULESETS, Ruleset
from solver.scrabble.rules import write_premiums
from tests.puzzlesite.scrabble.test_board import json_in, words_of
from tests.solver.scrabble.boards import WORDS, cgp

PATHS = {code: f"/{code}/" for code in RULESETS} | {"scrabble": "/scrabble/board/"}
CAT = cgp({8: "6CAT6"}, "ARST/")
PLAIN = "." * 225

pytestmark = pytest.mark.usefixtures("db")


def text_of(tag, page):
    return strip_tags(re.search(f"<{tag}>(.*?)</{tag}>", page, re.S)[1])


@pytest.mark.parametrize("game", RULESETS)
def test_a_games_page_has_its_name_and_its_board_whatever_was_played_last(client, game):
    client.get("/scrabble/?rack=cab&ruleset=wordfeud")
    page = client.get(PATHS[game]).text
    assert text_of("h1", page) == text_of("title", page).partition(" · ")[0] == f"{RULESETS[game]} helper"
    assert "".join(json_in(page, "data-board")["premiums"]) == Ruleset.named(game).premiums


@pytest.mark.parametrize("game", RULESETS)
def test_a_games_example_is_a_sound_position_in_that_game(client, game):
    link = re.search(r'href="([^"]*)">Try an example', client.get(PATHS[game]).text)[1]
    example = client.get(html.unescape(link)).context
    assert urlsplit(link).path == PATHS[game]
    assert (example["table"].engine.rules.code, example["table"].warnings) == (game, [])
    assert example["listing"].count > 100


@pytest.mark.parametrize(
    ("path", "query", "game"),
    [
        ("/scrabble/board/", {"ruleset": "wordfeud"}, "wordfeud"),
        ("/scrabble/board/", {"cgp": f"{CAT} bdn Crossplay;"}, "crossplay"),
        ("/wordfeud/", {"cgp": CAT}, "wordfeud"),
        ("/wordfeud/", {"cgp": f"{CAT} bdn CrosswordGame;"}, "scrabble"),
        ("/wordfeud/", {"cgp": f"{CAT} bdn Wordfeud;", "ruleset": "crossplay"}, "crossplay"),
    ],
)
def test_the_title_and_the_address_follow_the_game_that_is_solved(client, path, query, game):
    assert text_of("h1", client.get(path, query).text) == f"{RULESETS[game]} helper"
    address = client.get(path, query, headers={"HX-Request": "true"})["HX-Replace-Url"]
    assert urlsplit(address).path == PATHS[game]


@pytest.mark.parametrize(("named", "premiums"), [("Wordfeud", PLAIN), ("Crossplay", None)])
def test_a_random_board_does_not_go_with_a_pasted_position_of_another_game(client, named, premiums):
    page = client.get("/wordfeud/", {"cgp": f"{CAT} bdn {named};", "premiums": write_premiums(PLAIN)})
    assert page.context["table"].engine.rules.premiums == (premiums or Ruleset.named("crossplay").premiums)


@pytest.mark.parametrize(
    ("asked", "path", "outcome"),
    [
        ({"rack": "cab"}, "/scrabble/", "Scrabble"),
        ({"rack": "cab", "ruleset": "wordfeud"}, "/scrabble/", "Wordfeud"),
        ({"cgp": CAT, "ruleset": "crossplay"}, "/crossplay/", "Crossplay"),
        ({"cgp": cgp({8: "6CAT6"}, "S/", "-3/12 0")}, "/scrabble/board/", "Scrabble · You -3, them 12"),
    ],
)
def test_a_row_in_history_names_its_game_and_opens_its_page(api, alice, asked, path, outcome):
    api(alice).post("/api/v1/history/", {"game": "scrabble", "input": asked})
    entry = alice.entries.get()
    assert (urlsplit(entry.get_absolute_url()).path, entry.outcome) == (path, outcome)


def test_a_play_says_which_of_its_words_is_rare(client, add_dictionary):
    add_dictionary("small", [Entry(word, common=word != "cats") for word in [*WORDS, "tsar"]])
    page = words_of(client.get("/scrabble/board/", {"cgp": CAT, "dictionary": "small"}))
    assert "J7 TSAR which also makes CATS (rare) 12" in page
    assert "8G CATS (rare) 6" in page


def test_equity_is_shown_only_to_a_player_who_ranks_by_it(client):
    pages = (client.get("/wordfeud/", {"cgp": CAT, "sort": sort}).text for sort in ("score", "equity"))
    assert [">Equity</th>" in page for page in pages] == [False, True]


def test_each_step_of_an_endgame_says_whose_move_it_is_and_the_totals(client, monkeypatch):
    monkeypatch.setattr("puzzlesite.scrabble.lookahead.services.GLANCE_SECONDS", 60)  # It stops at a proof.
    ahead = client.get("/scrabble/board/", {"cgp": ENDGAME, "dictionary": "english", "ahead": 1})
    own, theirs, *_later = (json.loads(step["preview"])["lines"] for step in ahead.context["page"].ahead.line)
    assert own == ["M11 PLINK", "Your move, 22 points", "You 398, them 370"]
    assert theirs == ["10J JEHU", "Their move, 42 points", "You 398, them 412"]


def test_the_rack_page_takes_its_game_from_a_link_that_has_no_tiles(client):
    page = client.get("/scrabble/", {"rack": "", "ruleset": "crossplay"}).text
    assert (text_of("h1", page), "errorlist" in page) == ("Crossplay rack", False)


@pytest.mark.parametrize(("rude", "best"), [((), "cats"), (("acts", "cast", "cats", "scat"), None)])
def test_a_racks_best_word_is_a_common_one_and_never_one_that_may_offend(client, add_dictionary, rude, best):
    add_dictionary("small", [Entry(word, common=word == "cats", offensive=word in rude) for word in WORDS])
    word = client.get("/scrabble/", {"rack": "tacs", "dictionary": "small"}).context["solved"].best_word
    assert (word and word.word) == best
