"""A game whose players are at different web servers, which share only PostgreSQL and Redis."""

import time
from contextlib import ExitStack

import pytest

from puzzlesite.scrabble.games.services.uptime import LONGEST_GAP
from tests.events import Listener
from tests.matches import MATCHES, best_in, kinds_in, outage, phony_in, rack_in, result_of
from tests.servers import Redis

TERMS = {"seats": ["open"], "clock": {"minutes": 25}, "challenges": "five-point"}


@pytest.fixture(scope="module")
def servers(site_on, postgres):
    redis, database = Redis(), postgres.new_database()
    shared = {"REDIS_URL": redis.url, "SECRET_KEY": "one key for both of the servers " * 2}
    limits = {"PUZZLESITE_RATE_LIMITS": "on", "PUZZLESITE_REQUEST_RATE": "100000/minute"}
    with ExitStack() as stack:
        stack.callback(redis.stop)
        one, two = (stack.enter_context(site_on(database, workers=0, **shared, **limits)) for _each in "12")
        two.numbers = one.numbers
        yield one, two


class Player:
    """Acts on the game as it was last fetched, and fetches it only when the other's move is told of."""

    def __init__(self, server, owner, game):
        self.server, self.owner, self.game = server, owner, game
        self.path, self.heard = f"{MATCHES}{game['id']}/", None
        self.events = f"{self.path}events/"
        self.listen()

    def listen(self):
        self.hang_up()
        self.heard = Listener(self.server.port, self)
        assert next(self.heard) >= self.game["revision"]

    def hang_up(self):
        if self.heard:
            self.heard.__exit__()

    def look(self):
        self.game = self.owner.get(self.path).json()
        return self.game

    def hears_of(self, revision):
        assert revision in self.heard
        assert self.look()["revision"] == revision

    def send(self, end, other, **asked):
        reply = self.owner.post(f"{self.path}{end}/", json={"revision": self.game["revision"], **asked})
        assert reply.ok, reply.text
        self.game = reply.json()
        other.hears_of(self.game["revision"])


@pytest.fixture
def players(servers):
    """In the order of play."""
    alice, bob = (server.user() for server in servers)
    host = Player(servers[0], alice, alice.post(MATCHES, json=TERMS).json())
    joined = bob.post(f"{MATCHES}join/", json={"invitation": host.game["invitation"]}).json()
    host.hears_of(joined["revision"])
    both = [host, Player(servers[1], bob, joined)]
    yield both[joined["mover"]], both[1 - joined["mover"]]
    for player in both:
        player.hang_up()


def test_a_whole_timed_game_with_challenges_is_played_through_a_restart_of_both(servers, players):
    def in_turn():
        return players if first.game["mover"] == first.game["seat"] else players[::-1]

    def play_best():
        mover, other = in_turn()
        mover.send("moves", other, notation=best_in(mover.game, mover.owner))

    first, second = players
    rack = rack_in(first.game)
    first.send("moves", second, notation=phony_in(first.game))
    second.send("challenge", first)
    assert rack_in(first.game) == rack
    play_best()
    first.send("challenge", second)
    assert kinds_in(first.game) == ["play", "withdrawal", "play", "challenge"]
    assert first.game["turns"][-1]["score"] == 5

    with outage(first.look, *servers):
        for player in players:
            assert all(revision <= player.game["revision"] for revision in player.heard)
    for player in players:
        player.listen()

    while not first.game["awaits_acceptance"]:
        play_best()
    mover, other = in_turn()
    mover.send("moves", other, notation="-")
    assert first.game["finished"]
    assert result_of(first.game) == result_of(second.game)
    assert first.game["scores"][first.game["winner"]] == max(first.game["scores"])


def test_the_clock_runs_on_while_only_one_server_is_down(players):
    mover, other = players
    seat = mover.game["seat"]
    mover.server.stop()
    before, began = other.look()["clocks"][seat], time.time()
    time.sleep(2 * LONGEST_GAP)
    waited = time.time() - began
    # It could lose a gap if the machine stalled. Had it stopped, it would have lost all.
    assert before - other.look()["clocks"][seat] > waited - LONGEST_GAP - 1
    mover.server.start()
    mover.listen()
    mover.send("moves", other, notation="-")
    assert before - mover.game["clocks"][seat] > waited - LONGEST_GAP - 1
