from itertools import product

import numpy as np
import pytest

from solver.lexicon.glossary import Flag
from solver.octordle.colouring import LetterCodes
from solver.octordle.likelihood import Likelihood
from solver.octordle.openers import answers_of
from solver.octordle.vocabulary import vocabulary_of
from tests.solver.octordle.playing import builtin, everyday


def likelihood(common, s_forms, rare):
    flags = np.repeat([Flag.COMMON, Flag.COMMON | Flag.S_FORM, 0], [common, s_forms, rare])
    words = list(map("".join, product("abcd", repeat=5)))[: len(flags)]
    return Likelihood(words, flags, np.zeros(len(flags)), np.zeros(len(flags)))


@pytest.mark.parametrize(
    ("common", "s_forms", "rare", "likely"),
    [(400, 50, 50, 500), (399, 0, 101, 399), (399, 101, 0, 399), (9, 1, 0, 9), (10, 1, 0, 11), (1, 0, 9, 10)],
)
def test_only_a_general_dictionary_is_narrowed_to_its_likely_answers(common, s_forms, rare, likely):
    assert len(likelihood(common, s_forms, rare).likely()) == likely


def test_the_assistant_and_the_opener_search_agree_on_which_lists_are_general():
    for lists, general in (builtin(), True), (everyday(), False):
        assert vocabulary_of(lists).general is general
        assert (answers_of(lists, likely=True) != lists.answers) is general


def test_letters_that_were_not_coded_match_none_that_were():
    codes = LetterCodes("bühne")
    assert codes.by_word(["bühne", "abcя𝔞"]).tolist() == [[0, 4, 2, 3, 1], [5, 0, 5, 5, 5]]
