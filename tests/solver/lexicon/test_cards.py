from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.lexicon import LANGUAGES, Entry, Wordbook
from solver.lexicon.cards import MOST_PHONIES_KEPT, Anagram, Attempt, Card

RUDE = [Entry(word, offensive=True) for word in ("eta", "xeat")]


@pytest.fixture(scope="module")
def book():
    defined = [Entry("eat", definition="take food"), Entry("tea", base="eat")]
    return Wordbook.build([*defined, "at", "seat", "beat", "eats", *RUDE])


@pytest.fixture(scope="module")
def card(book):
    return Card.of("tea", [book])


def test_a_card_asks_for_each_anagram_that_cannot_offend_and_shows_no_hook_that_may(card):
    assert (card.letters, card.asked) == ("aet", ["eat", "tea"])
    assert card.explained() == [
        Anagram("eat", "take food", ["b", "s"], ["s"]),
        Anagram("tea", "take food", [], []),
    ]


def test_each_word_is_marked(card):
    attempt, marks = Attempt(card).give(card.read(["TEA, eta.", "tea", "cat tae"]))
    assert [mark for _word, mark in marks] == ["found", "spare", "repeat", "mistyped", "phony"]
    assert (attempt.found, attempt.phonies, attempt.complete) == (["tea"], ["tae"], False)


@given(st.lists(st.sampled_from(["eat", "tea", "eta", "tae", "at", "seat"])))
def test_a_card_is_right_with_every_anagram_and_no_phony_and_repeats_change_nothing(card, words):
    attempt, _marks = Attempt(card).give(words)
    assert attempt.right == ({"eat", "tea"} <= set(words) and "tae" not in words)
    assert attempt.give(words)[0] == attempt


def test_only_a_few_phonies_are_kept(book):
    card = Card.of("seat", [book])
    attempt, _marks = Attempt(card).give(map("".join, permutations("aest")))
    assert (len(attempt.phonies), attempt.complete) == (MOST_PHONIES_KEPT, True)


def test_the_letters_follow_the_alphabet_and_spell_no_answer():
    assert Card.of("else", [Wordbook.build(["eels", "else"])]).letters == "lsee"
    assert Card.of("año", [Wordbook.build(["ñoa"], LANGUAGES["spanish"])]).letters == "año"


def test_a_card_of_two_dictionaries_asks_for_the_words_of_both(book):
    card = Card.of("tea", [book, Wordbook.build([Entry("ate", definition="dined"), "eta", "tea"])])
    assert [(each.word, each.meaning) for each in card.explained()][1:] == [
        ("tea", "take food"),
        ("ate", "dined"),
    ]
