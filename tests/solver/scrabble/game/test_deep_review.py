import json

import pytest

from solver.errors import PuzzleError
from solver.scrabble import Game, Review, self_play, solve_endgame
from solver.scrabble.game.deep_review import DeepReview
from solver.scrabble.lookahead.prospects import Settings
from tests.solver.scrabble.boards import built_in

QUICK = Settings(candidates=3, rollouts=200, nodes=500)
PLAYERS = "#player1 p0 Ann\n#player2 p1 Bo\n"


def deep(text):
    return json.loads(json.dumps(DeepReview(built_in(), Game.from_gcg(text), QUICK).run()))


@pytest.mark.parametrize("ruleset", ["scrabble", "crossplay"])
def test_every_turn_of_a_game_gains_a_chance_and_its_endgame_is_solved(ruleset):
    finder = built_in(ruleset)
    game = self_play(finder, 0)
    result, plain = json.loads(json.dumps(DeepReview(finder, game, QUICK).run())), Review(finder, game).run()
    for turn, plain_turn, where in zip(result["turns"], plain["turns"], game.positions(), strict=True):
        assert turn | plain_turn == turn
        assert 0 <= turn["win_chance"] <= turn["win_chance"] + turn["win_chance_lost"] <= 1.0001
        assert turn["endgame"] == (finder.turn(where).bag == 0)
        if turn["endgame"]:
            lead = where.scores[0] - where.scores[1] + solve_endgame(finder, where).value
            assert (turn["proven"], turn["prospects"][0]["spread"]) == (True, lead)
    first, second = game.totals
    last = result["turns"][-1]
    assert last["win_chance"] == ((first > second) if last["seat"] == 0 else (second > first))


def test_a_blunder_is_sized_by_the_chance_that_it_cost():
    result = deep(PLAYERS + ">p0: AEINRST 8G AT +4 4")
    [turn] = result["turns"]
    assert turn["prospects"][0]["score"] > 60
    assert turn["win_chance_lost"] == pytest.approx(turn["prospects"][0]["win_chance"] - turn["win_chance"])
    assert [player["win_chance_lost"] for player in result["players"]] == [turn["win_chance_lost"], 0]
    assert 0.08 < turn["win_chance_lost"] < 0.3


def test_a_withdrawn_play_is_judged_as_the_pass_that_it_became():
    withdrawn = deep(PLAYERS + ">p0: AEINRST 8H NASTIRE +66 66\n>p0: AEINRST -- -66 0")["turns"][0]
    assert withdrawn["win_chance"] == deep(PLAYERS + ">p0: AEINRST - +0 0")["turns"][0]["win_chance"]


def test_a_game_for_three_is_refused_before_any_search():
    with pytest.raises(PuzzleError, match=r"cannot have a deep review.*for two players"):
        DeepReview(built_in(), Game.from_gcg(PLAYERS + "#player3 p2 Cy\n>p0: AEINRST 8G AT +4 4"))
