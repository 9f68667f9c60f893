import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.lexicon import LANGUAGES, Wordbook
from solver.lexicon.finder import Query, describe_word, find_words
from solver.scrabble import PlayFinder, Position, Ruleset

HUNGARIAN = LANGUAGES["hungarian"]


@pytest.mark.parametrize(
    ("language", "tiles"),
    [
        ("spanish", "ch u rr o"),
        ("catalan", "c o l·l e g i"),
        ("hungarian", "a s sz o ny"),
        ("hungarian", "e g é sz s é g"),
        ("hungarian", "zs z"),
        ("hungarian", "m e g gy"),
    ],
)
def test_a_word_is_laid_with_the_longest_tile_at_each_point(language, tiles):
    assert LANGUAGES[language].tiling.split(tiles.replace(" ", "")) == tiles.split()


@given(st.lists(st.sampled_from(["a", "c", "s", "z", "cs", "sz", "zs", "gy"]), min_size=2, max_size=4))
def test_the_finder_the_bag_and_the_board_split_a_word_alike(pieces):
    word = "".join(pieces)
    tiles, book = HUNGARIAN.tiling.split(word), Wordbook.build([word], HUNGARIAN)
    points = sum(HUNGARIAN.tiles[tile][1] for tile in tiles)
    assert [match.score for match in find_words(book, Query())[:]] == [points]
    described = describe_word(book, word)
    assert described.score == points
    is_in_the_bag = all(tiles.count(tile) <= HUNGARIAN.tiles[tile][0] for tile in tiles)
    assert bool(described.ways.without_blanks) == is_in_the_bag
    rules = Ruleset.named("scrabble", HUNGARIAN)
    plays = PlayFinder(book.lexicon, rules).plays(Position().with_rack(map(str.upper, tiles)))
    assert {play.score for play in plays} == ({2 * points} if tiles[1:] else set())
