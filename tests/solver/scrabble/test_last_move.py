import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Lexicon
from solver.scrabble import Game, Ruleset, self_play
from solver.scrabble.game.turn import Turn
from solver.scrabble.last_move import read_last_move
from tests.solver.scrabble.boards import built_in, position


def read(written, rows=None):
    finder = built_in()
    where = position(rows or {8: "5SCaTTER3"}, rest=f"0/0 0 lm {written};")
    return read_last_move(where, finder.rules.tiles, finder.lexicon)


def laid(move):
    return "".join(tile for _square, tile in move.placement.laid)


@pytest.mark.parametrize(
    "written",
    ["8F.S(CaT)TER", "8F.S(CaT)TER 10", "8F.S(C)(A)(T)TER", "8F S...TER", "8F.S...TER +10", "8f s(cat)ter"],
)
def test_every_way_of_writing_a_play_gives_its_own_tiles(written):
    move = read(written)
    assert (laid(move), move.kept, move.notation) == ("STER", 3, "8F SCaTTER")
    assert "".join(move.before) == "CaT"


def test_a_play_that_starts_with_a_tile_already_there_may_start_with_a_dot():
    assert laid(read("8F.....TER")) == laid(read("8F ....TER")) == "TER"


def test_an_unmarked_tile_was_played_through_only_if_the_board_needs_it():
    assert laid(read("8F SCaTTER")) == "SCaTTER"
    assert laid(read("G7 ICY", {7: "6I8", 8: "5SCaTTER3", 9: "6Y8"})) == "IY"
    assert laid(read("M7 ASK", {7: "12A2", 8: "5SCaTTERS2", 9: "12K2"})) == "ASK"


@pytest.mark.parametrize("written", ["ex.3", "ex.QUV", "ex.3 0", "exchange 3", "exchange QU?", "-3", "-QUV"])
def test_an_exchange_tells_only_how_many_tiles_were_kept(written):
    assert (read(written).kept, read(written).notation) == (4, "-3")


@pytest.mark.parametrize("written", ["pass", "pass 0", "-", "--", "phony.9F.XYZ", "challenge 9F XYZ 30", ""])
def test_a_move_that_kept_the_whole_rack_tells_nothing(written):
    assert read(written) is None


@pytest.mark.parametrize(
    "written",
    [
        "8F.SHATTER",
        "8G.CATTER",
        "8F.SCAT",
        "9F.SCATTER",
        "8F.(SCATTER)",
        "8N.SCATTER",
        "8Z.A",
        "ex.8",
        "ex.0",
        "ex.²",
        "?",
        "8F",
    ],
)
def test_one_that_does_not_fit_the_board_is_refused_by_name(written):
    with pytest.raises(PuzzleError, match=r"The last move, .* does not fit this board"):
        read(written)


def test_a_game_tells_each_move_as_the_other_player_saw_it():
    finder, played = built_in(), self_play(built_in(), 3)
    for count, turn in enumerate(played.entered, 1):
        move = read_last_move(
            played.replayed(played.entered[:count]).position(), finder.rules.tiles, finder.lexicon
        )
        assert (move.placement, move.kept) == (turn.placement, 7 - len(turn.used))


def test_a_game_keeps_exchanged_tiles_secret_and_tells_no_move_that_is_not_the_other_players():
    game = Game(racks=(tuple("AEINQUV"), ()))
    game.play("-QUV")
    assert (game.position().operations, game.position(0).operations) == ({"lm": "ex.3"}, {})
    game.play("8G CAT")
    game.play("--")
    assert game.position().operations == {}


def test_tiles_of_several_letters_come_back_whole():
    rules, lexicon = Ruleset.named(language=LANGUAGES["spanish"]), Lexicon.build(["chal", "chales"])
    game = Game(rules)
    game.play("8G [CH]AL")
    game.play("8G [CH]ALEs")
    assert game.position().operations == {"lm": "8G.([CH]AL)Es"}
    assert laid(read_last_move(game.position(), rules.tiles, lexicon)) == "Es"


def test_it_is_forgotten_once_another_move_is_made():
    where = position({8: "6CAT6"}, "S/", "0/10 0 lex X; lm 8G.CAT;")
    assert where.after([(114, "S")], 6, ()).operations == {"lex": "X"}
    game = Game()
    game.push(Turn(0, f"={where.to_cgp()}"))
    assert (game.position().operations, game.position(1).operations) == (where.operations, {"lex": "X"})
    game.play("-")
    assert game.position().operations == {"lex": "X", "lm": "pass"}
