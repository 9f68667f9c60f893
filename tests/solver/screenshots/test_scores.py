"""The scores and the number of tiles left, as an app prints them round its board."""

import pytest
from PIL import ImageDraw, ImageFont

from solver.screenshots import read_screenshots
from tests import pictures
from tests.photos import QUIET, TRAIN, after

GAME = after(QUIET, TRAIN, rack="AEWXOBS")  # So 77 tiles are in the bag.
pytestmark = pytest.mark.slow


def read(own="", other="", left=""):
    image = pictures.board(GAME)
    for place, text in {(150, 140): own, (560, 140): other, (360, 1130): left}.items():
        ImageDraw.Draw(image).text(place, text, "#fff", ImageFont.load_default(32), "mm")
    return read_screenshots([pictures.saved(image)])


def test_the_scores_are_read_with_the_players_first_and_go_in_the_position():
    reading = read("48", "10", "77 letters left")
    assert (reading.scores, reading.position.scores, reading.doubts) == ((48, 10), (48, 10), ())


@pytest.mark.parametrize(("own", "other"), [("", ""), ("48", ""), ("12:30", "85%"), ("Level 4", "Room 12")])
def test_scores_that_are_not_there_stay_unknown(own, other):
    reading = read(own, other)
    assert (reading.scores, reading.position.knows_scores) == (None, False)


def test_scores_that_the_board_could_not_have_given_are_a_doubt():
    assert [doubt.message.code for doubt in read("480", "310").doubts] == ["screenshots.check_scores"]


def test_the_number_of_tiles_left_checks_the_board():
    [doubt] = read("48", "10", "76 letters left").doubts
    assert "as 76, but we make it 77" in doubt.message
