from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.scrabble import PlayFinder, Position, Ruleset, self_play
from solver.scrabble._kernels.packing import NOWHERE, with_slots
from solver.scrabble.placement import read_placement
from solver.scrabble.players import EquityPlayer, HighScorer
from solver.scrabble.state import Choice, GameState
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import nearly_over, position

RULES = Ruleset.named()
PASS = Choice(0, NOWHERE)


@pytest.fixture(scope="module")
def finder():
    return PlayFinder(english().lexicon)


class Exchanger:
    def choose(self, state):
        return Choice(with_slots(0, 0b10101), NOWHERE) if state.rules.most_exchanged(state.bag) else PASS


def state_of(start, seed=0):
    return GameState(RULES, start, np.random.default_rng(seed))


def new_game(players, seed):
    return state_of(Position(racks=((),) * players, scores=(0,) * players), seed)


def all_tiles(state):
    unseen = Counter(
        {RULES.tiles.in_hand(code): n for code, n in enumerate(state.sight().unseen.tolist()) if n}
    )
    shown = state.position()
    return unseen + Counter(shown.rack) + Counter(RULES.tiles.as_held(tile) for tile in shown.board if tile)


@settings(max_examples=15)
@given(st.tuples(st.booleans(), st.booleans()), st.integers(0, 999))
def test_self_play_is_the_game_that_its_players_make_a_turn_at_a_time(finder, by_equity, seed):
    players = [EquityPlayer(finder) if counts_leaves else HighScorer(finder) for counts_leaves in by_equity]
    state, positions = new_game(2, seed), []
    while not state.is_over:
        positions.append(state.position())
        state.take_turn(players[state.mover])
    state.settle()
    game = self_play(finder, seed, by_equity)
    assert (game.positions(), list(game.final_scores)) == (positions, state.scores)


@settings(max_examples=15)
@given(st.lists(st.integers(0, 2), min_size=2, max_size=4), st.integers(0, 999))
def test_any_players_keep_every_tile_and_each_turn_can_be_taken_back(finder, kinds, seed):
    players = [[EquityPlayer(finder), HighScorer(finder), Exchanger()][kind] for kind in kinds]
    state, before = new_game(len(players), seed), []
    while not state.is_over:
        before.append((state.position(), state.mover, state.bag))
        state.take_turn(players[state.mover])
        assert all_tiles(state) == RULES.tiles.counts
    state.settle()
    assert len(before) >= 6
    while before:
        state.unplay()
        assert (state.position(), state.mover, state.bag) == before.pop()


def test_a_position_is_carried_on_with_what_it_shows_and_the_rest_dealt():
    start = position(racks="QZ/X")
    state = state_of(start)
    dealt = state.position()
    assert dealt.board == start.board
    assert [len(rack) for rack in dealt.racks] == [7, 7]
    assert {"Q", "Z"} <= set(dealt.racks[0])
    assert "X" in dealt.racks[1]
    assert state.bag == 86 - sum(map(bool, start.board))
    assert all_tiles(state) == RULES.tiles.counts


def test_an_exchange_draws_before_its_tiles_go_back():
    for seed in range(20):
        state = state_of(nearly_over(RULES.tiles, "BDFGHJV", "EEEEEEEEEEIIII"), seed)
        state.take_turn(Exchanger())
        assert set(state.rack_of(0)) - {"E", "I"} == set("DGJV")
        assert (state.bag, state.position().zero_turns) == (7, 1)


def test_going_out_ends_the_game_and_gains_the_other_rack():
    start = nearly_over(RULES.tiles, "?", "QZ")
    state = state_of(start)
    placement = read_placement("12G CATs", start.board, RULES.tiles)
    state.play(state.placing(placement, 5))
    state.draw()
    assert state.position().board == placement.board
    assert state.is_over
    state.settle()
    assert state.scores == [start.scores[0] + 5 + 20, start.scores[1] - 20]


def test_six_scoreless_turns_end_the_game_and_each_player_loses_their_own_rack():
    state = state_of(nearly_over(RULES.tiles, "V", "QZ"))
    for _turn in range(6):
        assert not state.is_over
        state.play(PASS)
        state.draw()
    assert state.is_over
    state.settle()
    assert state.scores == [-4, -20]


def test_a_fifth_player_is_refused():
    with pytest.raises(PuzzleError, match="up to 4 players"):
        new_game(5, 0)
