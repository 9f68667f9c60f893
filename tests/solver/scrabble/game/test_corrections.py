from copy import copy

import pytest

from solver.errors import PuzzleError
from solver.scrabble import Game
from solver.scrabble.game.corrections import correct, remove, set_racks
from tests.solver.scrabble.game.games import kept, listed, played_out, three_players


def test_the_later_turns_are_scored_anew():
    game = kept("8G CAT", "G8 COW")
    correct(game, 1, "8G cAT")
    assert listed(game.turns) == [(0, "8G cAT", 4), (1, "G8 cOW", 6)]


@pytest.mark.parametrize(
    ("later", "notation", "reason"),
    [
        ("H7 BAD", "8H CAT", "turn 2, H7 BAD, would become H7 BCD"),
        ("H7 BAD", "8G COT", "turn 2, H7 BAD, would become H7 BOD"),
        ("8G CATS", "8F SCAT", "turn 2, 8G CATS, would become 8F SCATS"),
        ("G8 COW", "8H CAT", "turn 2, G8 COW, would not fit"),
        ("9I OH", "H6 CAT", "turn 2, 9I OH, would not fit. The play must touch"),
        ("--", "-", "turn 2, --, would not fit"),
    ],
)
def test_a_correction_that_would_change_a_later_play_is_refused(later, notation, reason):
    game = kept("8G CAT", later)
    with pytest.raises(PuzzleError, match=reason):
        correct(game, 1, notation)
    assert game == kept("8G CAT", later)


def test_the_player_can_let_a_correction_change_later_words():
    game = kept("8G CAT", "G8 COW")
    correct(game, 1, "8G VAT", respell=True)
    assert listed(game.turns) == [(0, "8G VAT", 12), (1, "G8 VOW", 10)]


def test_a_correction_cannot_end_the_game_before_its_later_moves():
    game = kept("8G CAT", "-", "-", "-2", "G8 COW", ruleset="wordfeud")
    with pytest.raises(PuzzleError, match="would be over before it"):
        correct(game, 4, "-")


def test_a_score_that_differs_stands_until_it_is_corrected():
    game = kept(("8G CAT", 0, 12))
    assert game.totals == (12, 0)
    correct(game, 1, "8G CAT")
    assert game.totals == (10, 0)


def test_bonuses_and_penalties_can_be_corrected_and_removed_wherever_they_are():
    game = kept("8G CAT", "(challenge)", ("(time)", 0, 20), "G8 COW")
    correct(game, 2, "(challenge)", score=10)
    correct(game, 3, "(time)", seat=1)
    assert game.totals == (20, -11)
    remove(game, 3)
    remove(game, 2)
    assert game == kept("8G CAT", "G8 COW")


def test_a_play_that_was_challenged_off_can_be_corrected_or_put_back():
    game = kept("8G CAT", "G8 CQW", "--", "I8 TO")
    correct(game, 2, "G8 CZ")
    assert (listed(game.turns)[1:3], game.racks[1]) == ([(1, "G8 CZ", 23), (1, "--", -23)], ("Z",))
    remove(game, 3)
    assert game == kept("8G CAT", "G8 CZ", "I8 TO")


def test_taking_a_move_back_restores_the_game_but_only_the_last_can_go():
    game = kept("8G CAT", racks=["", "EEIOOUW"])
    was = copy(game)
    game.play("G8 COW")
    with pytest.raises(PuzzleError, match="Only the last move"):
        remove(game, 1)
    remove(game, 2)
    assert game == was


def test_taking_back_an_exchange_forgets_a_rack_that_had_drawn_its_tiles():
    game = kept(racks=["QZ"])
    game.play("-QZ")
    game.hold(1, "Q")
    remove(game, 1)
    assert game.racks == (("Q", "Z"), ())


def test_racks_that_a_correction_makes_impossible_are_asked_for_again():
    game = three_players()
    set_racks(game, ["OQV", "AAGI"])
    correct(game, 21, "O10 CAMBOR")
    assert (game.totals[1], game.racks_left[0]) == (247, tuple("EQV"))
    correct(game, 21, "O10 CAMBIG")
    assert (game.awaits_racks, game.winner) == (True, None)


def imported(house_rule):
    """A game that ends in going out, with the tiles left counted twice, or else once."""
    game = played_out(0)
    *lines, count = game.to_gcg().splitlines()
    assert game.standing.gone_out is not None
    once = game.count[0].score // 2
    own = f"{count.partition(')')[0]}) +{once} {game.count[0].after.totals[game.count[0].seat] - once}"
    return Game.from_gcg("\n".join([*lines, own if house_rule else count]))


@pytest.mark.parametrize("house_rule", [False, True])
def test_correcting_the_last_play_of_an_import_drops_its_count_and_its_winner(house_rule):
    game = imported(house_rule)
    assert (game.has_own_count, game.has_result) == (house_rule, True)
    correct(game, len(game.positions()), "-")
    assert (game.is_over, game.winner, game.turns[-1].kind) == (False, None, "pass")


def test_an_imports_own_count_outlasts_a_correction_that_leaves_the_same_tiles():
    game = imported(house_rule=True)
    first, totals = game.turns[0], game.totals
    correct(game, 1, first.notation, score=first.score + 1)
    assert game.totals == (totals[0] + 1, totals[1])


def test_challenging_off_the_last_play_of_an_import_drops_its_count():
    game = imported(house_rule=True)
    game.play("--")
    assert (game.is_over, game.has_own_count) == (False, False)
