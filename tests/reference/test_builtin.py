import json

import pytest

from solver.lexicon import Lexicon
from solver.scrabble import PlayFinder, Position
from solver.wordlists.builtin import english, english_entries


@pytest.fixture(scope="module")
def entries():
    return {entry.word: entry for entry in english_entries()}


@pytest.fixture(scope="module")
def puzzles(reference):
    return [json.loads(line) for line in (reference / "target/published.jsonl").read_text().splitlines()]


def listed(reference, name):
    return set((reference / "words" / name).read_text().lower().split())


def test_it_has_the_words_that_newspapers_print_and_takes_none_for_a_form_in_s(entries, puzzles):
    printed = {word for puzzle in puzzles for word in puzzle["printed"]}
    found = printed & entries.keys()
    assert len(found) >= 0.98 * len(printed)
    assert [word for word in found if entries[word].s_form or entries[word].offensive] == []
    assert {puzzle["full_word"] for puzzle in puzzles} <= found


def test_it_has_every_octordle_answer_and_most_are_common(entries, reference):
    answers = listed(reference, "octordle-answers.txt")
    assert answers <= entries.keys()
    assert sum(entries[word].common for word in answers) >= 0.93 * len(answers)
    assert [word for word in answers if entries[word].s_form] == []


def test_it_has_nearly_all_of_the_tournament_list_and_all_its_two_letter_words(entries, reference):
    tournament = listed(reference, "twl06.txt")
    assert len(tournament & entries.keys()) >= 0.975 * len(tournament)
    assert {word for word in tournament if len(word) == 2} <= entries.keys()


def test_the_top_sure_play_is_nearly_always_valid_and_scores_nearly_as_the_tournament_lists_does(reference):
    official = (reference / "words" / "twl06.txt").read_text().lower().split()
    lines = (reference / "scrabble" / "positions.jsonl").read_text().splitlines()
    positions = [Position.from_cgp(json.loads(line)["cgp"]) for line in lines]
    sure, any_word, theirs = (
        [play for position in positions for play in PlayFinder(lexicon).plays(position)[:1]]
        for lexicon in (english().sure, english().lexicon, Lexicon.build(official))
    )
    accepted = {*official, *english().lexicon.words_of_length(2)}

    def valid_score(play):
        return play.score * accepted.issuperset(play.words)

    top = sum(play.score for play in theirs)
    assert sum(accepted.issuperset(play.words) for play in sure) >= 0.97 * len(sure)
    assert sum(map(valid_score, sure)) >= 0.95 * top
    assert sum(max(map(valid_score, shown)) for shown in zip(sure, any_word, strict=True)) >= 0.97 * top
