import re

import pytest

from puzzlesite.jobs.models import Job
from puzzlesite.octordle import examples
from puzzlesite.octordle.openers import searches
from tests.puzzlesite.octordle.openers.earlier import use_first_revision
from tests.solver.octordle.playing import everyday

V1 = "/api/v1/octordle/"


def test_the_first_word_comes_from_a_search_that_the_site_starts_once(api, alice, add_dictionary, run_jobs):
    add_dictionary("own", everyday().answers)
    lists = {"answer_list": "own", "guess_list": "own"}

    def first_words():
        advice = api().post(f"{V1}advice/", lists | {"boards": 1, "hard": True}, format="json").json()
        return [suggestion["word"] for suggestion in advice["suggestions"]]

    assert first_words() == first_words() != []
    assert Job.objects.get().user is None
    run_jobs()
    asked = lists | {"size": 1, "objective": "guesses", "hard": True}
    job = api(alice).post(f"{V1}opener-searches/", asked, format="json").json()
    assert first_words() == [opener["words"][0] for opener in job["result"]["openers"][:5]]
    assert job["result"]["openers"][0]["total"] > 2 * job["result"]["answer_count"]
    assert api().get(f"{V1}opener-measures/", lists | {"words": "crane"}).status_code == 200


def test_the_site_starts_its_search_again_for_a_new_revision_of_the_engine(monkeypatch, api, add_dictionary):
    add_dictionary("own", everyday().answers)
    wordle = {"boards": 1, "answer_list": "own", "guess_list": "own"}
    with monkeypatch.context() as earlier:
        use_first_revision(earlier)
        api().post(f"{V1}advice/", wordle, format="json")
    api().post(f"{V1}advice/", wordle, format="json")
    assert sorted(Job.objects.values_list("revision", flat=True)) == [1, searches.SEARCH.revision]


def test_no_page_starts_the_search_but_keeping_a_wordle_does(client, api, alice, add_dictionary):
    add_dictionary("own", everyday().answers)
    wordle = {"boards": 1, "answer_list": "own", "guess_list": "own"}
    word = client.get("/octordle/", wordle).context["sheet"].suggestions[0][0].word
    assert client.get("/octordle/review/", wordle | {"answers": word, "guesses": word}).context["reviewed"]
    assert not Job.objects.exists()
    api(alice).post("/api/v1/history/", {"game": "octordle", "input": wordle}, format="json")
    assert Job.objects.get().user is None


def test_the_squares_of_a_share_text_are_colours(api):
    def boards(colours):
        asked = {"boards": 1, "turns": [{"guess": "crane", "colours": [colours]}]}
        return api().post(f"{V1}advice/", asked, format="json").json()["boards"]

    assert boards("⬛️🟨🟩⬜⬛") == boards("⬜🟦🟧⬜⬜") == boards("BYGBB")


def test_the_best_guess_is_given_a_letter_at_a_time(client, db):
    best = client.get(f"/octordle/?{examples.GAME}&help=words").context["sheet"].suggestions[0][0].word
    for letters in (0, 2, 5):
        page = client.get(f"/octordle/?{examples.GAME}&help=letters&letters={letters}").text
        shown = re.findall('"tile">(.?)<', page.partition('id="letters"')[2].partition("</div>")[0])
        assert "".join(shown) == best[:letters]
        assert (f"+{best}" in page) == (letters == 5)


def test_one_number_is_three_puzzles_in_three_games(api, alice):
    text = "Wordle 800 4/6\nDaily Quordle 800\n4️⃣5️⃣\n6️⃣7️⃣\nDaily Octordle #800\n5️⃣6️⃣\n7️⃣8️⃣\n9️⃣🔟\n🕚🕛"
    own = api(alice)
    first, again = (own.post(f"{V1}shares/", {"text": text}) for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert [share["boards"] for share in (first.json(), *first.json()["others"])] == [8, 4, 1]
    entries = own.get("/api/v1/history/").json()["results"]
    assert {entry["title"] for entry in entries} == {"Wordle #800", "Quordle #800", "Octordle #800"}


@pytest.mark.parametrize(
    ("address", "title", "boards", "own_page"),
    [
        ("/wordle/", "Wordle helper", 1, "/wordle/"),
        ("/quordle/", "Quordle helper", 4, "/quordle/"),
        ("/octordle/", "Octordle helper", 8, "/octordle/"),
        ("/octordle/?boards=1", "Wordle helper", 1, "/wordle/"),
        ("/octordle/?boards=4", "Quordle helper", 4, "/quordle/"),
        ("/wordle/?boards=8", "Octordle helper", 8, "/octordle/"),
        ("/quordle/?boards=2", "Dordle helper", 2, "/octordle/"),
        ("/wordle/?boards=99", "Wordle helper", 1, "/wordle/"),
    ],
)
def test_each_game_has_its_own_title_boards_and_address(client, db, address, title, boards, own_page):
    page = client.get(address)
    assert f"<title>{title} ·" in page.text
    assert f"<h1>{title}</h1>" in page.text
    assert page.text.count("data-next-guess") == boards
    assert page.context["sheet"].url.startswith(f"{own_page}?")
    assert client.get(page.context["sheet"].url).context["sheet"].game.rules.boards == boards


def test_a_review_is_named_for_its_game_even_before_it_is_filled_in(client, db):
    for query in "boards=1", examples.WORDLE_REVIEW:
        page = client.get(f"/octordle/review/?{query}").text
        assert ("<title>Wordle review ·" in page, "errorlist" in page) == (True, False)


def test_saving_an_opener_returns_to_the_same_game(client, alice):
    client.force_login(alice)
    assert client.post("/octordle/opener/", {"words": "slate", "boards": 1}).url == "/wordle/"


def is_hard(client, address):
    return client.get(address).context["sheet"].game.rules.hard


def test_each_games_page_opens_with_the_settings_last_chosen_for_it(client, db):
    assert is_hard(client, "/wordle/?hard=on")
    assert not is_hard(client, "/octordle/")
    assert not is_hard(client, f"/wordle/?{examples.GAME}")
    assert "Settings: 6 turns · Hard mode · English" in client.get("/wordle/").text
    client.get("/wordle/?boards=1")
    assert not is_hard(client, "/wordle/")


def test_on_another_device_a_players_history_tells_their_settings_and_rule_set(client, api, alice):
    turns = [{"guess": "crane", "colours": ["BBBBB"]}]
    for game, asked in (
        ("octordle", {"boards": 1, "hard": True, "turns": turns}),
        ("scrabble", {"rack": "cab", "ruleset": "wordfeud"}),
    ):
        api(alice).post("/api/v1/history/", {"game": game, "input": asked}, format="json")
    client.force_login(alice)
    assert (is_hard(client, "/wordle/"), is_hard(client, "/octordle/")) == (True, False)
    assert '"wordfeud" selected' in client.get("/scrabble/").text
    assert client.get("/games/import/").context["form"]["ruleset"].value() is None
    assert client.get("/scrabble/?rack=cab&ruleset=words-with-friends").context["solved"].best_score == 9
    assert '"words-with-friends" selected' in client.get("/scrabble/").text
