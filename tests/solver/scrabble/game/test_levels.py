from collections import Counter

import numpy as np
import pytest

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Entry, Flag
from solver.scrabble import PlayFinder, Position, Ruleset, self_play
from solver.scrabble.game.levels import Computer
from solver.wordlists.builtin import english
from tests.solver.scrabble.boards import built_in, nearly_over, played_until, position
from tests.solver.scrabble.lookahead.twin import minimax, with_no_bag

LEVELS = range(1, 6)


def views(seed):
    return [Position(where.board, (where.rack, ())) for where in self_play(built_in(), seed).positions()]


def choice(level, where, seed=0, book=None):
    finder = PlayFinder(book.lexicon) if book else built_in()
    return Computer(finder, book or english(), level, 0.02).choose(where, np.random.default_rng(seed))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legally_from_first_turn_to_last(level):
    for where in [*views(level), played_until(built_in(), 1)]:
        play = choice(level, where)
        assert built_in().read_play(where, play.notation).score == play.score


def test_in_crossplay_the_master_gives_up_points_to_keep_the_last_turn_low():
    where, words = position({8: "6CAT6"}, "AS/Z", "300/300 0 lt 2;"), ["scat", "scatz", "ta"]
    book = Wordbook.build(words)
    finder = with_no_bag(book.lexicon, Ruleset.named("crossplay"), where)
    master, expert = (
        Computer(finder, book, level).choose(where, np.random.default_rng(0)) for level in (5, 4)
    )
    assert master.score < expert.score
    assert minimax(finder, where, master) == minimax(finder, where) > minimax(finder, where, expert)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_lower_levels_form_only_familiar_words(level):
    words = [word for where in views(7) for word in choice(level, where).words]
    assert words
    assert english().familiar[english().lexicon.indexes(words)].all()


def test_each_of_the_first_four_scores_more_from_the_same_racks():
    scores = [sum(choice(level, where).score for where in views(1) + views(2)) for level in range(1, 5)]
    assert scores == sorted(set(scores))


def test_a_long_word_is_missed_more_often_than_a_short_one():
    book = Wordbook.build(["retains", "rain"])
    chosen = Counter(choice(2, position(racks="AEINRST/"), seed, book).words[0] for seed in range(100))
    assert 0 < chosen["retains"] < chosen["rain"] / 3


def test_level_four_is_best_equity_unless_that_may_offend():
    for where in views(3):
        best = built_in().best(where)
        assert (choice(4, where) == best) != english().flagged(best.words, Flag.OFFENSIVE).any()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("unseen", ["QV", "QVVWWUUI", "QVVWWUUIIIEEEAAOO"])
def test_no_level_forms_a_word_that_may_offend_even_across_its_play(level, unseen):
    book = Wordbook.build([Entry("cats", offensive=True), Entry("scat", offensive=True), "cat", "so", "to"])
    where = nearly_over(built_in().rules.tiles, "SO", unseen)
    assert not {"cats", "scat"}.isdisjoint(PlayFinder(book.lexicon).plays(where)[0].words)
    assert {"cats", "scat"}.isdisjoint(
        word for seed in range(5) for word in choice(level, where, seed, book).words
    )


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_play_it_exchanges_and_failing_that_passes(level):
    book, tiles = Wordbook.build(["cat"]), built_in().rules.tiles
    assert len(choice(level, position(racks="QUUVVWW/"), book=book).notation) > 1
    assert choice(level, nearly_over(tiles, "QV", "WW"), book=book).notation == "-"
