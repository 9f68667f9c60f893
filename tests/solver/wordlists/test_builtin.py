import lzma
import re

import pytest

from solver.lexicon.clues import clue
from solver.wordlists.builtin import english, english_entries, english_source, notices


def words_of(text):
    return set(text.split())


@pytest.fixture(scope="module")
def entries():
    return {entry.word: entry for entry in english_entries()}


@pytest.fixture(scope="module")
def split(entries):
    """The words of a text for which a field is true, and those for which it is false."""

    def by_field(text, field):
        words = text.split()
        having = [word for word in words if getattr(entries[word], field)]
        return having, [word for word in words if word not in having]

    return by_field


def test_every_word_fits_a_scrabble_board_and_is_listed_once_in_order():
    words = [entry.word for entry in english_entries()]
    assert 240_000 < len(words) < 260_000
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{2,15}", word) for word in words)


def test_the_wordbook_is_built_once_and_keeps_every_fact(entries):
    sample = list(entries)[::97]
    assert english() is english()
    assert english().entries(sample) == [entries[word] for word in sample]


def test_the_source_is_a_table_under_a_header(entries):
    header, *rows = lzma.decompress(english_source()).decode().splitlines()
    assert header.split("\t") == ["word", "flags", "zipf", "level", "base", "definition"]
    assert len(rows) == len(entries)


def test_it_has_both_spellings_newer_words_and_words_without_their_accents(entries):
    assert words_of("colour color realise realize admin cyber intro app vlog cafe naive") <= entries.keys()


def test_names_and_abbreviations_are_not_words(entries):
    assert not words_of("london monday csc dkl cpu tko nauseam") & entries.keys()


def test_the_two_letter_words_are_those_of_scrabble(entries):
    twos = {word for word in entries if len(word) == 2}
    assert len(twos) == 107
    assert words_of("aa qi za xu jo ok ew mm oe") <= twos
    assert not words_of("bs cs kb mb ms ls ts") & twos


def test_plurals_and_verb_forms_ending_in_s_are_flagged(split):
    words = """cats carries does goes has was wives crises axes indices quizzes menus skis taxis heroes
        arms words things eyes years glasses days means thanks odds earnings highways rewards critics
        trousers scissors pliers tongs clothes sunglasses underpants knickers tights binoculars"""
    assert split(words, "s_form")[1] == []


def test_other_words_ending_in_s_are_not_flagged(split):
    words = """measles dress lens news this always perhaps chaos bias basis physics hers ours princess caress
        needless series species famous cactus atlas canvas towards upwards sideways besides sometimes
        ethics summons diabetes biceps corps yes his its thus themselves whereas indoors"""
    assert split(words, "s_form")[0] == []


def test_only_words_with_the_ending_are_flagged_as_having_it(entries):
    assert [w for w, e in entries.items() if e.s_form and (not w.endswith("s") or w.endswith("ss"))] == []
    assert [w for w, e in entries.items() if e.inflected and not w.endswith("ed")] == []


def test_regular_past_tenses_are_told_from_words_that_look_like_them(split):
    assert split("hoped hopped tried freed panicked dyed", "inflected")[1] == []
    assert split("breed speed naked hatred shred tweed went", "inflected")[0] == []


@pytest.mark.parametrize(
    ("form", "base"),
    [
        ("cats", "cat"),
        ("pies", "pie"),
        ("wives", "wife"),
        ("does", "do"),
        ("crises", "crisis"),
        ("hoped", "hope"),
        ("hopped", "hop"),
        ("dying", "die"),
        ("happier", "happy"),
        ("geese", "goose"),
        ("shoulder", ""),
        ("flipper", ""),
        ("thing", ""),
    ],
)
def test_a_form_names_its_base(entries, form, base):
    assert entries[form].base == base


def test_every_base_is_another_word_of_the_dictionary(entries):
    assert [w for w, e in entries.items() if e.base and (e.base == w or e.base not in entries)] == []


def test_slurs_and_obscenities_are_flagged_with_their_forms(split):
    words = "fuck fucking shits shittiest cunts niggers kikes wops dagoes faggots gypped jewed squaws wankers"
    assert split(words, "offensive")[1] == []


def test_innocent_words_are_not_flagged(split):
    words = (
        "organ slope spade spices spiced cocktail assess titter snigger japes taco gay lesbian raccoon pot"
    )
    assert split(words, "offensive")[0] == []


def test_an_offensive_word_is_never_common_defined_or_the_base_of_an_innocent_one(entries):
    offensive = {word for word, entry in entries.items() if entry.offensive}
    assert [word for word in offensive if entries[word].common or entries[word].definition] == []
    assert [w for w, e in entries.items() if e.base in offensive and not e.offensive] == []


def test_no_definition_uses_an_offensive_word(entries):
    offensive = {word for word, entry in entries.items() if entry.offensive}
    assert [w for w, e in entries.items() if offensive & set(re.findall(r"\w+", e.definition))] == []


def test_everyday_words_are_common(entries, split):
    assert split("table with unwrapped colour color crane organ", "common")[1] == []
    assert 40_000 < sum(entry.common for entry in entries.values()) < 48_000


def test_rare_words_names_and_unpleasant_words_are_not_common(split):
    assert split("tryma eyra james texas maria roger kylie raped rapist penis lynch", "common")[0] == []


def test_explicit_and_violent_words_are_marked_but_not_those_with_a_plain_first_meaning(split):
    assert split("rape raped rapes raping rapist incest molested porn penis nazi", "offensive")[1] == []
    assert split("drape grape therapist dike prick slave suicide", "offensive")[0] == []


def test_a_rare_word_is_not_credited_with_the_frequency_of_a_name(entries):
    assert entries["james"].zipf < 3 < entries["crane"].zipf < entries["house"].zipf


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("tiger", "feline"),
        ("table", "furniture"),
        ("cats", "feline"),
        ("with", "accompanied"),
        ("whose", "belonging"),
        ("pharaoh", "Egypt"),
        ("neighbourhood", "nearby"),
        ("safely", "danger"),
    ],
)
def test_a_word_is_explained_in_its_everyday_sense(entries, word, part):
    assert part in english().meaning(entries[word])


def test_a_form_has_a_definition_only_where_that_of_its_base_would_mislead(split):
    assert split("cats eyes hoped building booked", "definition") == (
        ["hoped", "building", "booked"],
        ["cats", "eyes"],
    )


def test_a_clue_is_in_the_form_of_its_word(entries):
    assert {word: entries[word].definition for word in ("owning", "chews", "stiffened", "flowed")} == {
        "owning": "having ownership or possession of",
        "chews": "bites and grinds with the teeth",
        "stiffened": "became stiff or stiffer",
        "flowed": "moved or progressed freely as if in a stream",
    }
    assert entries["sapphires"].definition.startswith("the plural of a word for: a precious")


def test_newer_and_short_words_are_sure_and_the_obscure_are_doubtful():
    sure = [
        "abs",
        "cos",
        "max",
        "matcha",
        "mojito",
        "acai",
        "bestie",
        "romcom",
        "colour",
        "qi",
        "koi",
        "yay",
        "zax",
        "hygge",
        "adorkable",
    ]
    obscure = ["aeq", "bwazi", "dyschroa"]
    assert all(word in english().lexicon for word in sure + obscure)
    assert english().doubtful_among(sure + obscure) == obscure
    assert [word for word in sure + obscure if word in english().sure] == sure


def test_definitions_are_short_without_examples_or_gaps(entries):
    def is_unfit(text):
        return len(text) > 110 or re.search(r'["()`]|(?<!\S)…|….', text)

    assert [w for w, e in entries.items() if len(w) > 3 and is_unfit(e.definition)] == []


@pytest.mark.slow
def test_a_meaning_may_hold_its_word_but_a_clue_never_does(entries):
    def gives_away(entry, text):
        forms = {form + ending for form in (entry.word, entry.base) if form for ending in ("", "s", "es")}
        return not forms.isdisjoint(re.findall("[a-z]+", text.lower()))

    book = english()
    telling = [e for e in entries.values() if len(e.word) > 3 and gives_away(e, book.meaning(e))]
    assert entries["acacia"] in telling
    assert [entry.word for entry in telling if gives_away(entry, clue(book, entry))] == []


def test_nearly_every_common_word_has_a_clue(entries):
    common = [entry for entry in entries.values() if entry.common]
    explained = [e for e in common if e.definition or (e.base and entries[e.base].definition)]
    assert len(explained) > 0.99 * len(common)


def test_the_notices_carry_what_the_licences_ask_for():
    texts = {notice.title: notice.text for notice in notices()}
    assert "Attribution-ShareAlike 4.0" in texts["The built-in dictionary"]
    assert "Kevin Atkinson" in texts["SCOWL"]
    assert "Copyright (c) J Ross Beresford 1993-1999" in texts["SCOWL"]
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in texts["WordNet"]
    assert "SUBTLEX is freely available data" in texts["wordfreq"]
    assert "Permission is hereby granted" in texts["better-profanity"]
