import pytest

from solver.errors import PuzzleError
from solver.lexicon import Entry, Wordbook
from solver.octordle.lists import WordLists
from solver.octordle.openers import Criteria, answers_of, opener_search, read_opener

BOOK = Wordbook.build(
    [
        *("crane", "pound", "slate", "cat"),
        Entry("soare", common=False),
        Entry("nasty", offensive=True),
        Entry("tares", s_form=True),
        Entry("baked", inflected=True),
    ]
)
LISTS = WordLists(BOOK, BOOK)


def suggested(**criteria):
    result = opener_search(LISTS, Criteria(1, "entropy", **criteria)).run()
    return {word for opener in result["openers"] for word in opener["words"]}


@pytest.mark.parametrize(
    ("criteria", "left_out"),
    [
        ({}, set()),
        ({"hide_offensive": True}, {"nasty"}),
        ({"familiar": True}, {"nasty", "soare"}),
        ({"banned_words": ("Crane", "other")}, {"crane"}),
        ({"banned_letters": "O, k"}, {"pound", "soare", "baked"}),
    ],
)
def test_the_guess_list_is_used_as_given_less_what_the_player_rules_out(criteria, left_out):
    assert suggested(**criteria) == set(LISTS.guesses) - left_out


def test_a_fixed_word_is_the_players_own_and_no_filter_applies_to_it():
    criteria = Criteria(2, "entropy", fixed_words=("NASTY",), familiar=True, banned_letters="a")
    assert opener_search(LISTS, criteria).run()["openers"][0]["words"] == ["nasty", "pound"]


def test_a_fixed_word_may_come_from_the_answer_list():
    lists = WordLists(BOOK, Wordbook.build(["fight"]))
    result = opener_search(lists, Criteria(2, "entropy", fixed_words=("slate",))).run()
    assert [opener["words"] for opener in result["openers"]] == [["fight", "slate"]]


def test_two_ways_to_ask_for_one_search_are_tidied_to_the_same_criteria():
    one = Criteria(3, "entropy", fixed_words=("Slate, crane",), banned_letters="ZQ q", familiar=True, seed=7)
    other = Criteria(3, "entropy", 10, ("crane", "slate"), (), "qz", familiar=True, hide_offensive=True)
    assert opener_search(LISTS, one).criteria == opener_search(LISTS, other).criteria == other


def test_the_likely_answers_of_a_whole_dictionary_are_its_plain_familiar_words():
    assert answers_of(LISTS, likely=True) == ["crane", "pound", "slate"]
    assert opener_search(LISTS, Criteria(1, "entropy", likely_answers=True)).run()["answer_count"] == 3
    assert opener_search(LISTS, Criteria(1, "entropy")).run()["answer_count"] == 7


def test_a_games_own_answer_list_is_left_whole():
    book = Wordbook.build(["crane", Entry("soare", common=False)])
    assert answers_of(WordLists(book, book), likely=True) == ["crane", "soare"]


@pytest.mark.parametrize(
    ("criteria", "field", "message"),
    [
        (Criteria(0), "size", "from 1 to 5, not 0"),
        (Criteria(6), "size", "from 1 to 5, not 6"),
        (Criteria(1, "luck"), "objective", "coverage, words_left, entropy"),
        (Criteria(1, limit=0), "limit", "from 1 to 1,000"),
        (Criteria(1, seed=-1), "seed", "from 0 to"),
        (Criteria(2, fixed_words=("cat",)), "fixed_words", "“cat” needs five letters, not 3"),
        (Criteria(2, fixed_words=("sl4te",)), "fixed_words", "“4” is a digit"),
        (Criteria(2, fixed_words=("slaet",)), "fixed_words", "“slaet” is in neither"),
        (Criteria(1, fixed_words=("slate",)), "fixed_words", "nothing to choose"),
        (
            Criteria(2, fixed_words=("slate",), banned_words=("slate",)),
            "banned_words",
            "both fixed and banned",
        ),
        (Criteria(1, banned_words=tuple(map(str, range(201)))), "banned_words", "the most is 200"),
        (Criteria(1, banned_letters="a?"), "banned_letters", "“\\?” is not a letter"),
        (Criteria(2, "entropy", banned_letters="a"), "size", "left to choose from: 1"),
    ],
)
def test_bad_criteria_are_refused_with_the_field_and_the_cause(criteria, field, message):
    with pytest.raises(PuzzleError, match=message) as refusal:
        opener_search(LISTS, criteria)
    assert refusal.value.field == field


def test_a_typed_opener_may_have_any_case_separators_and_unlisted_words():
    assert read_opener(BOOK, " Curly,POINT\nshade curly") == ("curly", "point", "shade")


@pytest.mark.parametrize(("text", "message"), [(" , ", "at least one"), ("a b c d e f", "6 words")])
def test_a_typed_opener_has_one_to_five_words(text, message):
    with pytest.raises(PuzzleError, match=message):
        read_opener(BOOK, text)


def test_an_opener_with_an_offensive_word_is_marked():
    openers = opener_search(LISTS, Criteria(1, "entropy")).run()["openers"]
    assert [opener["words"] for opener in openers if opener["offensive"]] == [["nasty"]]
