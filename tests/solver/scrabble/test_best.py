import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.lexicon import Lexicon
from solver.scrabble import RULESETS, PlayFinder, self_play
from tests.solver.scrabble.boards import WORDS, built_in, position
from tests.solver.scrabble.strategies import PIECES, games


def top_of_the_list(finder, where):
    return next(iter(finder.plays(where).by_equity()), None) or finder.read_play(where, "-")


@pytest.mark.parametrize("language", PIECES)
@settings(max_examples=100)
@given(data=st.data())
def test_the_best_play_is_the_top_of_the_full_list(language, data):
    words, rules, where = data.draw(games(language))
    finder = PlayFinder(Lexicon.build(words), rules)
    assert finder.best(where) == top_of_the_list(finder, where)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_is_so_at_every_turn_of_whole_games(ruleset):
    finder = built_in(ruleset)
    for where in (where for seed in range(3) for where in self_play(finder, seed).positions()):
        assert finder.best(where) == top_of_the_list(finder, where), where.to_cgp()


def test_with_no_play_it_exchanges_or_else_passes():
    finder = PlayFinder(Lexicon.build(WORDS))
    assert set(finder.best(position(racks="QUUVVWW/")).notation) == set("-QUVW")
    assert finder.best(position(racks="QUUVVWW/", rest="0/0 0 etl 99;")).notation == "-"
    assert finder.best(position()).notation == "-"
