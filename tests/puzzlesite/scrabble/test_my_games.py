import re

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext

from puzzlesite.history import services as history
from puzzlesite.scrabble.examples import POSITION, RECORD
from puzzlesite.scrabble.games import views
from puzzlesite.scrabble.games.services import keeping, matches, records, saving, starting, stored
from puzzlesite.scrabble.models import Seat
from solver.scrabble import RULESETS, Ruleset

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


def kept(user, *turns, **ending):
    view = keeping.start(user, ["Gran"])
    for turn in turns:
        view = keeping.enter(view, turn)
    return keeping.amend(view, **ending)


def drawn(tags, **context):
    return Template("{% load games %}" + tags).render(Context(context))


def squares_of(layer, svg):
    [outline] = re.findall(f'class="{layer}" d="([^"]+)"', svg)
    return [15 * int(row) + int(column) for column, row in re.findall(r"M(\d+) (\d+)", outline)]


@pytest.mark.parametrize(
    ("turns", "ending", "outcome"),
    [
        (["8G CAT", "8G CATS"], {}, "Your turn, 10–6"),
        (["8G CAT"], {}, "Their turn, 10–0"),
        (["8G CAT"], {"finished": True, "counting": "none"}, "Won 10–0"),
        (["-", "8G CAT"], {"finished": True, "counting": "none"}, "Lost 0–10"),
        ([], {"finished": True, "counting": "none"}, "Drew 0–0"),
        (["8G CAT"], {"finished": True}, "Finished at 10–0"),
        (["(time)"], {}, "Your turn, −10 / 0"),
    ],
)
def test_history_says_how_a_game_stands_with_no_query(
    alice, django_assert_num_queries, turns, ending, outcome
):
    kept(alice, *turns, **ending)
    entry = history.entries(alice).get()
    with django_assert_num_queries(0):
        assert entry.outcome == outcome


def test_scores_that_are_not_known_are_left_out(alice):
    entry, _is_new = saving.save_game(alice, "Dad", cgp=f"{CAT} AEINRST/ 0/0 0")
    assert entry.outcome == "Your turn"


def test_every_kind_is_listed_with_your_turn_first_and_the_finished_last(client, alice, bob):
    saving.save_game(alice, "Dad", cgp=POSITION)
    kept(alice, "8G CAT")
    keeping.bring_in(alice, text=RECORD, name="Club night")
    matches.resign(starting.start(alice, 3))
    kept(bob)
    client.force_login(alice)
    listed = client.get("/api/v1/games/").json()["results"]
    assert [each["name"] for each in listed] == ["Club night", "Dad", "With Gran", "Level 3, Keen"]
    assert [listed[2]["outcome"], listed[3]["outcome"]] == ["Gran's turn, 10–0", "Resigned at 0–0"]
    page = client.get("/games/").text
    assert re.findall(r'href="(/scrabble/games/\d+/)"', page) == [each["url"] for each in listed]


def test_the_list_is_paged_and_more_games_take_no_more_queries(client, alice, monkeypatch):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert {client.get(path).status_code for path in ("/games/", "/api/v1/games/")} == {200}
        return len(made)

    client.force_login(alice)
    kept(alice)
    queries()
    for_one = queries()
    for _more in range(2):
        starting.start(alice)
        kept(alice)
    assert queries() == for_one
    monkeypatch.setattr(views, "GAMES_LISTED", 3)
    assert client.get("/games/?page=2").text.count('class="small-board"') == 2


def test_the_front_page_gets_the_three_latest_unfinished_games(alice):
    assert not drawn("{% unfinished_games visitor %}", visitor=AnonymousUser()).strip()
    kept(alice, finished=True)
    assert not drawn("{% unfinished_games visitor %}", visitor=alice).strip()
    first, _second, third, fourth = (kept(alice) for _game in range(4))
    keeping.enter(keeping.enter(first, "8G CAT"), "-")
    rows = drawn("{% unfinished_games visitor %}", visitor=alice)
    assert re.findall(r"/scrabble/games/\d+/", rows) == [
        each.get_absolute_url() for each in (first, fourth, third)
    ]
    assert squares_of("covered", rows) == [111, 112, 113]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_small_board_has_its_own_games_premium_squares(ruleset):
    svg, premiums = drawn("{% small_board ruleset %}", ruleset=ruleset), Ruleset.named(ruleset).premiums
    assert squares_of("triple-word", svg) == [square for square in range(225) if premiums[square] == "T"]


def test_the_computer_of_an_earlier_release_goes_by_its_level(api, alice, run_jobs):
    pk = matches.resign(matches.move(starting.start(alice, 2), "-")).row.pk
    Seat.objects.filter(level=2).update(name="Computer 2")
    review = api(alice).post(f"/api/v1/scrabble/matches/{pk}/review/")
    run_jobs()
    replies = [api(alice).get(path).text for path in (review["Location"], "/api/v1/history/export/")]
    for text in (*replies, records.gcg_of(stored.own(alice, pk))):
        assert "Casual" in text
        assert "Computer" not in text


def test_deleting_twice_is_harmless_and_a_stale_tab_says_what_became_of_the_game(client, alice):
    address = kept(alice).get_absolute_url()
    client.force_login(alice)
    assert [client.post(f"{address}delete/").url for _tap in range(2)] == ["/games/", "/games/"]
    assert not alice.entries.exists()
    tapped = client.post(address, {"do": "pass"}, headers={"HX-Request": "true"})
    for reply in (client.get(address), tapped, client.get(f"/api/v1{address}score/?notation=8G+CAT")):
        assert (reply.status_code, "This game has been deleted" in reply.text) == (404, True)


def test_the_settings_say_what_is_in_force(client, alice):
    client.force_login(alice)
    client.post("/games/table/", {"ruleset": "wordfeud"})
    assert client.get("/games/table/").context["form"].in_force == "Wordfeud · English for games"
    assert client.get("/games/import/").context["form"].in_force == "As the record says"


def test_a_new_game_takes_the_rules_of_the_last_of_its_kind_and_not_the_helpers(client, alice):
    def offered():
        return [
            client.get(path).context["form"]["ruleset"].value()
            for path in ("/scrabble/play/", "/games/table/")
        ]

    client.force_login(alice)
    client.get("/wordfeud/", {"cgp": CAT, "ruleset": "wordfeud"})
    saving.save_game(alice, name="Dad", cgp=CAT, ruleset="wordfeud")
    assert offered() == ["scrabble", "scrabble"]
    client.post("/scrabble/play/", {"ruleset": "crossplay"})
    assert offered() == ["crossplay", "scrabble"]
    client.post("/games/table/", {"ruleset": "wordfeud"})
    assert offered() == ["crossplay", "wordfeud"]
