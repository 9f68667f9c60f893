import re
from itertools import islice
from random import Random

import pytest

from solver.lexicon import Entry, Wordbook
from solver.lexicon.clues import clue
from solver.target import Grid, help_with, solve
from solver.target.daily import draw_targets
from solver.wordlists import builtin


def clue_for(word, definition, secrets=()):
    entry = Entry(word, definition=definition)
    others = [Entry("ran", base="run"), Entry("the", zipf=7.7)]
    return clue(Wordbook.build([entry, "run", *others]), entry, secrets)


@pytest.mark.parametrize(
    ("word", "definition", "expected"),
    [
        ("unwrapped", "not yet wrapped", "not yet …"),
        ("wrap", "the opposite of unwrap", "the opposite of …"),
        ("unhappiness", "not being happy", "not being …"),
        ("runner", "one who ran", "one who …"),
        ("teapot", "a pot for Tea", "a … for …"),
        ("cafe", "a small café", "a small …"),
        ("theatre", "the stage", "the stage"),
        ("wrapper", "wrapping", ""),
    ],
)
def test_a_clue_has_a_gap_for_its_own_stem(word, definition, expected):
    assert clue_for(word, definition) == expected


def test_a_clue_has_a_gap_for_each_form_of_another_answer_and_for_nothing_else():
    text = clue_for("word", "rates ran, separate and unwrapped", ["rate", "run", "wrapped", "an"])
    assert text == "… …, separate and …"


@pytest.fixture(scope="module")
def english():
    return builtin.english()


def test_no_clue_of_a_target_holds_one_of_its_answers_and_few_clues_are_lost(english):
    drawn = [solution for solution, _word in islice(draw_targets(english, Random(1)), 100)]
    hints = []
    for solution in [solve(english, Grid("tlhecooac", "c")), *drawn]:
        answers, help = {entry.word for entry in solution.words}, help_with(english, solution)
        for hint in [*help.common, *help.full]:
            assert not answers.intersection(re.findall(r"\w+", hint.clue.lower())), hint
            hints.append(hint)
    assert sum(bool(hint.clue) for hint in hints) > 0.98 * len(hints)
