"""The drill, as words are removed from the dictionary or refused by the player's game."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzlesite.dictionaries import revisions, versions
from puzzlesite.history import missed
from puzzlesite.reports import own_words

MISSED = "/api/v1/history/missed/"


@pytest.fixture
def version(add_dictionary):
    return add_dictionary("small", ["stare", "tears", "rates", "stared", "stares", "begin"])


@pytest.fixture(params=["removed", "refused"])
def take_out(request, alice, version):
    """Takes a word out of Alice's vocabulary, and gives what puts it back."""

    def remove(word):
        revisions.revise(None, "small", remove=[word])
        return lambda: versions.publish(version)

    def refuse(word):
        return own_words.refuse(alice, word, "small").delete

    return remove if request.param == "removed" else refuse


def give(own, *answers):
    card = own.get(f"{MISSED}drill/").json()["card"]
    return own.post(f"{MISSED}{card['id']}/drill/", {"answers": answers}, format="json").json()


def listed(own):
    return {word["word"]: word["left_out"] for word in own.get(MISSED).json()["results"]}


def test_a_card_with_no_word_left_waits_with_its_progress_until_the_word_is_back(
    own, client, alice, version, take_out
):
    missed.add(alice, "target", version, ["begin"])
    alice.missed_words.update(run=3)
    pk = alice.missed_words.get().pk
    put_back = take_out("begin")
    client.force_login(alice)

    assert (own.get(f"{MISSED}drill/").json(), listed(own)) == ({"due": 0, "card": None}, {})
    assert "1 card is due" not in client.get("/study/").text
    assert "No card is due" in client.post(f"/study/drill/{pk}/", {"answer": "begin"}).text
    assert {own.post(f"{MISSED}{pk}/{route}/").status_code for route in ("drill", "answers")} == {404}
    assert own.get("/api/v1/history/export/").json()["missed_words"][0]["word"] == "begin"

    put_back()
    assert give(own, "begin")["run"] == 4


def test_a_card_asks_only_for_the_anagrams_that_are_left(own, client, alice, version, take_out):
    missed.add(alice, "target", version, ["stare"])
    take_out("stare")
    done = give(own, "tears", "rates")
    assert (done["over"], done["right"], done["count"]) == (True, True, 2)
    assert [anagram["word"] for anagram in done["anagrams"]] == ["rates", "tears"]

    # The word stays in the list only while nothing else there could remove its card.
    client.force_login(alice)
    assert (listed(own), "Left out" in client.get("/study/missed/").text) == ({"stare": True}, True)
    missed.add(alice, "target", version, ["tears"])
    assert listed(own) == {"tears": False}


def test_a_card_shows_no_hook_that_has_gone(own, alice, version, take_out):
    missed.add(alice, "target", version, ["stare"])
    take_out("stared")
    hooks = {each["word"]: each["back_hooks"] for each in give(own, "stare tears rates")["anagrams"]}
    assert hooks["stare"] == ["s"]


def test_a_word_that_was_found_before_it_went_does_not_lose_the_card(own, alice, version, take_out):
    missed.add(alice, "target", version, ["stare"])
    give(own, "rates")
    take_out("rates")
    assert give(own, "stare", "tears")["right"]


def test_a_removed_word_is_a_phony_and_a_refused_one_costs_nothing(own, alice, version):
    missed.add(alice, "target", version, ["stare"])
    revisions.revise(None, "small", remove=["rates"])
    own_words.refuse(alice, "tears", "small")
    assert give(own, "tears", "rates")["marks"] == {"tears": "spare", "rates": "phony"}
    assert give(own, "stare")["phonies"] == ["rates"]


def test_a_word_that_has_gone_is_no_right_single_answer(own, alice, version, take_out):
    missed.add(alice, "target", version, ["stare"])
    take_out("tears")
    path = f"{MISSED}{alice.missed_words.get().pk}/answers/"
    assert [own.post(path, {"answer": word}).json()["right"] for word in ("tears", "rates")] == [False, True]


def test_a_refused_word_cannot_be_added(own, alice, version):
    own_words.refuse(alice, "begin", "small")
    assert "Allow it again" in own.post("/api/v1/words/begin/drill/", {"dictionary": "small"}).text


def test_the_export_takes_as_many_queries_for_cards_of_many_dictionaries_as_for_none(
    own, alice, add_dictionary
):
    def queries():
        own.get("/api/v1/history/export/")
        with CaptureQueriesContext(connection) as made:
            exported = own.get("/api/v1/history/export/").json()
        return len(made), len(exported["missed_words"]), len(exported["refused_words"])

    few = queries()[0]
    for slug in ("cat", "dog", "emu"):
        missed.add(alice, "target", add_dictionary(slug, [slug, f"{slug}s", "owl"]), [slug, f"{slug}s"])
        revisions.revise(None, slug, remove=[slug])
        own_words.refuse(alice, f"{slug}s", slug)
    assert queries() == (few, 6, 3)
