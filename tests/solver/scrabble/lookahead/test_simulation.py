import json
from dataclasses import replace

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, PlayFinder, Ruleset, simulate
from solver.scrabble.game import Game, Turn, dealing
from solver.scrabble.lookahead import rollouts
from solver.scrabble.lookahead.chances import learn_chances, turns_of, win_chances
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import Simulation
from solver.scrabble.selfplay import play_out
from tests.solver.scrabble.boards import built_in, plain_best, played_until, position, without_board_sense
from tests.solver.scrabble.lookahead.twin import with_no_bag


def unseen(where):
    return replace(where, racks=(where.rack, ()))


@pytest.fixture(scope="module")
def finder():
    return built_in()


@pytest.fixture(scope="module")
def middle(finder):
    return replace(unseen(played_until(finder, 50)), scores=(200, 220))


def test_the_leaders_and_the_named_plays_share_the_budget_by_doubt(finder, middle):
    ranked = simulate(finder, middle, candidates=6, rollouts=3000, plays=["-"])
    leaders = finder.plays(middle).by_equity()[:6]
    assert {each.play for each in ranked} == {*leaders, finder.read_play(middle, "-")}
    assert [each.win_chance for each in ranked] == sorted((each.win_chance for each in ranked), reverse=True)
    assert 2990 <= sum(each.rollouts for each in ranked) <= 3000
    best, worst = ranked[0], ranked[-1]
    assert worst.play.notation == "-"
    assert best.rollouts > 3 * worst.rollouts
    assert 0 < best.margin < worst.margin


def test_one_seed_gives_one_result_in_any_order_of_parts(finder, middle, monkeypatch):
    monkeypatch.setattr(rollouts, "TURNS_IN_PART", 100)
    settings, so_far, done = Settings(candidates=4, rollouts=1200, seed=7), None, 0
    plan = Simulation(Outlook(finder, middle), settings).plan()
    assert min(plan) > 1
    for parts in plan:
        for part in reversed(range(done, done + parts)):
            search = Simulation(Outlook(finder, middle), settings)
            so_far = json.loads(json.dumps(search.merge(so_far, search.run_part(part, so_far))))
        done += parts
    assert search.result(so_far) == Simulation(Outlook(finder, middle), settings).run()
    assert search.result(so_far) != Simulation(Outlook(finder, middle), replace(settings, seed=8)).run()


def dealt_at(finder, where, random):
    """A plain game that goes on from the position, with the other rack drawn at random."""
    game = Game(finder.rules, racks=where.racks)
    game.push(Turn(0, f"={where.to_cgp()}"))
    game.hold(1, random.permutation(list(game.tiles_unseen().elements()))[:7].tolist())
    return game


@pytest.mark.parametrize(
    ("ruleset", "bag", "plies"),
    [("scrabble", 50, 1), ("scrabble", 50, 2), ("scrabble", 50, 3), ("scrabble", 5, 2), ("crossplay", 5, 2)],
)
def test_its_means_are_those_of_plain_games(ruleset, bag, plies):
    """With a late bag the games go on to the end. The players go by the score and the leave."""
    finder, random = without_board_sense(built_in(ruleset)), np.random.default_rng(0)
    where = replace(unseen(played_until(finder, bag)), scores=(300, 320))
    [found] = simulate(finder, where, candidates=1, rollouts=2000, plies=plies)
    leads, replies = [], []
    for _deal in range(300):
        game = dealt_at(finder, where, random)
        dealing.move(game, finder, found.play.notation, random)
        kept, scores = [found.play.equity - found.play.score, 0], []
        while not game.is_over and (bag < 8 or len(scores) < plies):
            play, worth = plain_best(finder, game.position())
            scores.append(play.score)
            kept[game.mover] = worth
            dealing.move(game, finder, play.notation, random)
        leads.append(game.totals[0] - game.totals[1] + (0 if game.is_over else kept[0] - kept[1]))
        replies.append(scores[0])
    for mean, values in ((found.spread, leads), (found.reply_score, replies)):
        assert mean == pytest.approx(np.mean(values), abs=4 * np.std(values) / len(values) ** 0.5)
    if bag < 8:
        assert found.win_chance == pytest.approx(np.mean((np.sign(leads) + 1) / 2), abs=0.08)


@pytest.mark.parametrize(("left", "reply"), [(1, 0), (2, 8)])
def test_crossplays_rollouts_stop_after_the_last_turn_and_charge_nothing_for_tiles(left, reply):
    """Only part of the rack is known, so the other one must be drawn."""
    where = position({8: "6CAT6"}, "SQ/", f"100/100 0 lt {left};")
    every_tile = replace(where, racks=(where.rack, ("S",) * 7)).with_tiles([(0, "S")])
    finder = with_no_bag(Lexicon.build(["scat", "scats"]), Ruleset.named("crossplay"), every_tile)
    [found] = simulate(finder, where, candidates=1, rollouts=20)
    assert (found.play.score, found.reply_score, found.spread) == (7, reply, 7 - reply)


def test_what_is_known_of_the_other_rack_is_used(finder):
    def bingo_rate(known):
        where = position({8: "6CAT6"}, f"BDGLMUW/{known}")
        return simulate(finder, where, candidates=0, rollouts=300, plays=["-"])[0].reply_bingo_rate

    assert bingo_rate("QVV") == 0 < bingo_rate("") < bingo_rate("ERS?") < bingo_rate("AEINRST") == 1


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"candidates": 51}, "candidates", "0 to 50"),
        ({"rollouts": 5}, "rollouts", "a rollout for each of the 12 plays"),
        ({"plies": 0}, "plies", "1 to 6"),
        ({"seed": -1}, "seed", "The seed"),
        ({"plays": ["8H ZZZ"]}, "plays", "cannot be played"),
        ({"plays": ["-"] * 21}, "plays", "the most is 20"),
    ],
)
def test_bad_settings_are_refused_by_name(finder, middle, options, field, cause):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        simulate(finder, middle, **options)
    assert refusal.value.field == field


def test_a_dictionary_with_no_words_still_has_an_outlook():
    ranked = simulate(PlayFinder(Lexicon.build([]), Ruleset.named()), position(racks="AEINRST/"), rollouts=24)
    assert all(each.play.notation.startswith("-") and 0 < each.win_chance < 1 for each in ranked)


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.slow
def test_the_shipped_chances_come_true_in_new_games(ruleset):
    games = (play_out(built_in(ruleset), 1_000_000 + seed) for seed in range(600))
    bags, leads, wins = np.concatenate([turns_of(game) for game in games], axis=1)
    chances = win_chances(ruleset, leads[bags > 0], bags[bags > 0].astype(int))
    for low in (0, 0.25, 0.5, 0.75):
        among = (low <= chances) & (chances < low + 0.25)
        assert wins[bags > 0][among].mean() == pytest.approx(chances[among].mean(), abs=0.04)


def test_learning_finds_that_a_lead_is_safer_as_the_bag_empties(finder):
    table = learn_chances(finder, 600)
    assert len(table) == 86
    assert 10 < table[0][1] < table[40][1] < table[-1][1] < 90
