import random
import re

import pytest

from solver.wordlists.builtin import english
from solver.wordlists.options import FORMATS
from tests.solver.wordlists.reading import dropped, read, refusal, words
from tests.solver.wordlists.ways import WAYS

TRAPS = "answers allowed count const definition function let list nan null sum title total true word words"


@pytest.fixture(scope="module")
def lists():
    spread = english().lexicon.words_at(range(0, len(english().lexicon), 2500))
    return [sorted({*spread, *TRAPS.split()}), random.Random(1).sample(spread, 40)]


@pytest.mark.parametrize("way", WAYS)
def test_a_list_gives_the_same_words_however_it_is_saved(way, lists):
    for listed in lists:
        assert words(WAYS[way](listed)).split() == sorted(listed)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_any_line_ending_keeps_the_line_numbers(ending):
    assert dropped(ending.join(["cat", "", "dog's", "emu"])) == {"punctuation": [(3, "dog's")]}


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("cat", "cat"),
        ("cat dog", "cat dog"),
        ("cat dog emu\nfox gnu hen\nant", "ant cat dog emu fox gnu hen"),
        ("cat, ice cream, dog.", "cat dog"),
        ("cat\nice cream\ndog", "cat dog"),
        ("cat\ndog,emu\nfox\ngnu", "cat dog emu fox gnu"),
        ("cat 5\nice cream 4\ndog 3\nemu 2", "cat dog emu"),
        ("CAT a small animal", "cat"),
        ("cat a small animal\ndog a loyal pet", "cat dog"),
        ("CAT\tfeline\nDOG\tcanine", "cat dog"),
        ("cat:5\ndog:3", "cat dog"),
        ("word\ncat\ndog", "cat dog"),
        ("term\ncat\ndog", "cat dog term"),
        ("cat\n<b>dog</b>\nemu", "cat emu"),
        ("word\nwordy\nwork", "word wordy work"),
        ("word,noun\nwordy,adj\nwork,noun\nworm,noun\nworn,adj\nworry,noun\nworse,adj\nworth,noun\nwot,adj",
         "word wordy work worm worn worry worse worth wot"),
        ("word\ta unit of language\ncat\ta small animal", "cat word"),
        ("word,count\ncat,5\nword,count\ndog,3", "cat dog"),
        ("word,count\ncat,5\ntotal,3\ndog,4\nsum,2", "cat dog sum total"),
        ('cat\t"purring animal\ndog\tloyal pet\nemu\ta bird of 6"\n', "cat dog emu"),
        ("[Club list]\ncat\ndog", "cat dog"),
        ("<b>the</b>\ncat\ndog", "cat dog"),
        ('["cat", null, true, 5]', "cat true"),
        ('{"cat": "a pet", "answers": "replies", "allowed": "permitted"}', "allowed answers cat"),
        ('{"cat": ["a pet"], "dog": ["canine"], "emu": ["a bird"]}', "cat dog emu"),
    ],
)  # fmt: skip
def test_a_short_file_is_read_as_it_looks(file, expected):
    assert words(file) == expected


TWO_LANGUAGES = "cat,chat\ndog,chien\nbird,oiseau\n"


@pytest.mark.parametrize(
    "file",
    [
        TWO_LANGUAGES,
        TWO_LANGUAGES.replace(",", " "),
        '[{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}]',
        '{"en": ["cat", "dog"], "fr": ["chat", "chien"]}',
    ],
)
def test_two_columns_of_words_are_refused_with_the_option_to_set(file):
    error = refusal(file)
    assert error.field == "column"
    assert "column option" in error.message


@pytest.mark.parametrize(
    ("header", "column", "expected"),
    [
        ("", "1", "bird cat dog"),
        ("", 2, "chat chien oiseau"),
        ("", "all", "bird cat chat chien dog oiseau"),
        ("english,french\n", "French", "chat chien oiseau"),
        ("word,translation\n", "2", "chat chien oiseau"),
    ],
)
def test_the_column_option_settles_it(header, column, expected):
    assert words(header + TWO_LANGUAGES, column=column) == expected


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    assert "“word”, “count”" in refusal("word,count\ncat,5", column="7").message
    assert refusal("cat\ndog", column="name").field == "column"


def test_running_text_is_not_taken_for_definitions():
    prose = "It was a dark night, and the rain fell on\nthe roofs of the town as it had for a week.\n" * 9
    assert "prose" in refusal(prose).message


PAGE = "<script>\nvar answers = 'cigar rebut'.split(' ');\nvar allowed = ['aahed', 'aalii'];\n</script>"


def test_the_list_option_picks_one_list_of_a_game_page():
    assert words(PAGE, list="answers") == "cigar rebut"
    assert words(PAGE, list="allowed") == "aahed aalii"
    assert refusal('answers = ["cigar", "rebut"]', list="allowed").field == "list"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "empty"),
        (" \n\n# nothing\n", "empty"),
        ("[]", "empty"),
        ("word,count\n", "no words"),
        ("\n".join(map(str, range(50))), "not a word list"),
        ('["cat", "do', "cut off"),
        ('{"cat": 1, "dog"', "cut off"),
        ('{"cat": 1,,\n "dog": 2}', "line 1"),
        ("[" * 100_000, "nested"),
        ('word,definition\ncat,"a pet, purring"\ndog,"a lo', "cut off"),
        (PAGE[:-16], "cut off"),
        ("<html><body>Not found</body></html>", "web page"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    assert cause in refusal(file).message


def test_a_hunspell_file_says_that_it_gave_only_stems():
    assert ".aff" in read("3\ncat/S\ndog\nemu/M").report.notes[0]


def test_a_first_word_that_may_be_a_heading_is_pointed_out():
    file = "name\nant\nbee\ncat\ndog\nemu\nfox\ngnu\nhen"
    assert "“name” is out of order" in read(file).report.notes[0]
    assert words(file, column="name").split() == file.split()[1:]


@pytest.mark.parametrize("filler", [" ", "\n"])
@pytest.mark.parametrize("top", ["", "2\n"])
def test_a_long_run_of_blanks_is_passed_over(top, filler):
    suffix = "/S" if top else ""
    assert words(top + f"cat{suffix}\n" * 2000 + f"1{filler * 500_000}2\ndog") == "cat dog"


@pytest.mark.parametrize(
    ("format", "expected"), [("run", "cat dog feline force hound life qi"), ("definitions", "cat dog qi")]
)
def test_the_format_option_settles_how_lines_are_read(format, expected):
    assert words("qi life force\ncat feline\ndog hound", format=format) == expected


def test_lower_case_lines_that_may_be_definitions_are_pointed_out():
    [note] = read("qi life force\nza pizza pie\nxu small coin").report.notes
    assert "format option to definitions" in note


def test_an_unknown_format_is_refused_with_those_that_are_known():
    assert "definitions" in refusal("cat", format="excel").message


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("file", "readers"),
    [
        ("cat\ndog", "list run definitions table hunspell"),
        ("a,1\nb", ""),
        ('["cat"]', "run json script"),
        ('"cat"', "list run definitions table"),
        ("5", ""),
        ("cat/S", "hunspell"),
        ("b:2_hat|s:0", ""),
        (PAGE, "run definitions table script"),
    ],
)
def test_a_file_is_read_by_the_formats_that_find_words_in_it_and_refused_by_the_rest(format, file, readers):
    if format in readers.split():
        found = words(file, format=format).split()
        assert found
        assert set(found) <= set(re.findall("[a-z]+", file))
    else:
        assert refusal(file, format=format).field in ("file", "column", "min_length")
