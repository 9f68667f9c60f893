import json
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.lexicon import Lexicon, Wordbook
from solver.scrabble import Ruleset, simulate, solve_endgame
from solver.scrabble.game.levels import Computer
from solver.scrabble.lookahead import preendgame
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import Simulation
from solver.scrabble.lookahead.trials import GLANCE, ROLLOUT, Effort, Trials
from tests.solver.scrabble.boards import WORDS, built_in, played_until, position
from tests.solver.scrabble.lookahead.twin import PreEndgameTwin, with_no_bag

# Most of these fit no word, which keeps the plain twin quick.
RACKS = st.tuples(st.text("AISTN", min_size=1, max_size=3), st.text("UVWQ", min_size=8, max_size=8))


def few_in_the_bag(rack, unseen, lead=0, zero_turns=0, ruleset="scrabble"):
    """A finder whose set has just these tiles and CAT on the board, and the position.

    The bag has one for each unseen tile past seven.
    """
    where = position({8: "6CAT6"}, f"{rack}/", f"{100 + lead}/100 {zero_turns}")
    every_tile = replace(where, racks=(where.rack, tuple(unseen[:7]))).with_tiles(enumerate(unseen[7:]))
    return with_no_bag(Lexicon.build(WORDS), Ruleset.named(ruleset), every_tile), where


def searched(finder, where, candidates, **options):
    return Simulation(Outlook(finder, where), Settings(candidates, **options)).search.run()


def figures(prospect):
    return prospect.win_chance, prospect.spread


@pytest.mark.parametrize("ruleset", ["scrabble", "wordfeud", "crossplay"])
@settings(max_examples=8)
@given(RACKS, RACKS, st.integers(-25, 25), st.sampled_from([3, 3, 2, 1]))
def test_the_first_listed_is_the_best_of_every_play_and_the_pass(ruleset, own, unseen, lead, passes_left):
    zero_turns = Ruleset.named(ruleset).finish.idle_turns - passes_left
    finder, where = few_in_the_bag("".join(own)[:7], "".join(unseen)[:8], lead, zero_turns, ruleset)
    every = PreEndgameTwin(finder, where).figures()
    [best] = simulate(finder, where, candidates=1)
    if best.play.laid:
        assert figures(best) == pytest.approx(max(every.values()), abs=0.06)
        assert figures(best) == pytest.approx(every[best.play.notation], abs=0.06)
    else:  # The twin's other player can see the bag, so a pass does at least as well as it says.
        assert figures(best) >= tuple(np.subtract(max(every.values()), (0.001, 0.06)))


@pytest.mark.parametrize("ruleset", ["scrabble", "crossplay"])
@settings(max_examples=4, deadline=None)
@given(
    st.text("AISN", min_size=2, max_size=3),
    st.text("UVQ", min_size=9, max_size=9),
    st.integers(2, 4),
    st.integers(-25, 5),
)
@pytest.mark.slow
def test_a_play_that_empties_the_bag_is_proven_for_each_draw(ruleset, good, bad, bag, lead):
    unseen = (good + bad)[: 7 + bag]
    finder, where = few_in_the_bag("STINAVW", unseen, lead, ruleset=ruleset)
    play = next(each for each in finder.plays(where) if len(each.laid) >= bag)
    twin, leads = PreEndgameTwin(finder, where), []
    for draw in map("".join, combinations(sorted(unseen), bag)):
        leads.append((draw, -twin.lead_after(twin.dealt(draw), play, draw)))
    [found] = simulate(finder, where, candidates=0, plays=[play.notation])
    assert figures(found) == pytest.approx(twin.summed([lead for _draw, lead in leads]), abs=0.06)
    for name, sign in (("win", 1), ("tie", 0), ("lose", -1)):
        assert found.draws[name] == sorted({draw for draw, lead in leads if np.sign(lead) == sign})
        share = np.mean([np.sign(lead) == sign for _draw, lead in leads])
        assert found.draws["shares"].get(name, 0) == pytest.approx(share, abs=1e-4)
    assert (found.proven, found.rollouts, found.draws["proven"]) == (True, len(leads), len(set(leads)))


@pytest.mark.parametrize("bag", [1, 2, 3, 4])
@pytest.mark.slow
def test_the_other_players_reply_does_not_depend_on_what_is_in_the_bag(bag):
    finder = built_in()
    where = played_until(finder, bag)
    outlook = Outlook(finder, replace(where, racks=(where.rack, ())))
    trials, play = Trials(outlook, Effort(outlook), 0), outlook.turn.exchanging(0)
    in_bag, mine = outlook.hidden_codes[:bag], finder.rules.tiles.encode_rack(where.rack)
    # The same rack faces a player who holds the bag's first tile, and whose own first tile is in the bag.
    swapped_rack = (*map(finder.rules.tiles.in_hand, [in_bag[0], *mine[1:]]),)
    other = Outlook(finder, replace(where, racks=(swapped_rack, ())))
    other_trials, other_bag = Trials(other, Effort(other), 0), np.r_[np.uint8(mine[0]), in_bag[1:]]
    passes = np.zeros((1, 2), np.int64)
    for depth in (ROLLOUT, GLANCE):
        first, second = (
            trials.run(passes, in_bag[None], depth),
            other_trials.run(passes, other_bag[None], depth),
        )
        assert first[["reply_laid", "reply_where"]] == second[["reply_laid", "reply_where"]]
    replies = (
        trials.weighed_reply(play, in_bag),
        other_trials.weighed_reply(other.turn.exchanging(0), other_bag),
    )
    assert replies[0].tolist() == replies[1].tolist()


def test_a_play_that_leaves_tiles_in_the_bag_is_told_by_its_own_draws_and_never_proven():
    finder, where = few_in_the_bag("SUUUVVW", "QQQQUUUUUS", lead=-25)
    [found] = simulate(finder, where, candidates=0, plays=["8G CATS"])
    draws = found.draws
    assert sorted([*draws["win"], *draws["tie"], *draws["lose"], *draws["mixed"]]) == ["Q", "S", "U"]
    assert draws["mixed"]
    assert (found.proven, draws["proven"], draws["untried"], found.rollouts) == (False, 0, 0, 120)


def test_a_pass_is_best_when_any_play_would_draw_the_q():
    finder, where = few_in_the_bag("SUUUUUU", "QQQQQQQQ", lead=-55)
    best, *others = simulate(finder, where)
    assert (best.play.notation, *figures(best)) == ("-", 1, 8)
    assert max(each.spread for each in others) < 8


def test_a_pass_wins_nothing_that_the_other_player_can_take_away_by_passing_too():
    finder, where = few_in_the_bag("SQQVVWW", "UUUUUUUA", lead=0)
    passing, best = (simulate(finder, where, candidates=n, plays=["-"][n:])[0] for n in (0, 1))
    assert passing.win_chance == best.win_chance == 0
    assert not passing.proven


def test_an_exchange_is_tried_where_the_rules_allow_one_and_is_never_called_proven():
    finder, where = few_in_the_bag("QUUUUUU", "UUUUUUUU", lead=5, ruleset="words-with-friends")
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


def test_each_part_carries_on_from_the_last_in_a_new_process(monkeypatch):
    monkeypatch.setattr(preendgame, "PLAYS_IN_PART", 10)
    finder, where = few_in_the_bag("AISTNUV", "ASTUUVWQE")
    options, so_far = Settings(candidates=3, nodes=5000), None
    for part in range(sum(Simulation(Outlook(finder, where), options).plan())):
        search = Simulation(Outlook(finder, where), options)
        so_far = json.loads(json.dumps(search.merge(so_far, search.run_part(part, so_far)), sort_keys=True))
        assert len(search.result(so_far)["plays"]) == 3
    result = search.result(so_far)
    assert result == Simulation(Outlook(finder, where), options).run()
    assert result["screened"] == result["play_count"] == len(finder.plays(where)) + 1


def test_with_no_time_it_says_how_few_plays_and_draws_it_has_tried():
    finder, where = few_in_the_bag("AISTNUV", "ASTUUVWQEIO")
    result = Simulation(Outlook(finder, where), Settings(candidates=3)).run_for(0)
    assert (len(result["plays"]), result["screened"]) == (3, 4)
    assert result["play_count"] > 4
    assert all(play["draws"]["untried"] and not play["proven"] for play in result["plays"])


def test_the_master_weighs_the_pass_too():
    finder, where = few_in_the_bag("SUUUUUU", "QQQQQQQQ", lead=-55)
    master = Computer(finder, Wordbook.build(WORDS), level=5)
    assert master.choose(where, np.random.default_rng(0)).notation == "-"


@pytest.mark.slow
def test_with_one_in_the_bag_every_draw_is_solved():
    finder = built_in()
    where = next(
        each for seed in range(99) if len(finder.best(each := played_until(finder, 1, seed)).laid) > 3
    )
    where = replace(where, racks=(where.rack, ()))
    play, hidden = finder.best(where), Counter(finder.turn(where).unseen)
    gains = []
    for tile in hidden.elements():
        racks = tuple((hidden - Counter([tile])).elements()), (*play.leave, tile)
        after = replace(where.with_tiles(play.laid), racks=racks)
        gains.append(play.score - solve_endgame(finder, after).value)
    lead = -sorted(gains)[4]
    [found] = simulate(finder, replace(where, scores=(400 + lead, 400)), candidates=0, plays=[play.notation])
    assert (found.play.laid, found.rollouts, found.proven, found.margin) == (play.laid, 8, True, 0)
    assert 0 < found.win_chance == np.mean((np.sign(np.add(gains, lead)) + 1) / 2) < 1


def test_a_known_rack_and_one_in_the_bag_leave_one_draw():
    finder = built_in()
    assert [each.rollouts for each in searched(finder, played_until(finder, 1), 2, nodes=500)] == [1, 1]
