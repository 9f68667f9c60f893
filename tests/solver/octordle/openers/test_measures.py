import pytest
from hypothesis import given

from solver.octordle.colouring import Palette, colouring_table, to_colours
from solver.octordle.openers import LetterCount, Measures, Objective, Yardstick
from solver.octordle.openers.measures import group_costs
from tests.solver.octordle.openers import plain


@given(plain.word_lists("abcð", most=8), plain.word_lists("abcde", most=80))
def test_the_table_holds_the_colours_that_the_game_shows(guesses, answers):
    shown = [list(map(to_colours, row)) for row in colouring_table(guesses, answers).tolist()]
    assert shown == [[plain.colours(guess, answer) for answer in answers] for guess in guesses]


def test_a_palette_makes_just_the_rows_asked_for():
    guesses, answers = plain.made_up(9), plain.made_up(99, seed=1)
    assert (Palette(guesses, answers).table([7, 2]) == colouring_table(guesses, answers)[[7, 2]]).all()


@given(plain.word_lists("abcdefg", most=5), plain.word_lists("abcdefg", most=60))
def test_the_measures_follow_their_definitions(words, answers):
    measures = Yardstick(answers).measure(words)
    assert measures.coverage == plain.coverage(words, answers)
    assert measures.words_left == pytest.approx(plain.words_left(words, answers), abs=1e-8)
    assert measures.entropy == pytest.approx(plain.entropy(words, answers), abs=1e-8)


def test_an_opener_that_tells_nothing_and_one_that_tells_all():
    yardstick = Yardstick(["batch", "catch", "match", "patch"])
    assert yardstick.measure(["risky"]) == Measures(coverage=0, words_left=4, entropy=0)
    assert yardstick.measure(["bumps"]) == Measures(coverage=1, words_left=1, entropy=2)


def test_different_splits_of_equal_entropy_cost_exactly_the_same():
    costs = group_costs(Objective.ENTROPY)
    assert costs[6] == 2 * costs[3] + 3 * costs[2]
    assert costs[10] == 2 * costs[5] + 5 * costs[2]


def test_letters_are_counted_at_every_appearance_with_ties_in_the_alphabets_order():
    counts = Yardstick(["geese", "sense"]).letter_counts("snegx")
    assert [count.letter for count in counts] == list("esng")
    assert counts[0] == LetterCount("e", 5, (0, 2, 1, 0, 2))
