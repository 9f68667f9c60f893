from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Entry, Wordbook
from solver.scrabble import solve_rack
from tests.solver.scrabble.boards import WORDS


@pytest.fixture(scope="module")
def wordbook():
    return Wordbook.build([*WORDS, Entry("tsar", common=False), Entry("tsars", common=False)])


def scores(solution):
    return {word.word: word.score for word in solution.words}


@given(
    st.lists(st.text("abz", min_size=2, max_size=5)),
    st.text("abz", min_size=1, max_size=5),
    st.integers(0, 2),
)
def test_words_scores_and_extra_letters_agree_with_counting(words, letters, blanks):
    def lack(word, extra=""):
        return (Counter(word) - Counter(letters + extra)).total()

    solution = solve_rack(Wordbook.build(words), letters + "?" * blanks)
    values = {"a": 1, "b": 3, "z": 10}
    assert scores(solution) == {
        word: sum(values[letter] for letter in (Counter(word) & Counter(letters)).elements())
        for word in words
        if lack(word) <= blanks
    }
    longer = sorted({word for word in words if len(word) == len(letters) + blanks + 1})
    groups = {extra: [word for word in longer if lack(word, extra) <= blanks] for extra in "abz"}
    assert solution.plus_one == {extra: group for extra, group in groups.items() if group}


def test_a_blank_is_marked_and_scores_nothing(wordbook):
    best = solve_rack(wordbook, "r, e t A I n?").words[0]
    assert (best.word, best.score, best.blanks, best.bingo) == ("nastier", 6, (2,), True)
    assert "".join(best.tiles) == "NAsTIER"


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"starts_with": "c"}, {"cast": 6, "cats": 6, "cat": 5}),
        ({"ends_with": "ts"}, {}),
        ({"containing": "c"}, {"acts": 6, "cast": 6, "cats": 6, "scat": 6, "act": 5, "cat": 5}),
        ({"starts_with": "t", "ends_with": "r"}, {"tsar": 4}),
        ({"starts_with": "cat"}, {"cats": 6}),
    ],
)
def test_filters_are_letters_on_the_board_that_the_rack_need_not_hold(wordbook, filters, expected):
    assert scores(solve_rack(wordbook, "ast", **filters)) == expected


def test_rare_words_can_be_left_out(wordbook):
    everything, common = solve_rack(wordbook, "arst"), solve_rack(wordbook, "arst", common_only=True)
    assert (scores(everything).keys() - scores(common).keys()) == {"tsar"}
    assert (everything.plus_one, common.plus_one) == ({"s": ["tsars"]}, {})


def test_a_tile_of_several_letters_is_one_tile():
    spanish = Wordbook.build(["ocho", "hoco", "kilo", "ocio"], LANGUAGES["spanish"])
    assert scores(solve_rack(spanish, "ocho")) == scores(solve_rack(spanish, "oo[CH]")) == {"ocho": 7}
    assert scores(solve_rack(spanish, "o c h o")) == {"hoco": 9}
    assert solve_rack(spanish, "oo").plus_one == {"ch": ["ocho"]}
    assert scores(solve_rack(spanish, "ilo?")) == {}
    catalan = Wordbook.build(["cel·la"], LANGUAGES["catalan"])
    assert scores(solve_rack(catalan, "ace l.l")) == {"cel·la": 14}


def test_a_language_without_tiles_has_words_but_no_scores():
    solution = solve_rack(Wordbook.build(["på", "maß"], LANGUAGES["other"]), "Åßm?")
    assert {word.word: word.blanks for word in solution.words} == {"maß": (1,), "på": (0,)}
    assert set(scores(solution).values()) == {0}
    assert not solution.tiles.is_known


@pytest.mark.parametrize(
    ("arguments", "field", "reason"),
    [
        ({"rack": " "}, "rack", "Type the tiles"),
        ({"rack": "ab???"}, "rack", "3 blanks"),
        ({"rack": "a" * 16}, "rack", "16 tiles"),
        ({"rack": "ab12"}, "rack", "“1”, which is a digit"),
        ({"rack": "abþ"}, "rack", "“Þ”"),
        ({"rack": "ab", "containing": "?"}, "containing", "type that letter"),
        ({"rack": "ab", "starts_with": "abcde", "ends_with": "abcd"}, "ends_with", "8 letters"),
    ],
)
def test_bad_input_is_refused_with_its_cause(wordbook, arguments, field, reason):
    with pytest.raises(PuzzleError, match=reason) as raised:
        solve_rack(wordbook, **arguments)
    assert raised.value.field == field


def test_an_underscore_is_a_blank(wordbook):
    assert solve_rack(wordbook, "ca_").rack == solve_rack(wordbook, "ca?").rack
