from dataclasses import replace

import pytest

from solver.scrabble import Position
from solver.scrabble.game import Kind
from solver.scrabble.game.bridging import any_path
from solver.scrabble.game.catching_up import begin_at, move_on
from tests.solver.scrabble.boards import built_in, position
from tests.solver.scrabble.game.games import kept, played_out


def plays(game):
    return [(turn.seat, turn.notation) for turn in game.entered if turn.placement]


@pytest.mark.parametrize("seed", range(12))
def test_a_players_next_view_gives_the_two_plays_since(seed):
    turns = 2 * (seed % 6) + 2
    earlier, later = (played_out(seed, turns=count) for count in (turns, turns + 2))
    moved = move_on(earlier.seen_by(0), built_in(), later.seen_by(0).position(0))
    assert (moved.totals, moved.standing.board, moved.racks[0]) == (
        later.totals,
        later.standing.board,
        later.racks[0],
    )
    assert plays(moved)[: len(plays(earlier))] == plays(earlier)
    assert plays(moved) == plays(later) or moved.entered[-1].kind == Kind.POSITION


def test_a_known_rack_says_whose_play_was_whose():
    game = kept("8G CAT", racks=["EEIOOUW"])
    moved = move_on(game, built_in(), replace(kept("8G CAT", "G8 COW").position(0), scores=(0, 0)))
    assert (plays(moved)[-1], moved.totals) == ((0, "G8 COW"), (19, 0))


def test_scores_that_were_not_kept_up_are_worked_out():
    game, later = kept("8G CAT"), kept("8G CAT", "G8 COW", "I8 TO")
    moved = move_on(game, built_in(), replace(later.position(0), scores=(10, 0)))
    assert (plays(moved), moved.totals) == (plays(later), later.totals)


def test_a_score_that_the_player_has_typed_stands():
    moved = move_on(kept("8G CAT"), built_in(), position({8: "6CAT6"}, rest="50/0 0"))
    assert (plays(moved), moved.totals) == ([(0, "8G CAT")], (50, 0))


def test_another_board_is_leapt_to_and_no_turn_is_lost():
    game = kept("8G CAT")
    for word in ("DOG", "EMU"):
        game = move_on(game, built_in(), position({8: f"6{word}6"}, "AB/", "3/4 0"))
    assert [turn.kind for turn in game.entered] == [Kind.PLAY, Kind.POSITION]
    assert game.position(0) == position({8: "6EMU6"}, "AB/", "3/4 0")
    game.play("8G EMUS", 0)
    assert game.totals == (9, 4)


def test_the_same_position_again_changes_nothing():
    game = played_out(1, turns=5)
    assert move_on(game, built_in(), game.position(0)) == game


@pytest.mark.parametrize("seed", range(5))
def test_any_board_of_a_real_game_can_be_built_by_legal_placements(seed):
    goal = played_out(seed).standing.board
    *_earlier, last = any_path(Position().board, goal)
    assert last.board == goal


def test_scores_that_are_not_known_are_not_made_up_from_the_new_plays():
    game = begin_at(kept(), position({8: "6CAT6"}))
    moved = move_on(game, built_in(), position({8: "6CATS5"}))
    assert (len(plays(moved)), moved.position().knows_scores) == (1, False)


def test_a_later_board_takes_up_a_game_that_had_been_ended():
    game = kept("8G CAT")
    game.stop()
    assert not move_on(game, built_in(), position({8: "6CATS5"})).is_over


def test_going_back_to_an_earlier_board_keeps_the_scores_that_it_had():
    moved = move_on(kept("8G CAT", "G8 COW"), built_in(), position({8: "6CAT6"}))
    assert (len(plays(moved)), moved.position(0).scores) == (2, (10, 0))
