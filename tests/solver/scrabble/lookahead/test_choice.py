from dataclasses import replace

import pytest

from solver.errors import PuzzleError
from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, PlayFinder, Ruleset, choose_play
from solver.scrabble.lookahead.choice import ponder, settings_for
from solver.scrabble.lookahead.outlook import Outlook
from solver.scrabble.lookahead.prospects import Settings
from tests.solver.scrabble.boards import WORDS, built_in, nearly_over, played_until, position
from tests.solver.scrabble.lookahead.twin import minimax, with_no_bag


def unseen(where):
    return replace(where, racks=(where.rack, ()))


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("bag", "method"), [(40, "turns"), (5, "end"), (4, "draws"), (1, "draws"), (0, "endgame")]
)
@pytest.mark.slow
def test_it_picks_the_search_that_fits_and_gives_a_legal_play_in_no_time_at_all(ruleset, bag, method):
    finder = built_in(ruleset)
    where = unseen(played_until(finder, bag))
    assert ponder(Outlook(finder, where), 1e-6, settings_for(1e-6))["method"] == method
    play = choose_play(finder, where, seconds=1e-6)
    assert finder.read_play(where, play.notation) == play


def test_in_an_endgame_it_is_the_proven_best():
    where = position({8: "6CAT6"}, "AIS/ST")
    finder = with_no_bag(Lexicon.build(WORDS), Ruleset.named(), where)
    assert minimax(finder, where, choose_play(finder, where, seconds=60)) == minimax(finder, where)


def test_it_stops_once_one_play_is_clearly_the_best():
    where = position({1: "QUIz11", 8: "6CAT6"}, "ZICALLY/", "0/10 0")
    found = ponder(Outlook(built_in(), where), 300, settings_for(1))
    assert found["plays"][0]["notation"] == "1A QUIzZICALLY"
    assert found["rollouts"] < 5000


def test_a_budget_of_work_that_fits_in_the_time_gives_one_result():
    finder = built_in()
    for bag in (40, 2):
        outlook, settings = Outlook(finder, unseen(played_until(finder, bag))), Settings(3, 600, nodes=4000)
        assert ponder(outlook, 300, settings) == ponder(outlook, 200, settings)


@pytest.mark.parametrize("left", ["QV", "QVVWWUUIE", "QVVWWUUIIIEEEAAOO"])
def test_a_play_that_is_not_allowed_is_never_chosen(left):
    finder, where = PlayFinder(Lexicon.build(WORDS)), nearly_over(Ruleset.named().tiles, "SIT", left)
    best = choose_play(finder, where, 0.02)
    assert choose_play(finder, where, 0.02, allows=lambda play: play.notation != best.notation) != best
    assert choose_play(finder, where, 0.02, allows=lambda play: not play.laid).laid == ()


@pytest.mark.parametrize(
    ("where", "options", "cause"),
    [
        (position(racks="AT/"), {"seconds": 0}, "more than 0 seconds"),
        (position(racks="AT/"), {"seconds": float("nan")}, "more than 0 seconds"),
        (position(racks="AT/"), {"seconds": 301}, "at most 300"),
        (position(racks="AT/"), {"seed": -1}, "The seed"),
        (position(), {}, "rack is empty"),
        (position(racks="AT//", rest="0/0/0 0"), {}, "for two players"),
    ],
)
def test_what_cannot_be_searched_is_refused_by_name(where, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        choose_play(built_in(), where, **options)
