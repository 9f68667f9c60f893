import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.octordle.lists import WordLists
from solver.octordle.openers import Criteria, coverage, opener_search
from tests.solver.octordle.openers import plain

ALPHABET = "abcdefghijklmnopqrstuvwxy"


def words_that_cover(letters, times, seed):
    """Each shuffle of the letters is cut into words, and a small change to it makes the next."""
    chance, tiles, words = random.Random(seed), list(letters), set()
    for _ in range(times):
        one, other = chance.sample(range(len(tiles)), 2)
        tiles[one], tiles[other] = tiles[other], tiles[one]
        words |= {"".join(tiles[at : at + 5]) for at in range(0, len(tiles), 5)}
    return sorted(words)


@settings(max_examples=40)
@given(st.integers(1, 5), st.integers(1, 25), st.integers(1, 30), st.integers(0, 999))
def test_the_count_and_the_ranking_are_those_of_brute_force(size, times, limit, seed):
    answers = words_that_cover(ALPHABET, 1 + seed % 7, seed)
    letters, _ = plain.best_covers(answers, [], size)
    guesses = sorted({*words_that_cover(letters, times, seed + 1), *plain.made_up(30, letters + "z", seed)})
    expected = plain.best_covers(answers, guesses, size)[1]
    result = plain.search(answers, guesses, size, limit=limit).run()
    assert (result["letters"], result["count"], result["proven"]) == (letters, len(expected), True)
    assert plain.words_of(result) == expected[:limit]
    assert [opener["score"] for opener in result["openers"]] == [
        plain.coverage(words, answers) for words in expected[:limit]
    ]


def test_five_words_in_many_parts_give_the_same_result_in_any_order(monkeypatch):
    words = words_that_cover(ALPHABET, 60, seed=3)
    whole = plain.search(words, words, 5).run()
    monkeypatch.setattr(coverage, "WORK_IN_A_PART", 300)
    search = plain.search(words, words, 5)
    assert search.plan()[0] > 3
    assert whole["count"] > 60
    assert plain.run_scrambled(search, seed=1) == whole


def test_no_opener_is_an_empty_result():
    result = plain.search(["abcde"], ["aabcd", "vwxyz"], 1).run()
    assert (result["count"], result["openers"], result["letters"]) == (0, [], "abcde")


def test_banning_every_guess_is_an_empty_result():
    assert plain.search(["abcde"], ["edcba"], 1, banned_words=("edcba",)).run()["count"] == 0


def test_too_few_letters_in_the_answers_is_explained():
    with pytest.raises(PuzzleError, match="needs 10 different letters, and the answers have only 7"):
        plain.search(["abcde", "abcfg"], ["abcde"], 2)


def test_the_letters_of_fixed_words_and_banned_letters_give_way_to_the_next_most_frequent():
    answers, guesses = ["abcde", "fghij", "klmno"], ["aabbc", "defgh", "dfghi", "ihgfd"]
    result = plain.search(answers, guesses, 2, fixed_words=("aabbc",), banned_letters="e").run()
    assert result["letters"] == "dfghi"
    assert sorted(plain.words_of(result)) == [["aabbc", "dfghi"], ["aabbc", "ihgfd"]]


def test_words_and_ties_follow_the_languages_own_alphabet():
    book = Wordbook.build(["ábdef", "ghijk"], LANGUAGES["icelandic"])
    result = opener_search(WordLists(book, book), Criteria(2)).run()
    assert (result["letters"], plain.words_of(result)) == ("ábdefghijk", [["ábdef", "ghijk"]])


def test_a_list_with_too_many_five_word_openers_to_count_is_refused():
    words = plain.made_up(20_000, ALPHABET, repeats=False)
    with pytest.raises(PuzzleError, match="too many five-word openers"):
        plain.search(words, words, 5)
