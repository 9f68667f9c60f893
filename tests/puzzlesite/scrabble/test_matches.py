import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlesite.core.errors import StaleError
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.games.services import matches as services
from puzzlesite.scrabble.games.services import records, starting, stored
from puzzlesite.scrabble.models import Game as Row
from solver.scrabble import RULESETS, Game

MATCHES = "/api/v1/scrabble/matches/"


class Match:
    def __init__(self, client, **asked):
        reply = client.post(MATCHES, asked)
        assert reply.status_code == 201, reply.text
        self.client, self.game = client, reply.json()
        self.path = f"{MATCHES}{self.game['id']}/"

    def get(self, end=""):
        return self.client.get(self.path + end)

    def post(self, end, **asked):
        return self.client.post(f"{self.path}{end}/", asked)

    def move(self, notation=None):
        asked = {"cgp": self.game["cgp"], "ruleset": self.game["ruleset"], "limit": 1}
        plays = [] if notation else self.client.post("/api/v1/scrabble/plays/", asked).json()["plays"]
        notation = notation or (plays[0]["notation"] if plays else "-")
        self.game = self.post("moves", turn=len(self.game["turns"]), notation=notation).json()
        return self.game

    def hold(self, own, computers):
        row = Row.objects.get(pk=self.game["id"])
        row.state["racks"] = [own, computers]
        row.save()
        self.game = self.get().json()
        return self


@pytest.fixture
def start(api, alice):
    return lambda **asked: Match(api(alice), **asked)


@pytest.fixture(autouse=True)
def _think_briefly(monkeypatch):
    monkeypatch.setattr(services, "THINKING_SECONDS", 0.02)


@pytest.mark.slow
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    level=st.integers(1, 4), ruleset=st.sampled_from(list(RULESETS)), random=st.randoms(use_true_random=True)
)
def test_whole_games_keep_their_tiles_add_up_and_read_back(alice, monkeypatch, level, ruleset, random):
    monkeypatch.setattr(services, "luck", lambda: np.random.default_rng(random.getrandbits(32)))
    view, idleness = starting.start(alice, level, ruleset=ruleset), random.choice([0, 0.2, 0.8])
    tiles, finder = view.engine.rules.tiles, view.engine.finder
    while not view.game.is_over:
        plays = finder.plays(view.position)
        swap = random.sample(view.position.rack, random.randint(0, plays.turn.most_exchanged))
        idle = not plays or random.random() < idleness
        view = services.move(view, f"-{''.join(swap)}" if idle else random.choice(plays[:30]).notation)

        game = view.game
        held = Counter(tile for rack in game.racks for tile in rack)
        seen = held + Counter(tiles.as_held(tile) for tile in game.standing.board if tile)
        assert seen <= tiles.counts
        assert seen.total() + game.bag == tiles.counts.total()
        assert held.total() == 14 or not game.bag
    for before, turn in zip(game.positions(), game.entered, strict=True):
        assert finder.read_play(before, turn.notation).score == turn.score
    assert game.totals == tuple(
        sum(turn.score for turn in game.turns if turn.seat == seat) for seat in (0, 1)
    )
    assert Game.from_gcg(records.gcg_of(view)) == game


def test_a_new_match_is_the_players_view_and_their_turn(start):
    game = start(level=3, ruleset="wordfeud").game
    _rows, racks, scores, _zeros = game["cgp"].split()
    assert (len(racks), racks[-1], scores) == (8, "/", "0/0")
    assert (game["bag"], game["turns"], game["thinking"], game["finished"]) == (90, [], False, False)


def test_a_move_is_answered_and_sent_again_changes_nothing(start):
    match = start(level=1).hold("ACTVVWW", "EINORST")
    game = match.move("8G CAT")
    assert [turn["seat"] for turn in game["turns"]] == [0, 1]
    assert (game["turns"][0]["notation"], game["turns"][0]["score"]) == ("8G CAT", 10)
    for turn, notation in [(0, "8G CAT"), (0, "-"), (1, "-"), (7, "nonsense")]:
        assert match.post("moves", turn=turn, notation=notation).json() == game


def test_of_two_tabs_that_both_read_the_game_only_one_moves(alice):
    one = starting.start(alice, 1)
    other = stored.own(alice, one.entry.pk)
    first, swap = services.move(one, "-", turn=0), f"-{other.position.rack[0]}"
    assert services.move(other, swap, turn=0).game == first.game
    with pytest.raises(StaleError):
        services.move(other, swap, other.row.revision)
    assert stored.own(alice, one.entry.pk).game == first.game


@pytest.mark.parametrize("end", ["moves", "hints", "hurry", "resign"])
def test_a_stale_revision_is_a_conflict(start, end):
    match = start()
    seen, now = match.game["revision"], match.move("-")
    assert (match.post(end, notation="-", revision=seen).status_code, match.get().json()) == (409, now)


def test_a_resigned_game_is_imported_as_resigned(start):
    match = start()
    match.move()
    match.post("resign")
    again = match.client.post("/api/v1/scrabble/games/imports/", {"text": match.get("export/").text}).json()
    assert (again["finished"], again["resigned"], again["winner"]) == (True, True, 1)


@pytest.mark.parametrize(
    ("notation", "reason"),
    [("8G TAC", "TAC is not in"), ("8G DOG", "no D"), ("1A CAT", "centre"), ("-Q", "no Q"), ("--", "“-”")],
)
def test_an_illegal_move_is_refused_at_no_cost(start, add_dictionary, notation, reason):
    add_dictionary("pets", ["cat", "dog"])
    match = start(dictionary="pets").hold("ACTVVWW", "EINORST")
    refused = match.post("moves", turn=0, notation=notation)
    assert (refused.status_code, match.get().json()) == (400, match.game)
    assert reason in refused.json()["errors"][0]["detail"]


def test_nothing_that_the_player_can_read_depends_on_the_computers_tiles(start, alice, client):
    match = start(level=4).hold("ACTVVWW", "IIIUUUQ")
    match.move("-")
    client.force_login(alice)
    state = Row.objects.get().state

    def everything(rack, swapped):
        turns = [state["turns"][0], state["turns"][1] | {"rack": rack, "action": f"-{swapped}"}]
        Row.objects.update(state=state | {"racks": [state["racks"][0], rack], "turns": turns})
        paths = [match.path, f"{match.path}export/", MATCHES, "/api/v1/history/", "/api/v1/history/export/"]
        page = re.sub('"csrfmiddlewaretoken" value="[^"]+"', "", client.get(match.game["url"]).text)
        return [match.client.get(path).text for path in paths], page[
            page.index("<main") : page.index("</main")
        ]

    assert everything("IIIQUUU", "QUU") == everything("BBGGJKZ", "BGJ")
    assert match.get().json()["turns"][1]["notation"] == "-3"
    assert match.post("review").status_code == 400
    match.post("resign")
    assert "BBGGJKZ -BGJ" in match.get("export/").text


def test_the_top_level_replies_by_a_job_that_is_not_the_players(start, run_jobs, alice):
    match = start(level=5)
    waiting = match.move()
    assert (waiting["thinking"], len(waiting["turns"]), alice.jobs.count()) == (True, 1, 0)
    assert match.move("-") == waiting
    run_jobs()
    game = match.get().json()
    assert (game["thinking"], len(game["turns"]), Job.objects.get().result) == (False, 2, {})


@pytest.mark.parametrize("end", ["hurry", "resign"])
def test_a_job_that_comes_late_does_nothing(start, run_jobs, end):
    match = start(level=5)
    match.move()
    game = match.post(end).json()
    run_jobs()
    assert (game["thinking"], match.get().json(), Job.objects.get().state) == (False, game, "succeeded")


def test_a_job_outlives_its_deleted_game(start, run_jobs, alice):
    start(level=5).move()
    alice.entries.all().delete()
    run_jobs()
    assert Job.objects.get().state == "succeeded"


def test_one_player_cannot_fill_the_queue(start):
    assert [start(level=5).move()["thinking"] for _game in range(3)] == [True, True, False]


def test_a_hint_is_the_best_play_and_marks_its_turn_once(start, alice):
    match = start().hold("AEINRST", "EINORST")
    hints = [match.post("hints").json()["play"] for _tap in range(2)]
    assert (hints[0]["bingo"], hints[1]) == (True, hints[0])
    assert (match.move(hints[0]["notation"])["hints"], alice.entries.get().hinted) == ([0], True)
    assert match.post("hints", turn=0).json() == {"play": None}


def test_a_finished_game_has_a_result_and_takes_no_more(start, alice):
    match = start(level=1)
    while not match.game["finished"]:
        match.move()
    scores = match.game["scores"]
    assert match.game["winner"] == (None if scores[0] == scores[1] else scores.index(max(scores)))
    assert (alice.entries.get().score, alice.entries.get().done_on) == (scores[0], alice.today())
    assert alice.entries.get().data["cgp"] == match.game["cgp"]
    assert match.move("-")["errors"][0]["detail"] == "The game is over."
    [series] = match.client.get("/api/v1/history/stats/").json()["results"]
    assert series["mode"] == "level 1"


def test_resigning_loses_and_the_review_drills_the_players_own_missed_bingos(start, run_jobs, alice):
    match = start(level=1).hold("AEINRST", "EILNOST")
    match.move("8G RAIN")
    assert [match.post("resign").json()["winner"] for _tap in range(2)] == [1, 1]
    assert match.post("review").status_code == 202
    run_jobs()
    assert [sorted(missed.word) for missed in alice.missed_words.all()] == [sorted("aeinrst")]


def test_another_user_finds_nothing(start, api, bob):
    path = start().path
    reads = [api(bob).get(path + end) for end in ("", "export/", "score/?notation=8G+CAT")]
    writes = [api(bob).post(f"{path}{end}/", {"turn": 0, "notation": "-"}) for end in ("moves", "resign")]
    assert {reply.status_code for reply in reads + writes} == {404}
    assert api(bob).get(MATCHES).json()["count"] == 0


def test_a_match_is_not_a_kept_game(start, client, alice):
    match = start()
    client.force_login(alice)
    assert match.client.get(f"/api/v1/scrabble/games/{match.game['id']}/").status_code == 404
    assert client.get(f"{match.game['url']}board/").status_code == 404
    assert client.post(match.game["url"], {"do": "take-back", "turn": 0}).status_code == 400


@pytest.mark.parametrize(
    ("asked", "reason"), [({"level": 6}, "from 1 to 5"), ({"dictionary": "odd"}, "no tile set")]
)
def test_a_match_that_cannot_be_played_is_refused(api, alice, add_dictionary, asked, reason):
    add_dictionary("odd", ["cat"], "other")
    assert reason in api(alice).post(MATCHES, asked).json()["errors"][0]["detail"]


def test_tiles_of_several_letters_are_played_and_exported(start, add_dictionary, alice):
    add_dictionary("es", ["churro", "churros", "os"], "spanish")
    match = start(dictionary="es", level=4).hold("[CH]AEO[RR]UV", "BBCDDSV")
    game = match.move("G8:CH H8:U I8:RR J8:O")
    assert [turn["notation"] for turn in game["turns"]] == ["8G [CH]U[RR]O", "8G [CH]U[RR]OS"]
    again = match.client.post("/api/v1/scrabble/games/imports/", {"text": match.get("export/").text}).json()
    assert (again["dictionary"], again["cgp"]) == ("es", game["cgp"])
