from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.scrabble import Game, Review, simulate
from solver.scrabble._kernels import packing
from solver.scrabble.lookahead import inference
from solver.scrabble.lookahead.bags import Bags
from solver.scrabble.lookahead.inference import fits_of, infer
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from solver.scrabble.lookahead.simulation import Simulation
from solver.scrabble.selfplay import self_play
from tests.solver.scrabble.boards import built_in, position, without_board_sense

BOARD = {8: "5HOUSED4", 9: "6W8"}


def after(last_move, racks="AEGILNT/", rows=None):
    return position(rows or BOARD, racks, f"28/5 0 lm {last_move};" if last_move else "28/5 0")


def chances(where):
    found = infer(Outlook(built_in(), where), 1500, 0).summary()
    return {each["tile"]: (each["chance"], each["usual_chance"]) for each in found["tiles"]}


def test_one_tile_for_a_few_points_suggests_good_tiles_and_rules_out_none():
    found = chances(after("G8.(O)W"))
    assert all(found[good][0] > found[good][1] for good in "?ER")
    assert all(found[bad][0] < found[bad][1] for bad in "QVX")
    assert all(0 < chance < 1 for chance, _usual in found.values())


def test_the_simulation_deals_them_such_racks():
    with_it, without = (
        simulate(built_in(), after(last_move), candidates=1, rollouts=1500)[0]
        for last_move in ("G8.(O)W", "")
    )
    assert with_it.reply_bingo_rate > without.reply_bingo_rate + 0.03


@pytest.mark.parametrize("last_move", ["G8.(O)W", "8F.HOUSED", "ex.5"])
@pytest.mark.slow
def test_the_racks_that_are_dealt_have_each_tile_as_often_as_is_said(last_move):
    where = after(last_move, rows=None if last_move.startswith("G") else {8: "5HOUSED4"})
    search = Simulation(Outlook(built_in(), where), Settings(leaves=200)).search
    deals, _luck = search._deal(4000, np.random.default_rng(0))
    in_bag, codes = deals["in_bag"][0], built_in().rules.tiles.codes
    assert (np.sort(deals["bag"][:, :in_bag]) == search.outlook.hidden_codes).all()
    for each in search.inference.summary()["tiles"]:
        held = (deals["bag"][:, in_bag - 7 : in_bag] == codes[each["tile"]]).any(axis=1)
        assert held.mean() == pytest.approx(each["chance"], abs=0.03)


@pytest.mark.parametrize(
    "where",
    [
        after(""),
        after("pass"),
        after("G8.(O)W", "AEGILNT/QZ"),
        after("8B.SPOUSED", rows={8: "1SPOUSED7"}),
        after("1A.NO"),
    ],
)
def test_nothing_is_inferred_without_a_leave_to_find_out(where):
    assert infer(Outlook(built_in(), where), 100, 0) is None


def test_a_last_move_that_does_not_fit_is_a_warning():
    [warning] = Outlook(built_in(), after("1A.NO")).warnings
    assert "“1A.NO”, does not fit" in warning


def plain_fit(finder, before, play, rack):
    plays = finder.plays(replace(before, racks=(rack, ()))).by_equity()
    made = finder.read_play(plays.turn.position, play)
    used = np.bitwise_count(packing.slots_used(plays.packed[:, 0]))
    is_short = (used <= max(4, len(made.laid))) & (plays.packed[:, 1] != packing.NOWHERE)
    lost = (
        plays.equities.max() - made.equity,
        plays.equities[is_short].max() - made.equity,
        plays.scores[is_short].max() - made.score,
    )
    kept = np.clip(made.equity - made.score, -40, 40)
    return sum(
        each.weight
        * (each.for_one_tile if len(made.laid) == 1 else 1)
        * np.exp(each.thrift * kept - lost[each.goes_by] / each.usual_loss)
        for each in inference.HABITS
    )


@settings(max_examples=5, deadline=None)
@given(st.integers(0, 99), st.integers(1, 12))
@pytest.mark.slow
def test_a_leaves_fit_is_what_listing_its_racks_plays_gives(seed, count):
    finder, played = without_board_sense(built_in()), self_play(built_in(), seed)
    count = next(
        n for n in range(count, 30) if played.entered[n - 1].placement and len(played.entered[n - 1].used) < 7
    )
    game, turn = played.replayed(played.entered[:count]), played.entered[count - 1]
    game.racks = Game().racks
    outlook = Outlook(finder, game.position())
    hidden, kept = outlook.hidden_codes, outlook.last_move.kept
    leaves, fits = fits_of(
        outlook, outlook.last_move, np.random.default_rng(seed).random((5, len(hidden))).argsort()[:, :kept]
    )
    for leave, fit in zip(leaves, fits, strict=True):
        rack = (*turn.used, *map(finder.rules.tiles.in_hand, hidden[leave].tolist()))
        assert fit == pytest.approx(
            plain_fit(finder, played.position_before(count - 1), turn.notation, rack), rel=0.02
        )


@pytest.mark.slow
def test_with_few_tiles_left_every_bag_stays_possible_and_those_that_fit_gain():
    finder = built_in()
    moves = (move for seed in range(50) for move in Review(finder, self_play(finder, seed)).moves)
    outlooks = (Outlook(finder, move.position) for move in moves)
    outlook = next(each for each in outlooks if each.turn.bag == 3 and each.last_move.kept > 2)
    inferred, usual = Bags.of(outlook, infer(outlook, 2000, 0), 0), Bags.of(outlook, None, 0)
    assert inferred.chances.sum() == pytest.approx(usual.chances.sum()) == 1
    assert 0 < (inferred.chances / usual.chances).min() < 1 < (inferred.chances / usual.chances).max()
    copies = Counter(outlook.hidden_codes.tolist())
    for each in infer(outlook, 2000, 0).summary()["tiles"]:
        code = finder.rules.tiles.codes[each["tile"]]
        is_held = (inferred.codes == code).sum(axis=1) < copies[code]
        assert inferred.chances[is_held].sum() == pytest.approx(each["chance"], abs=0.001)
