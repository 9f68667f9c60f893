from copy import copy

import pytest

from solver.errors import PuzzleError
from solver.scrabble import Game
from solver.scrabble.game import catching_up, corrections
from solver.scrabble.game.counting import Counting
from solver.scrabble.rules import MAX_TURNS
from tests.solver.scrabble.boards import nearly_over, position
from tests.solver.scrabble.game.games import THREE_PLAYERS, kept, listed, played_out, three_players


def test_each_turn_is_scored_and_the_players_take_turns():
    game = kept("8G CAT", "J8 SO", "-3", "-")
    assert [(turn.seat, turn.kind, turn.score, turn.after.totals) for turn in game.turns] == [
        (0, "play", 10, (10, 0)),
        (1, "play", 8, (10, 8)),
        (0, "exchange", 0, (10, 8)),
        (1, "pass", 0, (10, 8)),
    ]
    assert (game.mover, game.bag, game.position().zero_turns) == (0, 86 - 5, 2)
    assert all(turn.time for turn in game.turns)


def test_a_position_has_the_mover_first():
    assert kept("8G CAT", racks=["Q", "Z"]).position() == position({8: "6CAT6"}, "Z/Q", "0/10 0 lm 8G.CAT;")


@pytest.mark.parametrize(
    ("ruleset", "opening", "idle", "needed"),
    [
        ("scrabble", ["8G CAT"], "-", 6),
        ("scrabble", ["8G CAT"], "-2", 6),
        ("words-with-friends", ["8G CAT"], "-2", 3),
        ("wordfeud", ["8G CAT"], "-", 3),
        ("wordfeud", ["8G CAT", "-", "-", "-2"], "-", 3),
    ],
)
def test_scoreless_turns_end_a_game_as_its_rules_say(ruleset, opening, idle, needed):
    ended = [kept(*opening, *[idle] * count, ruleset=ruleset).is_over for count in (needed - 1, needed)]
    assert ended == [False, True]


@pytest.mark.parametrize(("ruleset", "opening"), [("wordfeud", ["8G CAT"]), ("words-with-friends", [])])
def test_no_game_borrows_scrabbles_six_scoreless_turns(ruleset, opening):
    assert not kept(*opening, *["-2"] * 20, ruleset=ruleset).is_over


def test_when_nobody_goes_out_each_loses_their_own_tiles():
    game = kept("8G CAT", *["-"] * 6)
    assert (game.awaits_racks, game.winner) == (True, None)
    corrections.set_racks(game, ["QZEEEEE", "KAAAAAA"])
    assert (game.totals, game.winner) == ((10 - 25, -11), 1)


def test_ending_a_game_early_counts_the_tiles_left_unless_the_players_say_not_to():
    game = kept("8G CAT", racks=["QZEEEEE", "KAAAAAA"])
    game.stop()
    assert (game.totals, game.winner) == ((10 - 25, -11), 1)
    game.counting = Counting.NONE
    assert (game.totals, game.winner) == ((10, 0), 0)
    game.carry_on()
    assert game == kept("8G CAT", racks=["QZEEEEE", "KAAAAAA"])


@pytest.mark.parametrize(("ruleset", "counted"), [("scrabble", [(0, 22)]), ("wordfeud", [(0, 11), (1, -11)])])
def test_going_out_is_counted_as_the_rules_say(ruleset, counted):
    game = kept(ruleset=ruleset)
    game = catching_up.begin_at(game, nearly_over(game.rules.tiles, "S", "QE"))
    assert not game.is_over
    play = game.play("12G CATS")
    assert [(turn.seat, turn.score) for turn in game.count] == counted
    assert game.totals[0] == play.score + counted[0][1]


@pytest.mark.parametrize("seed", range(3))
def test_crossplay_gives_each_player_one_last_turn_and_counts_no_tiles(seed):
    game = played_out(seed, "crossplay")
    assert [bool(turn.after.bag) for turn in game.turns[-4:]] == [True, False, False, False]
    assert [where.operations.get("lt") for where in game.positions()[-3:]] == [None, "2", "1"]


def test_with_three_players_there_is_no_winner_until_the_racks_are_known():
    game = three_players()
    assert (game.is_over, game.awaits_racks, game.winner, game.count) == (True, True, None, [])
    assert sorted(game.tiles_unseen().elements()) == list("AAGIOQV")


@pytest.mark.parametrize("racks", [["OQV", "AAGI"], ["VQO"], ["", "AAGI", ""]])
def test_the_last_rack_is_worked_out_by_subtraction(racks):
    game = three_players()
    corrections.set_racks(game, racks)
    assert (game.totals, game.winner) == ((181, 247, 287), 2)


@pytest.mark.parametrize(
    "racks", [["OQZ"], ["OQV", "AAGO"], ["OQ", "AAG"], ["AAGI", "OQV"], ["OQV", "AAG", "I"], ["", "", "A"]]
)
def test_racks_that_do_not_add_up_are_refused(racks):
    game = three_players()
    with pytest.raises(PuzzleError, match="do not add up"):
        corrections.set_racks(game, racks)
    assert game == three_players()


def test_racks_that_were_mistyped_before_the_end_are_asked_for_again():
    game = kept(*THREE_PLAYERS, names=("a", "b", "c"), racks=["OQZ", "AAGI"])
    assert (game.awaits_racks, game.winner) == (True, None)


def test_the_play_that_goes_out_can_be_challenged_either_way():
    game = three_players()
    corrections.set_racks(game, ["OQV"])
    upheld = copy(game)
    upheld.play("(challenge)")
    assert (upheld.totals, upheld.winner) == ((181, 247, 292), 2)
    play = game.entered[-1]
    game.play("--")
    assert (game.is_over, game.mover, game.totals) == (False, 0, (196, 252, 267 - play.score))
    assert game.racks[2] == game.rules.tiles.sorted(play.used)


def test_a_game_that_is_over_takes_no_move():
    with pytest.raises(PuzzleError, match="The game is over"):
        three_players().play("-")


def test_whoever_resigns_loses_and_no_tiles_are_counted():
    game = kept("8G CAT", racks=["QZEEEEE", "KAAAAAA"])
    game.resign(0)
    assert (game.turns[-1].kind, game.totals, game.winner) == ("resignation", (10, 0), 1)


def test_a_play_that_is_challenged_off_leaves_the_board_and_loses_the_turn():
    game = kept("8G CAT", "J8 SQ", "--")
    assert (game.totals, game.mover, game.bag) == ((10, 0), 0, 83)
    assert game.position().board == kept("8G CAT").position().board
    assert game.racks[1] == ("Q", "S")


def test_a_challenge_bonus_goes_to_the_player_who_was_challenged():
    game = kept("8G CAT", "(challenge)", ("(Challenge)", None, 10))
    assert (game.totals, game.mover) == ((25, 0), 1)


def test_a_play_that_is_challenged_off_loses_its_bonus_but_not_a_penalty():
    assert kept("8G CAT", "(challenge)", ("(time)", 1), "--").totals == (0, -10)


@pytest.mark.parametrize("points", [10, -10, None])
def test_a_time_penalty_is_taken_away(points):
    assert kept("8G CAT", ("(time)", 0, points)).totals == (0, 0)


def test_scores_that_are_not_known_stay_so_until_they_are_given():
    game = catching_up.begin_at(kept(), position({8: "6CAT6"}))
    game.play("G8 COW")
    game.stop()
    game.counting = Counting.NONE
    assert (game.position().knows_scores, game.winner) == (False, None)
    corrections.set_scores(game, [30, 40])
    assert (game.position(0).scores, game.winner) == ((30, 40), 1)


def test_three_players_go_round_and_each_gets_three_scoreless_turns():
    games = [kept("8G CAT", *["-"] * count, names=("a", "b", "c")) for count in (8, 9)]
    assert [(game.mover, game.is_over) for game in games] == [(0, False), (1, True)]


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("1A DOG", "must touch"),
        ("G9:A H10:T", "one row, or in one column"),
        ("G9:A I9:T", "gap at H9"),
        ("G8:A", "G8 already holds a tile"),
        ("G9:A G9:B", "G9 already holds a tile"),
        ("G9:?", "needs a letter"),
        ("G9:4", "a digit"),
        ("Z9:A", "not a square"),
        ("-8", "1 to 7 tiles"),
        ("-Q3", "a digit"),
        ("--", "Only the play just made"),
        ("=15/15", "Write a play such as"),
        ("(AB)", "Write a play such as"),
        ("resigns", "Write a play such as"),
        ("", "Write a play"),
    ],
)
def test_a_turn_that_cannot_be_is_refused_with_its_reason(notation, reason):
    game = kept("8G CAT", "-")
    with pytest.raises(PuzzleError, match=reason):
        game.play(notation)
    assert game == kept("8G CAT", "-")


@pytest.mark.parametrize("notation", ["G9:O G10:W", "G10:W G9:O", "g8 cow", "G8 .OW", "G8 (C)OW"])
def test_a_play_is_the_same_however_it_is_given(notation):
    assert kept("8G CAT", notation).turns[1].action == "G8 .OW"


def test_a_known_rack_must_hold_the_play_and_keeps_its_leave():
    game = kept(racks=["ACTVVW?"])
    with pytest.raises(PuzzleError, match=r"The rack ACTVVW\? lacks DOG"):
        game.play("8G DOG")
    assert (game.play("8g cats").notation, game.racks[0]) == ("8G CATs", tuple("VVW"))


def test_a_game_has_an_end():
    game = kept(*["-2"] * MAX_TURNS, ruleset="wordfeud")
    with pytest.raises(PuzzleError, match="The game is over"):
        game.play("-")


def test_a_game_is_the_same_after_it_is_stored():
    game = kept("8G CAT", "-3", ("G8 COW", 1, 20), "--", "(time)", racks=["QZ"])
    game.resign(1)
    again = Game.from_json(game.to_json(), game.rules, game.names)
    assert (again, [turn.time for turn in again.turns]) == (game, [turn.time for turn in game.turns])
    assert listed(again.turns)[2:4] == [(1, "G8 COW", 20), (1, "--", -20)]
