from types import SimpleNamespace

import pytest
from django.urls import reverse

from puzzlesite.octordle.lists import Lists
from puzzlesite.reports import own_words
from puzzlesite.scrabble.examples import RECORD
from puzzlesite.screenshots import services as screenshots

EMPTY = "/".join(["15"] * 15)
V1 = "/api/v1/"


def advice(client):
    """What each helper suggests, as text."""
    turns = [{"guess": "brack", "colours": ["BBGGG"]}, {"guess": "shack", "colours": ["BBGGG"]}]
    replies = [
        client.get(f"{V1}target/solve/?letters=quackings&centre=k"),
        client.get(f"{V1}scrabble/rack/?rack=quack"),
        client.get(f"{V1}words/?anagram=quack"),
        client.post(f"{V1}scrabble/plays/", {"cgp": f"{EMPTY} QUACK/ 0/0 0"}, format="json"),
        client.post(f"{V1}scrabble/glances/", {"cgp": f"{EMPTY} QUACKVV/ 0/0 0"}, format="json"),
        client.post(f"{V1}octordle/advice/", {"boards": 1, "turns": turns}, format="json"),
    ]
    assert [reply.status_code for reply in replies] == [200] * len(replies)
    return ['"quack"' in reply.text for reply in replies]


def test_a_refused_word_leaves_every_helper_for_that_player_alone_until_it_is_allowed(api, alice, bob):
    own = api(alice)
    assert all(advice(own))
    first, again = (own.post(f"{V1}refused-words/", {"word": "QUACK"}).json() for _ in range(2))
    assert first == again == {"id": first["id"], "word": "quack", "language": "english"}
    assert not any(advice(own))
    assert all(advice(api(bob)))
    assert api(bob).delete(f"{V1}refused-words/{first['id']}/").status_code == 404
    assert own.delete(f"{V1}refused-words/{first['id']}/").status_code == 204
    assert all(advice(own))


def test_a_found_word_that_was_refused_is_not_offered_for_a_report(client, alice):
    own_words.refuse(alice, "wrap")
    client.force_login(alice)
    page = client.get("/target/?letters=wdparupne&centre=r&found=wrap").text
    assert ("your game refused it" in page, "data-report" in page) == (True, False)


def test_jobs_leave_it_out_too(api, alice, run_jobs):
    own = api(alice)
    for word in ("quack", "exotics"):
        own.post(f"{V1}refused-words/", {"word": word})
    asked = {"cgp": f"{EMPTY} QUACKVV/ 0/0 0", "rollouts": 120}
    jobs = [
        own.post(f"{V1}scrabble/simulations/", asked, format="json").json(),
        own.post(f"{V1}scrabble/reviews/", {"text": RECORD}, format="json").json(),
    ]
    run_jobs()
    simulation, review = (own.get(f"{V1}jobs/{job['id']}/").json()["result"] for job in jobs)
    assert simulation["plays"]
    assert not [play for play in simulation["plays"] if "quack" in play["words"]]
    assert review["turns"][2]["unknown_words"] == ["exotics"]


def test_another_language_keeps_the_word(api, alice, add_dictionary):
    add_dictionary("deutsch", ["die", "eid"], "german")
    own = api(alice)
    own.post(f"{V1}refused-words/", {"word": "die"})
    words = own.get(f"{V1}scrabble/rack/?rack=die&dictionary=deutsch").json()["words"]
    assert {word["word"] for word in words} == {"die", "eid"}


@pytest.mark.parametrize(
    ("word", "cause"), [("zzyzx", "never suggested"), ("c4t", "digit"), ("dog", "at most")]
)
def test_what_cannot_be_left_out_is_refused_by_its_cause(api, alice, monkeypatch, word, cause):
    monkeypatch.setattr(own_words, "MAX_WORDS", 1)
    own_words.refuse(alice, "cat")
    assert cause in api(alice).post(f"{V1}refused-words/", {"word": word}).text
    assert [each.word for each in own_words.listed(alice)] == ["cat"]


@pytest.mark.parametrize(
    ("came_from", "goes_to"),
    [
        ("http://testserver/scrabble/?rack=cat", "http://testserver/scrabble/?rack=cat"),
        ("http://elsewhere/", "/"),
    ],
)
def test_the_form_leads_back_to_the_helper_and_never_off_the_site(client, alice, came_from, goes_to):
    client.force_login(alice)
    assert client.post("/refused-words/", {"word": "cat"}, headers={"Referer": came_from}).url == goes_to


def test_a_word_page_leaves_it_out_of_hooks_and_anagrams_but_the_judge_allows_it(api, client, alice):
    own = api(alice)
    before = own.get(f"{V1}words/cat/").json()
    for word in ("act", "scat", "cats"):
        own_words.refuse(alice, word)
    after = own.get(f"{V1}words/cat/").json()
    lost = [set(before[part]) - set(after[part]) for part in ("anagrams", "front_hooks", "back_hooks")]
    assert lost == [{"act"}, {"s"}, {"s"}]

    act = own.get(f"{V1}words/act/").json()
    assert (act["valid"], act["refused"], act["dictionaries"]["english"]) == (False, True, True)
    assert own.get(f"{V1}word-judge/?words=act").json()["valid"]
    client.force_login(alice)
    page = client.get("/words/act/").text
    assert ("Your game refused it" in page, "Allow again" in page, "that is a word" in page) == (
        True,
        True,
        False,
    )


def test_a_form_of_a_refused_word_keeps_its_meaning(api, alice):
    meaning = api(alice).get(f"{V1}words/zebras/").json()["definitions"]
    own_words.refuse(alice, "zebra")
    assert api(alice).get(f"{V1}words/zebras/").json()["definitions"] == meaning != []


def test_the_assistant_passes_over_a_refused_word_of_the_opener(api, alice):
    own_words.refuse(alice, "crane")
    advice = api(alice).post(f"{V1}octordle/advice/", {"opener": ["crane", "moist"]}, format="json").json()
    assert advice["suggestions"][0]["word"] == "moist"


def test_an_opener_search_leaves_it_out_and_counts_for_that_player_alone(
    api, alice, bob, add_dictionary, run_jobs
):
    add_dictionary("five", ["crane", "slate", "moist", "pudgy"])
    lists = {"answer_list": "five", "guess_list": "five"}
    own_words.refuse(alice, "slate", "five")
    job = (
        api(alice).post(f"{V1}octordle/opener-searches/", {"size": 1, "objective": "entropy", **lists}).json()
    )
    run_jobs()
    result = api(alice).get(f"{V1}jobs/{job['id']}/").json()["result"]
    assert (result["answer_count"], "slate" in str(result)) == (3, False)

    hers, his = (
        api(user).get(reverse("api:opener-measures"), {"words": "slate", **lists}).json()
        for user in (alice, bob)
    )
    assert (hers["unlisted"], bool(hers["best"]["entropy"])) == (["slate"], True)
    assert (his["unlisted"], his["best"]["entropy"]) == ([], None)
    assert [api(user).get(f"{V1}octordle/opener-searches/").json()["count"] for user in (alice, bob)] == [
        1,
        0,
    ]


def test_a_picture_is_read_with_the_players_vocabulary(api, alice, monkeypatch):
    books = []
    sighting = SimpleNamespace(kind="wheel", read=books.append)
    monkeypatch.setattr(screenshots, "look_at", lambda _pictures, _corners: sighting)
    own_words.refuse(alice, "quack")
    screenshots.read(alice)
    assert [("quack" in book.lexicon, "quick" in book.lexicon) for book in books] == [(False, True)]


def rack_words(client, rack):
    return client.get(f"{V1}words/", {"anagram": rack, "dictionary": "small"}).json()["results"]


@pytest.fixture
def small_list(add_dictionary):
    add_dictionary("small", ["cat", "at", "crane", "slate"])


@pytest.mark.usefixtures("small_list")
def test_an_accepted_word_joins_one_players_advice_but_not_the_judge(api, alice, bob):
    own = api(alice)
    added = own.post(f"{V1}accepted-words/", {"word": "ACT!", "dictionary": "small"}).json()
    assert [[each["word"] for each in rack_words(who, "tac")] for who in (own, api(bob))] == [
        ["act", "cat"],
        ["cat"],
    ]
    assert not own.get(f"{V1}word-judge/", {"words": "act", "dictionary": "small"}).json()["valid"]
    assert own.delete(f"{V1}refused-words/{added['id']}/").status_code == 404
    assert own.delete(f"{V1}accepted-words/{added['id']}/").status_code == 204
    assert len(rack_words(own, "tac")) == 1
    assert "already in" in own.post(f"{V1}accepted-words/", {"word": "cat", "dictionary": "small"}).text


@pytest.mark.usefixtures("small_list")
def test_the_later_verdict_on_a_word_stands(alice):
    own_words.accept(alice, "act", "small")
    own_words.refuse(alice, "act", "small")
    assert (own_words.listed(alice).count(), own_words.listed(alice, accepted=True).count()) == (1, 0)


@pytest.mark.usefixtures("small_list")
def test_an_accepted_word_is_a_guess_but_no_answer(alice):
    own_words.accept(alice, "trace", "small")
    lists = Lists.named_in(Lists.choose(alice, "small", "small").params)
    assert ("trace" in lists.words.guesses, "trace" in lists.words.answers) == (True, False)


@pytest.mark.usefixtures("small_list")
def test_a_guests_words_count_for_them_alone_and_go_with_them_into_an_account(api, client, alice):
    client.post("/accepted-words/", {"word": "act", "dictionary": "small"})
    client.post("/refused-words/", {"word": "cat", "dictionary": "small"})
    assert [[each["word"] for each in rack_words(who, "tac")] for who in (client, api())] == [
        ["act"],
        ["cat"],
    ]
    client.force_login(alice)
    assert [each["word"] for each in rack_words(api(alice), "tac")] == ["act"]
