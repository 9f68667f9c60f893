"""Games between people, at a running site."""

import time
from contextlib import contextmanager

from puzzlesite.scrabble.games.services.uptime import LONGEST_GAP

MATCHES = "/api/v1/scrabble/matches/"
ROUNDING = 0.02


def rack_in(game):
    return game["cgp"].split()[1].partition("/")[0]


def phony_in(game):
    """An opening play that is no word, in the tests' repeatable bags."""
    return f"8H {''.join(sorted(rack_in(game).replace('?', ''), reverse=True)[:4])}"


def best_in(game, user):
    """As the helper tells that user."""
    plays = user.post("scrabble/plays/", json={"cgp": game["cgp"], "limit": 1}).json()["plays"]
    return plays[0]["notation"] if plays else "-"


def kinds_in(game):
    return [turn["kind"] for turn in game["turns"]]


def result_of(game):
    """All that both players must agree on."""
    return {
        key: game[key] for key in ("finished", "revision", "scores", "winner", "turns", "end_count", "clocks")
    }


@contextmanager
def outage(look, *sites):
    """Stops the sites and then starts them, which must cost the mover nothing. `look` gives the game."""
    began, before = time.time(), look()
    for site in sites:
        site.stop()
    stopped = time.time()
    try:
        yield
        time.sleep(max(0, stopped + LONGEST_GAP - time.time()))
    finally:
        down = time.time() - stopped
        for site in sites:
            site.start()
    after, mover = look(), before["mover"]
    paid = before["clocks"][mover] - after["clocks"][mover]
    assert -LONGEST_GAP <= paid <= time.time() - began - down + ROUNDING
