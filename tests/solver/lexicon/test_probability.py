import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Language, Wordbook
from solver.lexicon.finder import Query, describe_word, find_words
from solver.lexicon.probability import Ways
from solver.wordlists.builtin import english

ENGLISH = LANGUAGES["english"]
SMALL = Language(
    "small", "Small", "achkl", {"?": (2, 0), "a": (3, 1), "c": (2, 1), "ch": (1, 1), "h": (1, 1), "l": (2, 1)}
)


def tiles_of(word, language):
    longest_first = sorted(language.tiles, key=len, reverse=True)
    return re.findall("|".join([*map(re.escape, longest_first), "."]), word)


def plain_ways(word, language, blanks):
    """For each choice of tiles that blanks stand for, the ways to draw the blanks and the rest."""
    needed, bag = Counter(tiles_of(word, language)), {t: count for t, (count, _) in language.tiles.items()}
    if not needed.keys() <= bag.keys():
        return 0
    return sum(
        comb(bag["?"], used) * prod(comb(bag[tile], n - replaced.count(tile)) for tile, n in needed.items())
        for used in range(blanks + 1)
        for replaced in combinations_with_replacement(needed, used)
        if all(replaced.count(tile) <= needed[tile] for tile in replaced)
    )


def plain_order(words, language, blanks):
    size, encode = sum(count for count, _ in language.tiles.values()), language.alphabet.encode

    def key(word):
        draws = comb(size, len(tiles_of(word, language))) or 1
        return -Fraction(plain_ways(word, language, blanks), draws), sorted(encode(word)), encode(word)

    return sorted(words, key=key)


def by_probability(words, language=ENGLISH, **query):
    return find_words(Wordbook.build(words, language), Query(sort="probability", **query))


def test_aeinrst_is_drawn_in_839808_ways_without_a_blank():
    assert by_probability(["retains"], blanks=0)[0].ways == Ways(839_808, 839_808)
    assert by_probability(["retains"], blanks=1)[0].ways == Ways(2_612_736, 839_808)
    assert describe_word(Wordbook.build(["at"]), "AEINRST").ways.without_blanks == 839_808


@given(st.text("achl", min_size=1, max_size=6), st.integers(0, 2))
def test_the_ways_are_those_of_trying_every_draw(word, blanks):
    bag = [tile for tile, (count, _) in SMALL.tiles.items() for _ in range(count)]
    needed = Counter(tiles_of(word, SMALL))
    draws = [Counter(draw) for draw in combinations(bag, needed.total())]
    ways = sum((needed - draw).total() == draw["?"] <= blanks for draw in draws)
    assert by_probability([word], SMALL, blanks=blanks)[0].ways == Ways(ways, draws.count(needed))


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        (ENGLISH, "aeiqzst"),
        (SMALL, "achkl"),
        (LANGUAGES["spanish"], "achlrñnok"),
        (LANGUAGES["catalan"], [*"alnyquç·", "l·l"]),
    ],
    ids=["english", "small", "spanish", "catalan"],
)
@given(data=st.data(), blanks=st.integers(0, 2))
def test_the_order_and_the_ways_are_those_of_a_plain_count(language, parts, data, blanks):
    spellings = st.lists(st.sampled_from(parts), min_size=1, max_size=13).map("".join)
    words = data.draw(st.sets(spellings, min_size=1, max_size=40))
    matches = by_probability(words, language, blanks=blanks)[:]
    assert [match.word for match in matches] == plain_order(words, language, blanks)
    assert [m.ways.with_blanks for m in matches] == [plain_ways(m.word, language, blanks) for m in matches]


@pytest.mark.parametrize("blanks", [0, 2])
def test_the_order_of_all_the_sevens_agrees_with_a_plain_count(blanks):
    book = english()
    found = find_words(book, Query(pattern="???????", sort="probability", blanks=blanks))
    assert found.words() == plain_order(book.lexicon.words_of_length(7), ENGLISH, blanks)


def test_a_tile_of_several_letters_is_one_and_a_word_with_no_tiles_comes_last():
    matches = by_probability(["kilo", "carro", "ocho"], LANGUAGES["spanish"], blanks=0)
    assert [(m.word, m.ways.with_blanks) for m in matches] == [("ocho", 36), ("carro", 432), ("kilo", 0)]


def test_a_count_too_great_for_64_bits_is_exact():
    word = "".join(tile * (count // 2) for tile, (count, _) in ENGLISH.tiles.items() if tile != "?")
    assert by_probability([word])[0].ways.with_blanks == plain_ways(word, ENGLISH, 2) > 2**64


def test_the_longest_word_has_no_ways_and_a_search_may_find_nothing():
    assert by_probability(["a" * 255])[0].ways == Ways(0, 0)
    assert by_probability(["at"], pattern="z")[:] == []


def test_a_language_with_no_tiles_has_no_probability():
    with pytest.raises(PuzzleError, match="no Scrabble tiles"):
        by_probability(["cat"], LANGUAGES["other"])
    assert describe_word(Wordbook.build(["cat"], LANGUAGES["other"]), "cat").ways is None


def test_a_search_too_large_to_order_is_refused_until_it_is_narrowed(monkeypatch):
    monkeypatch.setattr("solver.lexicon.probability.MOST_ORDERED", 2)
    with pytest.raises(PuzzleError, match="up to 2 words"):
        by_probability(["at", "cat", "tea"], to_rank=1)
    assert by_probability(["at", "cat", "tea"], pattern="???").words() == ["tea", "cat"]


@given(st.sampled_from(["alphabetical", "score", "probability"]), st.integers(1, 8), st.integers(0, 8))
def test_a_range_is_a_part_of_any_order_and_keeps_its_ranks(sort, first, more):
    book = Wordbook.build(["at", "cat", "quiz", "tea", "eat", "zo"])
    ranged = find_words(book, Query(sort=sort, from_rank=first, to_rank=first + more))
    whole = find_words(book, Query(sort=sort))
    assert [match.rank for match in whole] == [1, 2, 3, 4, 5, 6]
    assert list(ranged) == whole[first - 1 : first + more]


@pytest.mark.parametrize(
    ("query", "field"),
    [({"blanks": 3}, "blanks"), ({"from_rank": 0}, "from_rank"), ({"from_rank": 5, "to_rank": 4}, "to_rank")],
)
def test_a_bad_number_is_named(query, field):
    with pytest.raises(PuzzleError) as refusal:
        by_probability(["at"], **query)
    assert refusal.value.field == field
