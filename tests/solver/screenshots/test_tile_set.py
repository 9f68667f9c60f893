"""Values of two digits, and readings that the set of tiles could not give."""

from collections import Counter

import pytest

from solver.lexicon import Wordbook
from solver.screenshots import read_screenshots
from solver.screenshots.counting import Tile, held_to_set
from solver.screenshots.spelling import Letter
from tests import pictures

BOOK = Wordbook.build(["quiz"])


def position(row, rack):
    return f"15/15/15/15/15/15/15/{row}/15/15/15/15/15/15/15 {rack}/ 0/0 0"


def messages(reading):
    return [doubt.message for doubt in reading.doubts]


@pytest.mark.parametrize("passed_on", [pictures.saved, pictures.shrunk])
@pytest.mark.parametrize("ruleset", ["crossplay", "scrabble", "words-with-friends", "wordfeud"])
@pytest.mark.parametrize(("row", "rack"), [("4JaQUIZ5", "AE?ORST"), ("5HaTS6", "JQ?ZEAT")])
def test_a_ten_is_no_nought_and_a_nought_is_a_blank(row, rack, ruleset, passed_on):
    cgp = position(row, rack)
    reading = read_screenshots([passed_on(pictures.raised_values(cgp, ruleset))], BOOK)
    assert (reading.cgp, messages(reading)) == (cgp, [])


@pytest.mark.parametrize("slot", range(7))
def test_a_q_whose_tail_touches_its_ten_is_no_o(slot):
    cgp = position("6CAP6", "RETINO"[:slot] + "Q" + "RETINO"[slot:])
    assert read_screenshots([pictures.saved(pictures.board(cgp, "crossplay"))], BOOK).cgp == cgp


@pytest.mark.parametrize(("rack", "doubts"), [("ZEALOTS", []), ("HEALOTS", ["H8 may not be a blank."])])
def test_a_blank_played_as_z_is_doubted_unless_the_z_is_in_view(rack, doubts):
    cgp = position("5HAzE6", rack)
    reading = read_screenshots([pictures.saved(pictures.raised_values(cgp))], BOOK)
    assert (reading.cgp, messages(reading)) == (cgp, doubts)


@pytest.mark.parametrize("book", [BOOK, None])
@pytest.mark.parametrize(
    ("row", "rack", "doubted"),
    [
        ("6ZAP6", "RETZINS", ["G8", 4]),
        ("6CAP6", "QRETINQ", [1, 7]),
        ("6CAP6", "??RE??S", [1, 2, 5, 6]),
        ("4HeaTERS4", "??ATONS", ["F8", "G8", 1, 2]),
    ],
)
def test_too_many_of_a_tile_on_board_and_rack_together_are_doubts(row, rack, doubted, book):
    reading = read_screenshots([pictures.saved(pictures.board(position(row, rack), "crossplay"))], book)
    assert [doubt.square or doubt.place for doubt in reading.doubts] == doubted


def test_too_many_of_a_common_tile_are_one_doubt():
    reading = read_screenshots([pictures.saved(pictures.board(position("5SASSES4", "SENATOR")))], BOOK)
    [message] = messages(reading)
    assert message.startswith("5 tiles were read as S, but the English tiles have 4.")


def tile(blank=0.0, **chances):
    return Tile(Letter(tuple(chances), tuple(chances.values())), blank)


@pytest.mark.parametrize(
    ("tiles", "kinds"),
    [
        ([tile(Q=0.7, O=0.3), tile(Q=1)], "OQ"),
        ([tile(Q=0.7, O=0.3), tile(O=1)], "QO"),
        ([tile(Q=0.99, O=0.01), tile(Q=1)], "QQ"),
        ([tile(0.3, Q=1), tile(Q=1)], "?Q"),
        ([tile(0.7, O=1), tile(1, O=1)], "O?"),
        ([tile(1, Q=0.7, O=0.3), tile(Q=1)], "?Q"),
    ],
)
def test_the_set_settles_an_unclear_tile_but_not_a_clear_one(tiles, kinds):
    held = held_to_set(tiles, Counter({"Q": 1, "O": 8, "?": 1}))
    assert "".join(each.kind for each in held) == kinds
