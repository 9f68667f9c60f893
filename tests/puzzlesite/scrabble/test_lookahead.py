import re

import pytest

from puzzlesite.scrabble.examples import ENDGAME, POSITION
from puzzlesite.scrabble.tables import set_table
from solver.lexicon import Entry
from solver.scrabble import Position, Ruleset, simulate
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import WORDS, built_in, cgp, nearly_over

SIMULATIONS, ENDGAMES, GLANCES = (f"/api/v1/scrabble/{n}/" for n in ("simulations", "endgames", "glances"))
BOARD, AHEAD = "/scrabble/board/", "/scrabble/board/ahead/"


@pytest.fixture
def result_of(api, alice, run_jobs):
    def run(path, **body):
        reply = api(alice).post(path, body)
        assert reply.status_code == 202, reply.text
        run_jobs()
        job = api(alice).get(reply["Location"]).json()
        assert (job["state"], job["progress"]) == ("succeeded", 1)
        return job["result"]

    return run


def test_a_simulation_job_gives_what_the_library_does(result_of):
    options = {"candidates": 3, "rollouts": 800, "plies": 1, "seed": 5, "plays": ["-"]}
    result = result_of(SIMULATIONS, cgp=POSITION, dictionary="english", **options)
    ranked = simulate(built_in().finding(english().sure), Position.from_cgp(POSITION), **options)
    names = ("notation", "score", "leave", "equity", "win_chance", "rollouts")
    assert [tuple(play[name] for name in names) for play in result["plays"]] == [
        (*(getattr(each.play, name) for name in names[:4]), each.win_chance, each.rollouts) for each in ranked
    ]
    assert result["rollouts"] == sum(each.rollouts for each in ranked)


def test_its_table_is_live_and_a_cancelled_job_keeps_it(api, alice, client, run_jobs):
    job = api(alice).post(SIMULATIONS, {"cgp": POSITION}).json()
    run_jobs(1)
    early = api(alice).get(f"/api/v1/jobs/{job['id']}/").json()
    assert (early["state"], len(early["result"]["plays"])) == ("running", 12)
    api(alice).post(f"/api/v1/jobs/{job['id']}/cancel/")
    client.force_login(alice)
    page = client.get(f"{AHEAD}{job['id']}/", headers={"HX-Request": "true"}).text
    assert "Stopped early" in page
    assert early["result"]["plays"][0]["notation"] in page


def test_an_endgame_job_ends_as_soon_as_all_is_proven(result_of, alice):
    result = result_of(ENDGAMES, cgp=ENDGAME, dictionary="english", seconds=300)
    assert (result["value"], result["proven"]) == (0, True)
    assert (result["line"], result["other_rack"]) == (["M11 PLINK", "10J JEHU", "K8 TYER"], "AEEHJTU")
    assert alice.jobs.get().parts_done < 10


@pytest.mark.parametrize(
    ("path", "body", "field", "cause"),
    [
        (ENDGAMES, {"cgp": POSITION}, "cgp", "The bag still has"),
        (ENDGAMES, {"cgp": ENDGAME, "seconds": 0}, "seconds", "more than 0"),
        (ENDGAMES, {"cgp": ENDGAME, "seconds": 301}, "seconds", "300"),
        (ENDGAMES, {"cgp": ENDGAME, "seconds": "nan"}, "seconds", ""),
        (ENDGAMES, {"cgp": ENDGAME, "plays": ["1A ZZZ"]}, "plays", "cannot be played"),
        (SIMULATIONS, {"cgp": cgp()}, "cgp", "Your rack is empty"),
        (SIMULATIONS, {"cgp": POSITION, "rollouts": 10**7}, "rollouts", "1000000"),
        (SIMULATIONS, {"cgp": POSITION, "rollouts": 2}, "rollouts", "each of the 12 plays"),
        (SIMULATIONS, {"cgp": POSITION, "other_rack": "ABCDEFGH"}, "other_rack", "the most is 7"),
        (SIMULATIONS, {"cgp": POSITION, "other_rack": "QQ"}, "cgp", "cannot hold those tiles"),
        (SIMULATIONS, {"cgp": POSITION, "dictionary": "plain"}, "dictionary", "no tile set"),
    ],
)
def test_what_cannot_be_searched_is_refused_before_any_job(
    api, alice, add_dictionary, path, body, field, cause
):
    add_dictionary("plain", ["abcdefghijklmnopqrstuvwxyz"], "other")
    reply = api(alice).post(path, body)
    error = reply.json()["errors"][0]
    assert (reply.status_code, error["attr"], alice.jobs.count()) == (400, field, 0)
    assert cause in error["detail"]


@pytest.mark.parametrize(("position", "method"), [(POSITION, "turns"), (ENDGAME, "endgame")])
def test_a_guest_gets_whichever_search_fits_within_the_request(api, client, position, method):
    found = api().post(GLANCES, {"cgp": position, "notation": "-"}).json()
    assert (found["method"], found["plays"][-1]["notation"]) == (method, "-")
    page = client.get(BOARD, {"cgp": position, "dictionary": "english", "ahead": 1}).text
    assert "half a second" in page
    assert ("This is an estimate" if method == "turns" else "You win by 6.") in page


def test_with_one_tile_in_the_bag_the_page_says_how_many_plays_were_tried(
    client, alice, run_jobs, add_dictionary
):
    add_dictionary("small", WORDS)
    asked = {"cgp": nearly_over(Ruleset.named().tiles, "SIUUVVW", "QWUUAEEO").to_cgp(), "dictionary": "small"}
    asked |= {"own_score": 300, "other_score": 300}
    client.force_login(alice)
    client.post(AHEAD, asked | {"rack": "SIUUVVW"})
    run_jobs()
    assert "We tried every play, and passing" in client.get(BOARD, asked).text
    job = alice.jobs.get()
    alice.jobs.update(result=job.result | {"screened": 1})
    assert f"We have tried 1 of your {job.result['play_count']} possible" in client.get(BOARD, asked).text
    for proven in (True, False):
        alice.jobs.update(result=job.result | {"plays": [job.result["plays"][0] | {"proven": proven}]})
        assert ("Not proven" in client.get(BOARD, asked).text) != proven
    alice.jobs.update(revision=1)
    assert "We have tried" not in client.get(BOARD, asked).text


def test_with_a_few_tiles_in_the_bag_the_draws_are_listed_by_how_they_end(api, client, add_dictionary):
    add_dictionary("small", WORDS)
    where = nearly_over(Ruleset.named().tiles, "STIUVVW", "QWUUAEEOS")
    asked = {"cgp": where.to_cgp(), "dictionary": "small", "own_score": 300, "other_score": 300}
    found = api().post(GLANCES, asked).json()
    draws = found["plays"][0]["draws"]
    assert (found["method"], set(draws)) == (
        "draws",
        {"win", "tie", "lose", "mixed", "shares", "proven", "untried"},
    )
    page = client.get(BOARD, asked | {"ahead": 1}).text
    assert page.count("draw by draw") == len(found["plays"])


LAST_MOVE = cgp({8: "5HOUSED4", 9: "6W8"}, "AEGILNT/", "28/5 0 lm G8.(O)W;")


def test_the_last_move_says_which_tiles_are_likely(api, client, result_of):
    for found in (
        result_of(SIMULATIONS, cgp=LAST_MOVE, rollouts=24),
        api().post(GLANCES, {"cgp": LAST_MOVE}).json(),
    ):
        assert (found["inference"]["last_move"], found["inference"]["kept"]) == ("G8 OW", 6)
    page = " ".join(client.get(BOARD, {"cgp": LAST_MOVE, "ahead": 1}).text.split())
    assert "last play, at G8, kept 6 tiles. Going by that move, they are more likely" in page


def test_a_last_move_that_does_not_fit_is_named_and_left_out(api, client):
    asked = {"cgp": LAST_MOVE.replace("G8.(O)W", "<b>")}
    found = api().post(GLANCES, asked).json()
    assert (found["inference"], found["warnings"]) == (
        None,
        ["The last move, “<b>”, does not fit this board, so we have not used it."],
    )
    assert "The last move, “&lt;b&gt;”, does not fit" in client.get(BOARD, asked | {"ahead": 1}).text


def test_the_last_move_is_kept_until_the_board_is_changed(alice):
    board = Position.from_cgp(LAST_MOVE).board
    assert set_table(alice, LAST_MOVE, tiles=board).position.operations == {"lm": "G8.(O)W"}
    assert set_table(alice, LAST_MOVE, tiles=("A", *board[1:])).position.operations == {}


def test_the_pages_search_is_made_once_takes_the_last_ones_place_and_is_there_on_return(client, alice, bob):
    client.force_login(alice)
    for position in (POSITION, ENDGAME, ENDGAME):
        client.post(AHEAD, {"cgp": position, "rack": Position.from_cgp(position).to_cgp().split()[1][:7]})
    endgame, simulation = alice.jobs.all()
    assert (endgame.kind, endgame.state, simulation.state) == ("scrabble-endgame", "queued", "cancelled")
    assert str(endgame.pk) in client.get(BOARD, {"cgp": ENDGAME}).text
    assert str(endgame.pk) not in client.get(BOARD, {"cgp": ENDGAME.replace("376", "300")}).text
    client.force_login(bob)
    assert str(endgame.pk) not in client.get(BOARD, {"cgp": ENDGAME}).text


def test_a_play_that_may_offend_keeps_its_place_but_is_not_spelled(client, add_dictionary):
    add_dictionary("small", [Entry(word, offensive=word == "scat") for word in WORDS])
    position = nearly_over(Ruleset.named().tiles, "S", "Q").to_cgp()
    page = client.get(BOARD, {"cgp": position, "dictionary": "small", "ahead": 1}).text
    shown = re.sub("<[^>]+>", "", page.partition('id="ahead"')[2].partition("</details>")[0])
    assert "Hidden: may offend" in shown
    assert ("CATS" in shown, "SCAT" in shown) == (True, False)


def without_scores(position):
    return re.sub(r"\d+/\d+ 0$", "0/0 0", position)


@pytest.mark.parametrize("known", [True, False])
def test_every_search_says_whether_it_assumed_level_scores(api, result_of, known):
    middle, end = (each if known else without_scores(each) for each in (POSITION, ENDGAME))
    simulation = result_of(SIMULATIONS, cgp=middle, rollouts=24)
    endgame = result_of(ENDGAMES, cgp=end, dictionary="english")
    for result in (simulation, endgame, api().post(GLANCES, {"cgp": end}).json()):
        assert result["scores_known"] == known
        assert ("level scores were assumed" in " ".join(result["warnings"])) != known
    assert 0 < simulation["plays"][0]["win_chance"] < 1


def test_an_endgames_values_do_not_depend_on_knowing_the_scores(result_of):
    known, unknown = (
        [play["value"] for play in result_of(ENDGAMES, cgp=each, dictionary="english")["plays"]]
        for each in (ENDGAME, without_scores(ENDGAME))
    )
    assert known == unknown


def test_without_scores_the_page_ranks_by_spread_and_names_no_winner(db, client):
    middle, end = (
        client.get(BOARD, {"cgp": without_scores(each), "dictionary": "english", "ahead": 1})
        for each in (POSITION, ENDGAME)
    )
    spreads = [play["spread"] for play in middle.context["page"].ahead.plays]
    assert spreads == sorted(spreads, reverse=True)
    assert "Enter both scores" in middle.text
    assert "chance of winning is" not in middle.text
    assert ">Wins<" not in middle.text
    assert "From here, you both score the same." in end.text
    assert "It is a draw" not in end.text


def test_a_job_on_the_opponents_turn_is_told_from_the_players_side(client, alice, run_jobs):
    client.force_login(alice)
    client.post(AHEAD, {"cgp": ENDGAME, "dictionary": "english", "their_turn": "on"})
    run_jobs()
    assert "You lose by 6." in client.get(alice.jobs.get().get_absolute_url()).text
