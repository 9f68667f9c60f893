import json
from dataclasses import replace

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, GameState, PlayFinder, Ruleset, self_play, simulate
from solver.scrabble.lookahead import rollouts
from solver.scrabble.lookahead.chances import learn_chances, turns_of, win_chances
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import Simulation
from solver.scrabble.players import EquityPlayer
from solver.scrabble.state import Choice
from tests.solver.scrabble.boards import built_in, played_until, position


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
    plan = Simulation(finder, middle, settings).plan()
    assert min(plan) > 1
    for parts in plan:
        for part in reversed(range(done, done + parts)):
            search = Simulation(finder, middle, settings)
            so_far = json.loads(json.dumps(search.merge(so_far, search.run_part(part, so_far))))
        done += parts
    assert search.result(so_far) == Simulation(finder, middle, settings).run()
    assert search.result(so_far) != Simulation(finder, middle, replace(settings, seed=8)).run()


@pytest.mark.parametrize(("bag", "plies"), [(50, 1), (50, 2), (50, 3), (5, 2)])
def test_its_means_are_those_of_plain_games(finder, bag, plies):
    """With a late bag the games go on to the end."""
    where = replace(unseen(played_until(finder, bag)), scores=(300, 320))
    [found] = simulate(finder, where, candidates=1, rollouts=2000, plies=plies)
    leads, replies = [], []
    for seed in range(500):
        state = GameState(finder.rules, where, np.random.default_rng(seed))
        state.play(Choice(*finder.turn(where).pack(found.play)))
        state.draw()
        kept, scores = [found.play.equity - found.play.score, 0], []
        while not state.is_over and (bag < 8 or len(scores) < plies):
            mover, before = state.mover, state.scores
            equity = state.take_turn(EquityPlayer(finder)).equity
            scores.append(state.scores[mover] - before[mover])
            kept[mover] = equity - scores[-1]
        if state.is_over:
            state.settle()
        leads.append(state.scores[0] - state.scores[1] + (0 if state.is_over else kept[0] - kept[1]))
        replies.append(scores[0])
    for mean, values in ((found.spread, leads), (found.reply_score, replies)):
        assert mean == pytest.approx(np.mean(values), abs=4 * np.std(values) / len(values) ** 0.5)
    if bag < 8:
        assert found.win_chance == pytest.approx(np.mean((np.sign(leads) + 1) / 2), abs=0.08)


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


@pytest.mark.parametrize("ruleset", [code for code in RULESETS if code != "crossplay"])
@pytest.mark.slow
def test_the_shipped_chances_come_true_in_new_games(ruleset):
    games = (self_play(built_in(ruleset), 1_000_000 + seed) for seed in range(600))
    bags, leads, wins = np.concatenate([turns_of(game) for game in games], axis=1)
    chances = win_chances(ruleset, leads[bags > 0], bags[bags > 0].astype(int))
    for low in (0, 0.25, 0.5, 0.75):
        among = (low <= chances) & (chances < low + 0.25)
        assert wins[bags > 0][among].mean() == pytest.approx(chances[among].mean(), abs=0.04)


def test_learning_finds_that_a_lead_is_safer_as_the_bag_empties(finder):
    table = learn_chances(finder, 600)
    assert len(table) == 86
    assert 10 < table[0][1] < table[40][1] < table[-1][1] < 90
