from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.arrayfile import ArrayFormat
from solver.errors import DamagedFileError, PuzzleError
from solver.lexicon import LANGUAGES, Alphabet, Lexicon

WIDE = "".join(map(chr, range(0x410, 0x450)))  # 64 letters
word_lists = st.sampled_from(["ab", "abcþé", WIDE]).flatmap(
    lambda letters: st.lists(st.text(letters, min_size=1, max_size=6), max_size=80)
)


def minimal_automaton(words):
    """A state for each different set of endings; its arcs are their first letters."""
    prefixes = {word[:n] for word in words for n in range(len(word) + 1)} | {""}
    states = {frozenset(word[len(p) :] for word in words if word.startswith(p)) for p in prefixes}
    arcs = [len({ending[0] for ending in endings if ending}) for endings in states]
    return len(states), sum(arcs), sum(count > 1 for count in arcs)


@given(word_lists)
def test_the_graph_holds_exactly_its_words_in_order_and_is_minimal(words):
    lexicon, expected = Lexicon.build(words), sorted(set(words))
    assert (list(lexicon), len(lexicon)) == (expected, len(expected))
    assert lexicon.indexes(expected).tolist() == list(range(len(expected)))
    assert lexicon.lengths.tolist() == list(map(len, expected))
    assert (lexicon.size.states, lexicon.size.arcs, lexicon.size.branching_states) == minimal_automaton(words)
    for near in {
        variant for word in words for variant in (word[:-1], word + word[0], word + "?", word + "\n")
    }:
        assert (near in lexicon) == (near in words) == (lexicon.indexes([near])[0] >= 0)


@given(word_lists, st.data())
def test_subanagrams_are_the_words_that_the_rack_can_pay_for(words, data):
    rack = data.draw(st.text("".join(words) + "???z\n", max_size=9))
    expected = [w for w in sorted(set(words)) if (Counter(w) - Counter(rack)).total() <= rack.count("?")]
    assert Lexicon.build(words).subanagrams(rack) == expected


def test_a_rack_can_make_more_words_than_the_usual_buffer_holds():
    words = [a + b + c for a in WIDE for b in WIDE for c in WIDE]
    assert Lexicon.build(reversed(words)).subanagrams("???") == words


def test_the_longest_word_is_found_and_a_longer_one_refused():
    lexicon = Lexicon.build(["a" * 255])
    assert lexicon.subanagrams("a" * 300) == list(lexicon) == ["a" * 255]
    with pytest.raises(PuzzleError, match="256 letters; the most is 255"):
        Lexicon.build(["a" * 256])


def test_words_follow_the_order_of_the_alphabet_given():
    assert list(Lexicon.build(["öl", "þú", "ás", "bú"], LANGUAGES["icelandic"].alphabet)) == [
        "ás",
        "bú",
        "þú",
        "öl",
    ]


@pytest.mark.parametrize(
    ("words", "alphabet", "cause"),
    [
        ([WIDE, "a"], None, "65 letters"),
        (["ab"], Alphabet("a"), "'b' is not in"),
        (["a\nb"], None, "line break"),
    ],
)
def test_words_that_cannot_be_held_are_refused(words, alphabet, cause):
    with pytest.raises(PuzzleError, match=cause):
        Lexicon.build(words, alphabet)


def test_a_saved_lexicon_opens_the_same(tmp_path):
    built = Lexicon.build(["þú", "cat", "cats"])
    built.save(tmp_path / "words")
    opened = Lexicon.open(str(tmp_path / "words"))
    assert (list(opened), opened.size, opened.subanagrams("ca?")) == (list(built), built.size, ["cat"])


def test_any_changed_byte_or_cut_is_noticed(tmp_path):
    whole, path = Lexicon.build(["cat", "dog"]).to_bytes(), tmp_path / "words"
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            with pytest.raises(DamagedFileError):
                Lexicon.open(path)


def test_a_later_format_is_refused_by_name(tmp_path):
    ArrayFormat("lexicon", 2).save(tmp_path / "words", {}, {})
    with pytest.raises(DamagedFileError, match="in format 2"):
        Lexicon.open(tmp_path / "words")
