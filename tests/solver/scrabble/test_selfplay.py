"""The kernels' turns and endings, held to the plain `Game`."""

from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, PlayFinder, Position, Ruleset, TileSet, self_play
from solver.scrabble._kernels import turns
from solver.scrabble._kernels.engine import rules_record
from solver.scrabble.deals import new_deal, undealt
from solver.scrabble.game import Game, Kind
from solver.scrabble.selfplay import hold_racks, play_out
from tests.solver.scrabble.boards import built_in, nearly_over, plain_best

# Words that fit almost anywhere. An A will be worth nothing, so that some plays score nothing.
WORDS = Lexicon.build(["".join(word) for size in range(2, 6) for word in product("ab", repeat=size)])
STEPS = st.sampled_from(["longest"] * 3 + ["lowest", "exchange", "pass"])
# Runs of one kind of turn make stalls common.
SCRIPTS = st.lists(st.tuples(STEPS, st.sampled_from([1, 1, 1, 2, 3, 6])), max_size=12)


def with_few_tiles(ruleset, count):
    tiles = TileSet("Few", {"a": (count - 8, 0), "b": (5, 3), "q": (2, 10), "?": (1, 0)})
    return PlayFinder(WORDS, replace(Ruleset.named(ruleset), tiles=tiles))


def chosen(finder, position, step):
    plays = finder.plays(position)
    if step == "exchange":
        return plays.turn.exchanging(max(plays.turn.exchanges(), default=0) & 0b111)
    if step == "pass" or not plays:
        return plays.turn.exchanging(0)
    return plays[-1] if step == "lowest" else max(plays[:30], key=lambda play: len(play.laid))


def assert_agree(record, rules, game):
    players = len(game.names)
    assert (record["mover"], record["in_bag"]) == (game.mover, game.bag)
    assert tuple(record["scores"][:players]) == game.standing.totals
    assert turns.is_over(record, rules) == game.is_over
    assert record["zero_turns"] == game.position().zero_turns
    assert record["board"].tobytes() == game.rules.tiles.encode(game.standing.board)
    assert tuple(map(len, game.racks)) == game.standing.holding
    assert Counter(map(game.rules.tiles.in_hand, record["bag"][: game.bag].tolist())) == game.tiles_unseen()


def played_on_both(finder, players, seed, steps):
    """Returns the game, which the kernels have matched turn by turn, and to its final totals if it ended."""
    random, rules = np.random.default_rng(seed), rules_record(finder.rules)
    record, game = new_deal(finder.rules, players, random), Game(finder.rules, tuple("ABCD"[:players]))
    hold_racks(game, record)
    for step in steps:
        position = game.position()
        play = chosen(finder, position, step)
        game.play(play.notation)
        turns.play(record, rules, *finder.turn(position).pack(play))
        turns.draw(record, rules, random.random(7))
        hold_racks(game, record)
        assert_agree(record, rules, game)
        if game.is_over:
            turns.settle(record, rules)
            assert tuple(record["scores"][:players]) == game.totals
            break
    return game


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("players", [2, 3, 4])
@settings(max_examples=25)
@given(SCRIPTS, st.sampled_from(["longest", "pass"]), st.sampled_from([1, 8, 14]), st.integers(0, 999))
def test_the_kernels_play_and_end_any_game_as_the_plain_one_does(ruleset, players, script, then, bag, seed):
    steps = [step for step, times in script for _ in range(times)] + [then] * 30
    played_on_both(with_few_tiles(ruleset, 7 * players + bag), players, seed, steps)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_they_agree_on_whole_games_with_the_real_tiles(ruleset, players):
    game = played_on_both(built_in(ruleset), players, players, ["longest"] * 80)
    assert (game.is_over, game.bag) == (True, 0)


@pytest.mark.parametrize(
    ("ruleset", "steps", "turns_taken"),
    [
        ("scrabble", ["exchange"] * 9, 6),
        ("crossplay", ["pass"] * 9, 6),
        ("words-with-friends", ["pass"] * 7 + ["longest"] + ["exchange"] * 9, 11),
        ("wordfeud", ["exchange"] * 7 + ["pass", "pass", "exchange"] + ["pass"] * 9, 13),
        ("wordfeud", ["exchange"] * 300, 250),
    ],
)
def test_each_game_stalls_by_its_own_rule(ruleset, steps, turns_taken):
    game = played_on_both(built_in(ruleset), 2, 0, steps)
    assert (game.is_over, len(game.entered)) == (True, turns_taken)


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=3)
@given(st.integers(0, 999))
def test_the_kernels_keep_their_board_as_fresh_searches_would_find_it(ruleset, seed):
    finder, played = built_in(ruleset), play_out(built_in(ruleset), seed)
    game = Game(finder.rules)
    for record, (laid, where, _kept) in zip(played.before, played.choices.tolist(), strict=True):
        hold_racks(game, record)
        assert (game.is_over, game.bag) == (False, record["in_bag"])
        play, _worth = plain_best(finder, game.position())
        assert finder.turn(game.position()).unpack(laid, where, equity=0) == play
        game.play(play.notation)
    hold_racks(game, played.end)
    assert (game.has_result, game.totals) == (True, tuple(played.end["scores"][:2]))


def test_crossplays_self_play_ends_a_turn_each_after_the_bag_with_no_count():
    for seed in range(5):
        game = self_play(built_in("crossplay"), seed)
        assert [turn.after.bag == 0 for turn in game.turns[-4:]] == [False, True, True, True]
        assert Kind.TILES_LEFT not in {turn.kind for turn in game.turns}


def test_a_seed_gives_the_game_that_it_always_has():
    assert play_out(built_in(), 1).end["scores"][:2].tolist() == [339, 464]
    first_racks = [
        built_in().rules.tiles.encode_rack(rack) for rack in self_play(built_in(), 1).positions()[0].racks
    ]
    assert play_out(built_in(), 1).before[0]["racks"][:2].tolist() == list(map(list, first_racks))


def test_an_exchange_draws_before_its_tiles_go_back():
    finder = built_in()
    position = nearly_over(finder.rules.tiles, "BDFGHJV", "EEEEEEEEEEIIII")
    exchange, rules = (
        finder.turn(position).pack(finder.read_play(position, "-BFH")),
        rules_record(finder.rules),
    )
    for seed in range(20):
        [record] = undealt(finder.rules, position)
        turns.refill(record, 1)
        turns.play(record, rules, *exchange)
        turns.draw(record, rules, np.random.default_rng(seed).random(7))
        assert set(map(finder.rules.tiles.in_hand, record["racks"][0].tolist())) - {"E", "I"} == set("DGJV")


def test_a_fifth_player_is_refused():
    with pytest.raises(PuzzleError, match="up to 4 players"):
        undealt(Ruleset.named(), Position(racks=((),) * 5, scores=(0,) * 5))
