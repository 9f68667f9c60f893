"""A doubtful word counts on this site, is marked wherever it is shown, and is never the computer's choice."""

import numpy as np
import pytest

from puzzlesite.dictionaries import books, lookup, revisions, storage, versions
from puzzlesite.scrabble.engines import Engine
from solver.lexicon import Entry, Wordbook
from solver.lexicon.cards import Card
from solver.scrabble import Position
from solver.scrabble.game.levels import Computer

V1 = "/api/v1/"
EMPTY = "/".join(["15"] * 15)
ASKED = {"cgp": f"{EMPTY} ACTZ/ 0/0 0", "dictionary": "mixed"}


@pytest.fixture(autouse=True)
def mixed(db):
    book = Wordbook.build(["cat", "at", Entry("zat", doubtful=True), Entry("tac", doubtful=True)])
    fields = books.store(book) | {"source": storage.put(b"mixed")}
    return versions.add_version("mixed", "Mixed", "english", publish=True, **fields)


def main_words(plays):
    return {play["words"][0] for play in plays}


def plays_for(client, **more):
    return client.post(V1 + "scrabble/plays/", ASKED | more).json()


def test_the_plays_are_sure_and_only_a_better_doubtful_one_stands_beside_them(api, client):
    listed = plays_for(api())
    assert (main_words(listed["plays"]), main_words(listed["doubtful_plays"])) == ({"cat", "at"}, {"zat"})
    assert listed["doubtful_plays"][0]["doubtful_words"] == ["zat"]
    assert "Your game may refuse ZAT" in client.get("/scrabble/board/", ASKED).text
    together = plays_for(api(), with_doubtful=True)
    assert (main_words(together["plays"]), together["doubtful_plays"]) == ({"zat", "cat", "tac", "at"}, [])


def test_a_rack_lists_them_apart(api):
    solved = api().get(V1 + "scrabble/rack/", {"rack": "actz", "dictionary": "mixed"}).json()
    assert [[each["word"] for each in solved[kind]] for kind in ("words", "doubtful_words")] == [
        ["cat", "at"],
        ["zat", "tac"],
    ]


def test_the_judge_the_finder_and_the_words_page_all_say_valid_but_doubtful(api, client):
    asked = {"dictionary": "mixed"}
    ruling = api().get(V1 + "word-judge/", asked | {"words": "cat zat"}).json()
    assert (ruling["valid"], ruling["doubtful_words"]) == (True, ["zat"])
    found = api().get(V1 + "words/", asked | {"pattern": "?at"}).json()["results"]
    assert [(each["word"], each["doubtful"]) for each in found] == [("cat", False), ("zat", True)]
    assert "other games may refuse it" in client.get("/words/zat/", asked).text
    assert "other games may refuse it" not in client.get("/words/cat/", asked).text


@pytest.mark.parametrize("level", [1, 3, 4, 5])
def test_a_game_accepts_one_and_the_computer_plays_none(mixed, level):
    engine, position = Engine.of(mixed), Position.from_cgp(ASKED["cgp"])
    verdict = engine.finder.judge(position, "8H ZAT")
    assert (verdict.rank, verdict.count) == (1, len(engine.finder.plays(position)) + 1)
    play = Computer(engine.finder, engine.book, level, 0.05).choose(position, np.random.default_rng(0))
    assert not engine.book.doubtful_among(play.words)


def test_a_player_whose_game_accepts_one_gets_it_as_sure(api, alice):
    assert api(alice).post(V1 + "accepted-words/", {"word": "zat", "dictionary": "mixed"}).status_code < 300
    assert plays_for(api(alice))["plays"][0]["words"] == ["zat"]
    assert plays_for(api())["plays"][0]["words"] == ["cat"]


def test_an_admin_who_adds_one_makes_it_sure_and_can_still_remove_it():
    added = lookup.wordbook(revisions.revise(None, "mixed", add=["zat"]))
    assert added.doubtful_among(["zat", "tac"]) == ["tac"]
    assert "zat" not in lookup.wordbook(revisions.revise(None, "mixed", remove=["zat"])).lexicon


def test_a_card_asks_for_one_only_if_it_has_no_other_word(mixed):
    cards = [Card.of(letters, [lookup.wordbook(mixed)]) for letters in ("act", "atz")]
    assert [(card.asked, card.spare) for card in cards] == [(["cat"], ["tac"]), (["zat"], [])]


def test_both_built_in_slugs_give_the_same_words_and_a_menu_has_only_one(api, client):
    first, second = (lookup.public(slug).live for slug in ("english", "english-games"))
    assert (first.lexicon, first.glossary) == (second.lexicon, second.glossary)
    for slug, other in (("english", "english-games"), ("english-games", "english")):
        page = client.get("/words/tools/judge/", {"dictionary": slug}).text
        assert (f'<option value="{slug}"' in page, f'<option value="{other}"' in page) == (True, False)
