import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.lexicon import Lexicon, Wordbook
from solver.scrabble import Ruleset, simulate, solve_endgame
from solver.scrabble.game.levels import Computer
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import Simulation
from tests.solver.scrabble.boards import WORDS, built_in, played_until, position
from tests.solver.scrabble.lookahead.twin import PreEndgameTwin, with_no_bag

# Most of these fit no word, which keeps the plain twin quick.
RACKS = st.tuples(st.text("AISTN", min_size=1, max_size=3), st.text("UVWQ", min_size=8, max_size=8))


def one_in_the_bag(rack, unseen, lead=0, zero_turns=0, ruleset="scrabble"):
    """A finder whose set has just these tiles and CAT on the board, and the position."""
    where = position({8: "6CAT6"}, f"{rack}/", f"{100 + lead}/100 {zero_turns}")
    every_tile = replace(where, racks=(where.rack, tuple(unseen[:7]))).with_tiles([(0, unseen[7])])
    return with_no_bag(Lexicon.build(WORDS), Ruleset.named(ruleset), every_tile), where


def searched(finder, where, candidates, **options):
    return Simulation(finder, where, Settings(candidates, **options)).search.run()


def figures(prospect):
    return prospect.win_chance, prospect.spread


@pytest.mark.parametrize("ruleset", ["scrabble", "wordfeud", "crossplay"])
@settings(max_examples=8)
@given(RACKS, RACKS, st.integers(-25, 25), st.sampled_from([3, 3, 2, 1]))
def test_the_first_listed_is_the_best_of_every_play_and_the_pass(ruleset, own, unseen, lead, passes_left):
    zero_turns = Ruleset.named(ruleset).finish.idle_turns - passes_left
    finder, where = one_in_the_bag("".join(own)[:7], "".join(unseen)[:8], lead, zero_turns, ruleset)
    every = PreEndgameTwin(finder, where).figures()
    [best] = simulate(finder, where, candidates=1)
    assert figures(best) == pytest.approx(max(every.values()), abs=0.06)
    assert figures(best) == pytest.approx(every[best.play.notation], abs=0.06)


def test_a_pass_is_best_when_any_play_would_draw_the_q():
    finder, where = one_in_the_bag("SUUUUUU", "QQQQQQQQ", lead=-55)
    best, *others = simulate(finder, where)
    assert (best.play.notation, *figures(best)) == ("-", 1, 8)
    assert max(each.spread for each in others) < 8


def test_a_pass_wins_nothing_that_the_other_player_can_take_away_by_passing_too():
    finder, where = one_in_the_bag("SQQVVWW", "UUUUUUUA", lead=0)
    passing, best = (simulate(finder, where, candidates=n, plays=["-"][n:])[0] for n in (0, 1))
    assert passing.win_chance == best.win_chance == 0
    assert not passing.proven


def test_an_exchange_is_tried_where_the_rules_allow_one_and_is_never_called_proven():
    finder, where = one_in_the_bag("QUUUUUU", "UUUUUUUU", lead=5, ruleset="words-with-friends")
    best = simulate(finder, where)[0]
    assert (best.play.notation, best.win_chance, best.proven) == ("-Q", 1, False)


def test_with_the_bag_empty_a_simulation_finds_what_the_endgame_solver_does():
    where = position({8: "6CAT6"}, "AIS/ST")
    finder = with_no_bag(Lexicon.build(WORDS), Ruleset.named(), where)
    assert simulate(finder, where, candidates=1)[0].spread == solve_endgame(finder, where).value


def test_once_the_other_player_has_gone_out_they_gain_the_tiles_left():
    where = position({8: "6CAT6"}, "QV/")
    [only] = simulate(with_no_bag(Lexicon.build(WORDS), Ruleset.named(), where), where)
    assert (only.play.notation, *figures(only)) == ("-", 0, -28)


def test_the_result_is_the_same_in_any_order_of_parts():
    finder, where = one_in_the_bag("AISTNUV", "ASTUUVWQ")
    options, so_far, done = Settings(candidates=3, nodes=1500), None, 0
    plan = Simulation(finder, where, options).plan()
    assert plan[1] > 1
    for parts in plan:
        before = so_far
        for part in reversed(range(done, done + parts)):
            search = Simulation(finder, where, options)
            outcome = search.run_part(part, so_far if part % 2 else before)
            so_far = json.loads(json.dumps(search.merge(so_far, outcome), sort_keys=True))
            assert search.result(so_far)["plays"]
        done += parts
    result = search.result(so_far)
    assert result == Simulation(finder, where, options).run()
    assert result["screened"] == result["play_count"] == len(finder.plays(where)) + 1


def test_with_no_time_it_says_how_few_plays_it_has_tried():
    finder, where = one_in_the_bag("AISTNUV", "ASTUUVWQ")
    result = Simulation(finder, where, Settings(candidates=3)).run_for(0)
    assert (len(result["plays"]), result["screened"]) == (3, 4)
    assert result["play_count"] > 4


def test_the_master_weighs_the_pass_too():
    finder, where = one_in_the_bag("SUUUUUU", "QQQQQQQQ", lead=-55)
    master = Computer(finder, Wordbook.build(WORDS), level=5)
    assert master.choose(where, np.random.default_rng(0)).notation == "-"


def test_with_one_in_the_bag_every_draw_is_solved():
    finder = built_in()
    where = played_until(finder, 1)
    where = replace(where, racks=(where.rack, ()))
    play, hidden = finder.best(where), Counter(finder.turn(where).unseen)
    gains = []
    for tile in hidden.elements():
        racks = tuple((hidden - Counter([tile])).elements()), (*play.leave, tile)
        after = replace(where.with_tiles(play.laid), racks=racks)
        gains.append(play.score - solve_endgame(finder, after).value)
    lead = -sorted(gains)[4]
    [found] = simulate(finder, replace(where, scores=(400 + lead, 400)), candidates=0, plays=[play.notation])
    assert (found.play, found.rollouts, found.proven, found.margin) == (play, 8, True, 0)
    assert 0 < found.win_chance == np.mean((np.sign(np.add(gains, lead)) + 1) / 2) < 1


def test_a_known_rack_and_one_in_the_bag_leave_one_draw():
    finder = built_in()
    assert [each.rollouts for each in searched(finder, played_until(finder, 1), 2, nodes=500)] == [1, 1]
