"""The kernels behind the searches, each against what it stands for."""

import subprocess
import sys
from collections import Counter

import numpy as np
from hypothesis import given, settings

from solver.octordle.openers import kernels
from solver.octordle.openers.ranking import empty_board, leaders_on
from solver.octordle.openers.spelling import Spellings
from tests.solver.octordle.openers import plain

answer_lists = plain.word_lists("abcdef", most=60)
guess_lists = plain.word_lists("abcdeg", least=2, most=20)


def pairs_alike(words, answers):
    return sum(size * (size - 1) // 2 for size in plain.group_sizes(words, answers))


@given(answer_lists, guess_lists)
def test_a_grouping_holds_the_answers_that_look_alike(answers, guesses):
    members, sizes = plain.search(answers, guesses, 1, "entropy").after([0, 1]).biggest_first()
    looks = [tuple(plain.colours(guess, answer) for guess in guesses[:2]) for answer in answers]
    expected = {look: count for look, count in Counter(looks).items() if count > 1}
    assert sizes.tolist() == sorted(expected.values(), reverse=True)
    assert len(set(members)) == len(members)
    groups = np.split(members, np.cumsum(sizes))[:-1]
    assert {look: len(group) for group in groups for look in {looks[at] for at in group}} == expected


@given(answer_lists, guess_lists)
def test_the_shortlist_is_the_words_that_leave_fewest_pairs_alike(answers, guesses):
    search = plain.search(answers, guesses, 1, "words_left")
    ranked = sorted(range(len(guesses)), key=lambda at: pairs_alike([guesses[0], guesses[at]], answers))
    assert search.screen.shortlist(search.after([0]), 3, 100).tolist() == sorted(ranked[:3])


def test_the_screen_keeps_just_the_words_that_leave_few_enough_pairs_alike():
    answers, guesses = plain.made_up(600, "abcdefgh"), plain.made_up(100, "abcdefgh", seed=1)
    search = plain.search(answers, guesses, 1, "words_left")
    first = guesses.index(min(guesses, key=lambda guess: pairs_alike([guess], answers)))
    alike = np.array([pairs_alike([guesses[first], guess], answers) for guess in guesses])
    for most in np.sort(alike)[[20, 50, 80]]:
        kept = search.screen.within(search.after([first]), np.arange(len(guesses)), most)
        assert kept.tolist() == np.flatnonzero(alike <= most).tolist()


@settings(max_examples=10)
@given(answer_lists)
def test_every_rearrangement_of_a_set_of_letters_is_weighed(answers):
    letters = "abcdefghijklmno"
    guesses = plain.made_up(200, letters, repeats=False)
    search = plain.search(answers, guesses, 3, "words_left")
    spellings, board = Spellings.of(search.palette.guesses, np.arange(15)), empty_board(1_000, 3)
    kernels.enter_anagrams(board, *spellings, search.screen.told(search.opening, spellings.indexes))
    expected = sorted(plain.covers(set(letters), guesses), key=lambda ws: (pairs_alike(ws, answers), ws))
    assert len(expected) > 40
    assert [[guesses[at] for at in leader[1:]] for leader in leaders_on(board)] == expected


LIST_COLD_KERNELS = """
from solver.octordle.openers import kernels, letter_floor, rivals, screening, sieve, warm_up
warm_up()
names = vars(kernels) | vars(letter_floor) | vars(rivals) | vars(screening) | vars(sieve)
for name, function in names.items():
    if getattr(function, "targetoptions", {}).get("nogil"):
        print(name, len(function.signatures))
"""


def test_warming_up_compiles_every_kernel():
    printed = subprocess.run([sys.executable, "-c", LIST_COLD_KERNELS], capture_output=True, text=True).stdout
    compiled = dict(line.split() for line in printed.splitlines())
    # One that only other kernels call is loaded as part of them.
    del compiled["_enter"]
    assert set(compiled.values()) == {"1"}, compiled
