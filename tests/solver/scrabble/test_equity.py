import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Lexicon
from solver.scrabble import RULESETS, LeaveLearning, Leaves, PlayFinder, Ruleset, self_play, solve_endgame
from solver.scrabble._kernels.engine import rules_record
from solver.scrabble._kernels.leaves import leave_worths
from solver.scrabble.equity import english_leaves
from solver.scrabble.learning import tile_worths
from solver.scrabble.tiles import CODES
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import WORDS, nearly_over, position
from tests.solver.scrabble.lookahead.twin import minimax, with_no_bag

TILES = Ruleset.named().tiles


@pytest.fixture(scope="module")
def finder():
    return PlayFinder(Lexicon.build(WORDS))


@pytest.fixture(scope="module")
def full_finder():
    return PlayFinder(english().lexicon)


@settings(max_examples=30)
@given(st.text("AEQS?", max_size=7), st.text("AEUV?", min_size=8, max_size=10), st.integers(0, 127))
def test_a_leave_is_worth_the_average_of_the_racks_that_it_can_become(rack, unseen, used):
    weights, rack, pool = (
        english_leaves("scrabble").weights(TILES),
        TILES.encode_rack(rack),
        list(TILES.encode(unseen)),
    )

    def average(kept):
        racks = (kept + list(draw) for draw in combinations(pool, 7 - len(kept)))
        return mean(sum(weights[a, b] for a, b in combinations(full, 2)) for full in racks)

    used %= 1 << len(rack)
    worths = leave_worths(
        np.frombuffer(rack, np.uint8),
        np.bincount(pool, minlength=CODES),
        1,
        2,
        weights,
        rules_record(Ruleset.named()),
    )
    kept = [tile for slot, tile in enumerate(rack) if not used >> slot & 1]
    assert worths[used] == pytest.approx(average(kept) - average([]), abs=1e-6)


def test_the_shipped_values_agree_with_what_players_know():
    worths = tile_worths(english_leaves("scrabble"), Ruleset.named())
    assert (
        worths["?"] > 20 > worths["S"] > 5 > worths["E"] > 0 > -3 > max(worths["Q"], worths["V"], worths["U"])
    )


def test_each_english_rule_set_has_leave_values_of_its_own_and_uses_them(finder):
    finders = [PlayFinder(finder.lexicon, Ruleset.named(code)) for code in RULESETS]
    assert len({each.leaves.pairs for each in finders}) == len(RULESETS)
    for each in finders:
        worths = tile_worths(each.leaves, each.rules)
        assert worths["?"] > 15 > worths["S"] > 0 > worths["Q"]


def test_a_pass_may_be_typed_as_the_word(finder):
    where = position(racks="AT/")
    assert finder.read_play(where, " Pass ") == finder.read_play(where, "-")


def test_each_different_exchange_is_ranked_among_the_plays(finder):
    ranked = finder.plays(position(racks="IQUUV?/")).by_equity()
    exchanges = [play for play in ranked if play.notation.startswith("-")]
    assert len({play.notation for play in exchanges}) == len(exchanges) == 2 * 2 * 3 * 2 * 2 - 1
    assert [play.equity for play in ranked] == sorted(ranked.equities, reverse=True)
    assert "?" in exchanges[0].leave
    assert finder.judge(position(racks="IQUUV?/"), exchanges[0].notation).play == exchanges[0]


@pytest.mark.parametrize(
    ("ruleset", "language", "bag", "most"),
    [
        ("scrabble", "english", 7, 7),
        ("scrabble", "english", 6, 0),
        ("scrabble", "french", 6, 0),
        ("scrabble", "spanish", 6, 6),
        ("scrabble", "spanish", 1, 1),
        ("scrabble", "spanish", 0, 0),
        ("wordfeud", "spanish", 6, 0),
        ("words-with-friends", "english", 2, 2),
    ],
)
def test_exchanges_need_enough_tiles_in_the_bag(finder, ruleset, language, bag, most):
    rules = Ruleset.named(ruleset, LANGUAGES[language])
    plays = PlayFinder(finder.lexicon, rules).plays(
        nearly_over(rules.tiles, "BDFGHJV", "EEEEEEEEEEIIII"[: 7 + bag])
    )
    assert plays.turn.bag == bag
    assert max((len(p.notation) - 1 for p in plays.by_equity() if not p.laid), default=0) == most


def test_with_an_empty_bag_equity_counts_going_out_and_the_tiles_left(finder):
    out = finder.judge(nearly_over(TILES, "S", "QZ"), "12G CATS").play
    stuck = finder.judge(nearly_over(TILES, "SV", "QZ"), "12G CATS").play
    assert (out.equity, stuck.equity) == (6 + 2 * 20, 6 + 20 - 4)
    assert finder.plays(nearly_over(TILES, "S", "QZ?")).turn.unseen == {"Q": 1, "Z": 1, "?": 1}


def racing(racks, words):
    where = position({8: "6CAT6"}, racks)
    return with_no_bag(Lexicon.build(words), Ruleset.named(), where), where


def test_with_the_bag_empty_it_blocks_the_way_out_and_knows_what_not_blocking_costs():
    finder, where = racing("SIV/S", ["cat", "cats", "it"])
    for play in (finder.read_play(where, notation) for notation in ("I7 IT", "-")):
        assert play.equity == minimax(finder, where, play)
    assert finder.best(where).notation == "8G CATS"


def test_with_the_bag_empty_it_keeps_what_can_go_out_next_turn():
    finder, where = racing("HIV/QQ", ["cat", "hic", "vit", "ah"])
    assert (finder.plays(where)[0].words, finder.best(where).words) == (("hic",), ("vit",))


def test_at_the_ends_of_real_games_equity_is_near_the_proven_value(full_finder):
    ends = (where for seed in range(6) for where in self_play(full_finder, seed).positions()[-3:])
    errors = [
        full_finder.best(where).equity - solve_endgame(full_finder, where).value
        for where in ends
        if full_finder.turn(where).appraisal.is_race and sum(map(len, where.racks)) < 11
    ]
    assert len(errors) > 5
    assert mean(map(abs, errors)) < 5


@pytest.mark.parametrize(
    ("ruleset", "players", "bonus"),
    [("wordfeud", 2, 2 * 20), ("scrabble", 3, 20 + 20 / 2), ("crossplay", 2, 0)],
)
def test_going_out_is_worth_what_it_gains_on_an_average_opponent(finder, ruleset, players, bonus):
    rules = Ruleset.named(ruleset)
    where = replace(nearly_over(rules.tiles, "S", "QZ"), racks=(("S",), *[()] * (players - 1)))
    out = PlayFinder(finder.lexicon, rules).read_play(where, "12G CATS")
    assert out.equity == out.score + bonus


def test_a_language_without_leave_values_is_ranked_by_score():
    finder = PlayFinder(Lexicon.build(["ja"]), Ruleset.named(language=LANGUAGES["german"]))
    assert finder.leaves is None
    assert [play.equity for play in finder.plays(position(racks="JAQ/"))] == [14, 14]


@pytest.mark.parametrize(("seed", "by_equity"), list(product(range(4), [(True, False), (True, True)])))
def test_self_play_makes_the_best_play_each_turn_and_loses_no_tile(full_finder, seed, by_equity):
    game = self_play(full_finder, seed, by_equity)
    positions = game.positions()
    for turn, (before, after) in enumerate(pairwise(positions)):
        plays = full_finder.plays(before)
        ranked = plays.by_equity() if by_equity[turn % 2] else plays
        worths = ranked.equities if by_equity[turn % 2] else ranked.scores
        best = ranked[: (worths > worths[0] - 0.02).sum()] if ranked else [plays.turn.exchanging(0)]
        assert any(
            before.with_tiles(play.laid).board == after.board
            and after.scores[1] == before.scores[0] + play.score
            and Counter(play.leave) <= Counter(after.racks[1])
            for play in best
        )
        assert full_finder.warnings(after) == []
        assert plays.turn.bag == game.standing_before(turn).bag
    assert len(positions) > 15
    assert self_play(full_finder, seed, by_equity) == game


def test_a_game_that_nobody_can_play_ends_after_six_turns_with_the_racks_deducted():
    game = self_play(PlayFinder(Lexicon.build([])), 1, (False, False))
    assert len(game.positions()) == 6
    assert max(game.totals) < 0


def test_learning_finds_that_a_blank_is_good_and_a_v_is_bad(full_finder):
    search = LeaveLearning(full_finder.lexicon, Ruleset.named("wordfeud"), games=48)
    result = json.loads(json.dumps(search.run()))
    assert result["games"] == 48
    assert result["worths"]["?"] > result["worths"]["S"] > result["worths"]["V"]
    assert tile_worths(Leaves.from_json(result), Ruleset.named("wordfeud")) == result["worths"]


def test_learning_merges_the_parts_of_a_round_in_any_order():
    search = LeaveLearning(
        Lexicon.build(["ja", "an", "na"]), Ruleset.named(language=LANGUAGES["german"]), 2000
    )
    search.games = 80
    search.plan = lambda: [2, 38]
    first, second = search.run_part(0, None), search.run_part(1, None)
    assert first != second
    assert search.merge(search.merge(None, first), second) == search.merge(search.merge(None, second), first)


def test_learning_needs_a_tile_set():
    lexicon = Lexicon.build(["på"])
    with pytest.raises(PuzzleError, match="no tile set"):
        LeaveLearning(lexicon, Ruleset.named("scrabble", LANGUAGES["other"], lexicon))
