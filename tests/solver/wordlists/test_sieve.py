import dataclasses
import itertools
import json
import string

import pytest

from solver.errors import PuzzleError
from solver.wordlists import ImportOptions, read_wordlist, sieve
from solver.wordlists.options import Limits
from tests.solver.wordlists.reading import dropped, read, refusal, words

PAIRS = ["".join(pair) for pair in itertools.product(string.ascii_lowercase, repeat=2)]
MIXED = "Club words\ncat\nice cream\n10th\ndog's\nParis\nþorn\na\nelephants\ncat\nemu\n"


def test_each_dropped_entry_has_its_reason_and_line():
    assert dropped(MIXED, max_length=8) == {
        "heading": [(1, "Club words")],
        "phrase": [(3, "ice cream")],
        "digits": [(4, "10th")],
        "punctuation": [(5, "dog's")],
        "capitalised": [(6, "Paris")],
        "alphabet": [(7, "þorn")],
        "too_short": [(8, "a")],
        "too_long": [(9, "elephants")],
        "repeated": [(10, "cat")],
    }


def test_the_report_is_json_and_accounts_for_every_entry(monkeypatch):
    monkeypatch.setattr(sieve, "ROWS_AT_A_TIME", 4)
    report = json.loads(json.dumps(dataclasses.asdict(read(MIXED + "emu\n" * 20).report)))
    assert (report["entries"], report["word_count"]) == (31, 3)
    assert sum(each["count"] for each in report["dropped"]) == 28


def test_entries_dropped_from_json_have_line_numbers_too():
    file = json.dumps(["cat", "Éire", "dog", "cat"], indent=1)
    assert dropped(file) == {"capitalised": [(3, "Éire")], "repeated": [(5, "cat")]}


@pytest.mark.parametrize(
    ("file", "options", "expected"),
    [
        ("Paris\ncat\nNASA\niPod", {}, "cat"),
        ("Paris\ncat\nNASA", {"capitalised": "keep"}, "cat nasa paris"),
        ("CAT\nDOG", {}, "cat dog"),
        ("Cat\nDog", {}, "cat dog"),
        ("Haus\nlaufen", {"language": "german"}, "haus laufen"),
        ("Haus\nlaufen\n" * 10 + "BMW\nGmbH", {"language": "german"}, "haus laufen"),
        ("HAUS\nLAUFEN", {"language": "german"}, "haus laufen"),
        ("Haus\nlaufen", {"language": "german", "capitalised": "drop"}, "laufen"),
        ("cat\nTRUE\nNULL\nNAN\nFALSE", {}, "cat false nan null true"),
    ],
)
def test_capitalised_entries_are_names_only_in_a_mixed_list(file, options, expected):
    assert words(file, **options) == expected


def test_a_german_list_with_its_nouns_in_small_letters_marks_names_by_their_capital():
    assert words("\n".join([*PAIRS, "Berlin"]), language="german").split() == PAIRS


def test_a_stray_lower_case_word_does_not_empty_a_list_in_capitals():
    assert read("\n".join(PAIRS).upper() + "\nzzz").report.word_count == len(PAIRS) + 1


def test_a_list_that_is_mostly_in_capitals_needs_the_option():
    file = "\n".join(PAIRS[:500]).upper() + "\n" + "\n".join(PAIRS[500:])
    assert refusal(file).field == "capitalised"
    assert read(file, capitalised="keep").report.word_count == len(PAIRS)


def test_a_list_mostly_outside_the_alphabet_is_refused():
    error = refusal("кот\nсобака\ncat")
    assert error.field == "language"
    assert "English alphabet" in error.message


def test_accents_that_would_fold_away_count_against_a_list_in_another_language():
    file = "\n".join(pair + "ðáéx"[at % 4] for at, pair in enumerate(PAIRS))
    assert refusal(file).field == "language"
    assert read(file, language="icelandic").report.word_count == len(PAIRS)


def test_other_takes_its_alphabet_from_the_words_that_are_kept():
    assert read("øl\nstraße\nQuébec\nघर\nहाथी", language="other").report.alphabet == "aelrstßøघथरहाी"


def test_other_gives_up_its_rarest_letters_to_fit_64():
    rare = "\n".join(f"a{chr(0x4E00 + at)}" for at in range(40))
    assert dropped("\n".join(PAIRS) + "\n" + rare, language="other")["alphabet"][0][0] == len(PAIRS) + 39
    assert "64" in refusal("\n".join(chr(0x4E00 + at) * 2 for at in range(200)), language="other").message


def test_too_many_words_are_refused():
    with pytest.raises(PuzzleError, match="more than 600 words"):
        read_wordlist(" ".join(PAIRS).encode(), ImportOptions(), limits=Limits(words=600))


def test_a_list_with_nothing_left_names_the_option_that_emptied_it():
    assert refusal("cat\ndog", min_length=4).field == "min_length"
    assert refusal("CAT\nDOG", capitalised="drop").field == "capitalised"


@pytest.mark.parametrize(
    "option",
    [
        {"language": "klingon"},
        {"capitalised": "yes"},
        {"min_length": 0},
        {"max_length": 1},
        {"encoding": "base64"},
        {"encoding": "utf\0"},
        {"list": "both"},
    ],
)
def test_a_bad_option_is_refused_by_name(option):
    with pytest.raises(PuzzleError) as refused:
        ImportOptions(**option)
    assert [refused.value.field] == list(option)


def test_progress_rises_to_one():
    seen = []
    read_wordlist("\n".join(PAIRS).encode(), ImportOptions(), progress=seen.append)
    assert seen == sorted(seen)
    assert seen[0] < seen[-1] == 1
