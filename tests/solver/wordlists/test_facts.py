import pytest

from solver.errors import PuzzleError
from solver.lexicon import Entry, Wordbook
from solver.wordlists import Changes, compare, revise
from tests.solver.wordlists.reading import read


@pytest.fixture(scope="module")
def lender():
    return Wordbook.build(
        [
            Entry("cat", zipf=4.5, level=10, definition="a small feline"),
            Entry("cats", zipf=4.0, s_form=True, base="cat"),
            Entry("ask", zipf=5.0, definition="to inquire"),
            Entry("asked", zipf=5.1, inflected=True, base="ask"),
            Entry("lens", zipf=3.9),
            Entry("len", common=False),
            Entry("pony", zipf=3.6),
            Entry("slur", zipf=3.0, common=False, offensive=True),
        ]
    )


@pytest.mark.parametrize(
    "file",
    [
        "the 999999000\ncat 999\naa 1",
        'word,count\nthe,"999,999,000"\ncat,999\naa,1',
        "the;999.999.000\ncat;999\naa;1",
        "the;0,999999\ncat;0,000000999\naa;0,000000001",
        "rank,length,word,frequency\n1,3,the,9.99999e8\n2,3,cat,999\n3,2,aa,1",
        "1\tthe\t999999000\n2\tcat\t500\n3\taa\t1\n4\tcat\t499",
        "word,zipf\nthe,9\ncat,3\naa,0.01",
        '{"the": 0.999999, "cat": 9.99e-7, "aa": 1e-9}',
    ],
)
def test_counts_become_zipf_values_and_decide_what_is_common(file, lender):
    entries = read(file, lender).wordbook.entries(["the", "cat", "aa"])
    assert [(entry.zipf, entry.common) for entry in entries] == [(9, True), (3, True), (0.01, False)]


@pytest.mark.parametrize(
    "file", ['{"cat": 1, "dog": 1}', "1 cat\n2 dog", "cat 3\ndog 1\nemu 2", "word,score\ncat,50\ndog,900"]
)
def test_marks_ranks_and_scores_are_not_frequencies(file):
    imported = read(file)
    assert imported.report.kept == []
    assert imported.wordbook.entry("cat").common


def test_definitions_are_kept_with_each_sense_once(lender):
    book = read("cat\ta pet\ncat\ta pet\ndog\tfriend of man\ncat\ta whip, café slang", lender).wordbook
    assert book.entry("cat").definition == "a pet / a whip, café slang"


def test_a_definition_may_hold_the_separator():
    assert (
        read("cat,small, furry animal\ndog,a pet").wordbook.entry("cat").definition == "small, furry animal"
    )


def test_marked_inflections_and_references_are_understood():
    book = read("AA rough lava [n -S]\nAAS <aa=n> [n]\nAE {one=adj} [adj]\nDID <do=v> [v]").wordbook
    assert book.entry("aas") == Entry("aas", s_form=True, base="aa")
    assert [book.meaning(entry) for entry in book.entries(["aas", "ae", "did"])] == [
        "rough lava [n -S]",
        "one [adj]",
        "a form of do [v]",
    ]


def test_a_plain_list_borrows_what_the_lender_knows(lender):
    imported = read("cat cats lens slur", lender)
    words = list(imported.wordbook.lexicon)
    assert imported.wordbook.entries(words) == lender.entries(words)
    assert imported.report.borrowed == ["frequencies", "definitions", "inflections"]


def test_a_form_without_its_base_borrows_the_definition_of_the_base(lender):
    entry = read("asked cats", lender).wordbook.entry("asked")
    assert entry == Entry("asked", zipf=5.1, inflected=True, definition="to inquire")


def test_a_word_that_the_lender_lacks_is_rare_and_has_its_ending_judged(lender):
    book = read("qat qats ponies zax zaxes bis biss kudos", lender).wordbook
    entries = book.entries(list(book.lexicon))
    assert not any(entry.common for entry in entries)
    assert {entry.word: entry.base for entry in entries if entry.s_form} == {
        "ponies": "",
        "qats": "qat",
        "zaxes": "zax",
    }


def test_an_offensive_word_is_never_common_whatever_its_count(lender):
    assert not read("slur 900\ncat 50", lender).wordbook.entry("slur").common


def test_with_nothing_to_borrow_every_word_is_common():
    assert read("cat cats").wordbook.entries(["cat", "cats"]) == [Entry("cat"), Entry("cats")]


def test_a_revision_keeps_the_old_facts_and_borrows_for_the_new_words(lender):
    old = read("word,count,definition\ncat,900,my pet\ncats,50,\nemu,5,a bird", lender).wordbook
    new = revise(old, ["Pony, zax"], ["EMU", "absent"], lender).wordbook
    assert list(new.lexicon) == ["cat", "cats", "pony", "zax"]
    assert new.entries(["cat", "cats"]) == old.entries(["cat", "cats"])
    assert new.entries(["pony", "zax"]) == [lender.entry("pony"), Entry("zax", common=False)]
    assert compare(old.lexicon, new.lexicon) == Changes(2, 1, ["pony", "zax"], ["emu"])


def test_a_revision_widens_an_alphabet_that_came_from_the_list():
    old = read("cat dog", language="other").wordbook
    new = revise(old, ["bær"], []).wordbook
    assert new.entries(list(new.lexicon)) == [Entry("bær"), Entry("cat"), Entry("dog")]
    assert compare(new.lexicon, old.lexicon).removed == ["bær"]


@pytest.mark.parametrize(
    ("add", "remove", "cause"),
    [
        ([], [], "Give a word"),
        (["cat"], [], "already"),
        ([], ["emu"], "not in"),
        (["b4"], [], "digit"),
        (["þorn"], [], "alphabet"),
        (["a" * 300], [], "255"),
        (["emu"], ["emu"], "both"),
        ([], ["cat"], "at least one"),
    ],
)
def test_a_bad_revision_is_refused(add, remove, cause):
    with pytest.raises(PuzzleError, match=cause):
        revise(read("cat").wordbook, add, remove)
