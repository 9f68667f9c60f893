"""Clocks and challenges in a game that the site deals."""

from types import SimpleNamespace

import pytest

from puzzlesite.scrabble.games.services import matches, uptime
from puzzlesite.scrabble.models import Uptime
from tests.puzzlesite.scrabble.tables import refusal, seat, signed_in

pytestmark = pytest.mark.django_db
RACKS = ("ACTVVWW", "DEEGORS")
DAY = 24 * 60 * 60


class Wall:
    def __init__(self):
        self.time = 1000.0

    def passes(self, seconds):
        """With the site up, so that each second has had its beat."""
        self.time += seconds
        Uptime.objects.update(seen_at=self.time)


@pytest.fixture
def wall(monkeypatch):
    wall = Wall()
    monkeypatch.setattr(uptime, "time", SimpleNamespace(time=lambda: wall.time))
    return wall


@pytest.fixture
def sit(alice, bob, wall):
    return lambda **terms: seat(signed_in(alice), signed_in(bob), racks=RACKS, **terms)


def kinds(game):
    return [(turn["seat"], turn["kind"], turn["score"]) for turn in game["turns"]]


def test_overtime_is_paid_for_at_the_end_and_can_turn_the_result(sit, wall):
    host, other = sit(clock={"minutes": 1})
    wall.passes(121)
    assert host.game["clocks"] == [-61, 60]
    host.move("8H CAT")
    wall.passes(60)
    assert (other.game["clocks"], other.game["scores"]) == ([-61, 0], [10, 0])
    for sitter in (other, host) * 3:
        game = sitter.move("-").json()
    assert (kinds(game)[-1], len(game["turns"]), game["winner"]) == ((0, "time", -20), 8, 1)
    wall.passes(DAY)
    assert host.game["clocks"] == [-61, 0]


@pytest.mark.parametrize(("clock", "limit"), [({"minutes": 5}, 15 * 60), ({"days": 2}, 2 * DAY)])
@pytest.mark.parametrize("is_watched", [True, False])
def test_a_move_after_time_has_run_out_is_refused(sit, wall, clock, limit, is_watched):
    host, other = sit(clock=clock)
    host.move("8H CAT")
    wall.passes(limit - 1)
    matches.end_overdue()
    seen = other.game
    assert not seen["finished"]
    wall.passes(1)
    if is_watched:
        matches.end_overdue()
    late = other.post("moves", notation="-", revision=seen["revision"])
    assert refusal(late) == "bob has run out of time, so the game is over."
    game = other.game
    assert (game["lost_on_time"], game["winner"], kinds(game)) == (True, 0, kinds(seen))
    assert other.client.get("/api/v1/games/").json()["results"][0]["outcome"] == "Lost on time at 0–10"


def test_each_move_has_its_days_afresh(sit, wall):
    host, other = sit(clock={"days": 1})
    for sitter in (host, other, host):
        wall.passes(DAY - 1)
        assert sitter.move("-").json()["clocks"] == [DAY, DAY]


def test_the_time_that_the_site_is_down_costs_nobody(sit, wall):
    host, _other = sit(clock={"minutes": 1})
    uptime.beat()
    wall.passes(10)
    wall.time += DAY
    matches.end_overdue()
    assert host.game["clocks"] == [50, 60]
    for _process in range(2):
        uptime.beat()
    wall.time += 1
    uptime.beat()
    assert (host.game["clocks"], host.game["finished"]) == ([49, 60], False)


def test_nor_does_a_stop_before_the_first_beat_of_the_first_timed_game(sit, wall):
    uptime.beat()
    wall.time += DAY
    host, _other = sit(clock={"minutes": 1})
    wall.time += DAY
    uptime.beat()
    assert host.game["clocks"] == [60, 60]


def test_the_computer_is_not_timed_and_challenges_a_phony(alice, wall):
    (host,) = seat(signed_in(alice), level=1, racks=RACKS, clock={"minutes": 1}, challenges="double")
    wall.passes(5)
    game = host.move("8H WAV").json()
    assert [kind for _seat, kind, _score in kinds(game)] == ["play", "withdrawal", "play"]
    assert (game["clocks"], game["scores"][0], game["cgp"].split()[1]) == ([55, 60], 0, "ACTVVWW/")
    after = kinds(host.post("challenge").json())[3:]
    assert [turn[:2] for turn in after[:2]] == [(1, "challenge"), (0, "pass")]
    assert after[2][0] == 1


@pytest.mark.parametrize("rule", ["single", "double", "five-point"])
def test_a_phony_comes_off_and_its_player_gets_their_rack_back(sit, rule):
    host, other = sit(challenges=rule)
    assert host.client.get(f"{host.path}score/?notation=8H WAV").json()["unknown_words"] is None
    host.move("8H WAV")
    assert refusal(host.post("challenge")) == "It is the turn of bob."
    game = other.post("challenge").json()
    assert (game["scores"], game["mover"], game["bag"], game["can_challenge"]) == ([0, 0], 1, 86, False)
    assert host.game["cgp"].split()[:2] == ["/".join(["15"] * 15), "ACTVVWW/"]
    assert "no play to challenge" in refusal(other.post("challenge"))


@pytest.mark.parametrize(
    ("rule", "score", "mover"), [("single", 10, 1), ("double", 10, 0), ("five-point", 15, 1)]
)
def test_a_wrong_challenge_costs_what_its_rule_says_and_only_once(sit, rule, score, mover):
    host, other = sit(challenges=rule)
    host.move("8H CAT")
    game = other.post("challenge").json()
    assert (game["scores"], game["mover"]) == ([score, 0], mover)
    assert other.post("challenge").status_code == 400
    assert other.game == game


def test_there_is_no_challenge_by_default_or_after_the_next_move(sit):
    host, other = sit()
    host.move("8H CAT")
    assert "has no challenges" in refusal(other.post("challenge"))
    host, other = sit(challenges="single")
    host.move("8H WAV")
    other.move("-")
    assert "no play to challenge" in refusal(host.post("challenge"))
