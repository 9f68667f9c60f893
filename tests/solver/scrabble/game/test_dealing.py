"""The end of a dealt game that has challenges or a clock."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.scrabble import Game, Review
from solver.scrabble.game import Kind, dealing
from solver.scrabble.game.clock import Clock
from solver.scrabble.game.turn import Challenges
from tests.solver.scrabble.boards import built_in
from tests.solver.scrabble.game.games import NAMES, played_out, read_back

RANDOM = np.random.default_rng(0)


@cache
def whole(ruleset):
    return played_out(1, ruleset)


def gone_out(challenges, ruleset="scrabble"):
    """The same game as `whole`, whose last play has just been made under this rule."""
    last = whole(ruleset).entered[-1]
    game = replace(whole(ruleset).replayed(whole(ruleset).entered[:-1]), challenges=challenges)
    game.hold(last.seat, last.rack)
    dealing.move(game, built_in(ruleset), last.notation, RANDOM)
    return game


@pytest.mark.parametrize("ruleset", ["scrabble", "crossplay"])
def test_the_last_play_ends_the_game_only_once_it_is_accepted(ruleset):
    game = gone_out(Challenges.SINGLE, ruleset)
    assert (game.is_over, game.count, game.winner) == (False, [], None)
    assert Game.from_json(game.to_json(), game.rules, NAMES) == game
    with pytest.raises(PuzzleError, match="Pass to accept it"):
        dealing.move(game, built_in(ruleset), "-A", RANDOM)
    dealing.move(game, built_in(ruleset), "-", RANDOM)
    assert (game.is_over, game.turns) == (True, whole(ruleset).turns)


@pytest.mark.parametrize(("rule", "bonus"), [(Challenges.DOUBLE, 0), (Challenges.FIVE_POINT, 5)])
def test_a_wrong_challenge_of_the_last_play_ends_the_game(rule, bonus):
    game = gone_out(rule)
    dealing.challenge(game, built_in())
    assert (game.is_over, game.entered[-1].kind) == (True, Kind.CHALLENGE)
    assert sum(game.totals) == sum(whole("scrabble").totals) + bonus
    assert read_back(game).totals == game.totals


def test_the_game_goes_on_if_the_last_play_is_challenged_off(monkeypatch):
    game, last = gone_out(Challenges.DOUBLE), whole("scrabble").entered[-1]
    monkeypatch.setattr(built_in(), "unknown_words", lambda _placement: ["any"])
    dealing.challenge(game, built_in())
    assert (game.is_over, game.awaits_acceptance, game.racks[last.seat]) == (False, False, last.rack)
    assert game.mover != last.seat


def test_whoever_runs_out_of_time_over_the_last_play_accepts_it_and_pays():
    game = gone_out(Challenges.SINGLE)
    slow = game.mover
    game.clock = Clock.set(2, minutes=1).started(slow, 0)
    dealing.call_time(game, 10**6)
    assert (game.is_over, game.is_lost_on_time) == (True, False)
    assert game.totals[slow] == whole("scrabble").totals[slow] - 100


@pytest.mark.parametrize(("seconds", "penalty"), [(60, 0), (60.1, 10), (120, 10), (121, 20), (10**6, 100)])
def test_each_minute_started_past_the_limit_costs_ten(seconds, penalty):
    assert Clock.set(2, minutes=1).started(1, 0).stopped(seconds).penalty(1) == penalty


def test_a_record_begins_with_whoever_was_drawn():
    assert "#player1 Bo Bo" in Game(names=NAMES, first=1).to_gcg()


def test_what_a_player_sees_is_the_game_that_its_turns_would_make():
    game = played_out(1, turns=3)
    game.play("--")
    dealing.move(game, built_in(), f"-{game.racks[game.mover][0]}", RANDOM)
    for seen in map(game.seen_by, (0, 1, None)):
        again = seen.replayed(seen.entered)
        assert (again, again.standing) == (seen, seen.standing)


def test_a_turn_that_is_lost_to_a_challenge_is_not_reviewed_as_a_pass():
    game = replace(played_out(1, turns=1), challenges=Challenges.DOUBLE)
    dealing.challenge(game, built_in())
    dealing.move(game, built_in(), "-", RANDOM)
    assert [turn["seat"] for turn in Review(built_in(), game).run()["turns"]] == [0, 0]
