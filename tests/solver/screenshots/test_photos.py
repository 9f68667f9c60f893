"""Photos of real boards."""

from dataclasses import replace

import numpy as np
import pytest

from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.scrabble import Position, Ruleset
from solver.scrabble.rules import RULESETS
from solver.screenshots import UnreadPhotoError, look_at, read_screenshots
from solver.screenshots.photos import signs
from solver.screenshots.photos.finding import read_corners
from solver.screenshots.photos.reading import read_photo
from solver.screenshots.photos.seeing import SeenPhoto
from solver.screenshots.signs import FACES
from tests.photos import AT_A_SLANT, FROM_ABOVE, NIGHT, QUIET, TRAIN, after, photo, shares

BOOK = Wordbook.build(["quiet", "train", "night", "light", "cat", "cot", "cut"])
GAME = after(QUIET, TRAIN, NIGHT, rack="AEWXOBS")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("corners", "turns"), [(FROM_ABOVE, 0), *((AT_A_SLANT, turns) for turns in range(4))]
)
def test_a_board_and_its_rack_are_read_from_any_side(corners, turns):
    reading = read_screenshots([photo(GAME, corners, turns)], BOOK)
    assert (reading.cgp, reading.ruleset, reading.scores, reading.doubts) == (GAME, "scrabble", None, ())


@pytest.mark.slow
def test_a_blank_takes_the_one_letter_that_its_word_allows():
    game = after((108, "QUiET", False), TRAIN)
    reading = read_screenshots([photo(game)], BOOK)
    assert (reading.cgp, reading.doubts) == (game, ())


@pytest.mark.slow
@pytest.mark.parametrize("order", [1, -1])
def test_corners_that_are_marked_roughly_and_either_way_round_will_do(order):
    rough = [(x + 14, y - 11) for x, y in AT_A_SLANT][::order]
    reading = look_at([photo(GAME)], shares(rough)).read(BOOK)
    assert reading.cgp == GAME
    assert np.allclose(sorted(reading.corners), sorted(shares(AT_A_SLANT)), atol=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    "taken", [{"corners": [(x + 620, y) for x, y in FROM_ABOVE]}, {"blur": 7}], ids=["cut off", "blurred"]
)
def test_a_photo_that_cannot_be_read_is_refused_with_advice(taken):
    with pytest.raises(UnreadPhotoError, match="from above") as refusal:
        look_at([photo(GAME, **taken)])
    assert refusal.value.preview.startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    "corners",
    ["0,0 1,0 1,1", "0,0 1,1 1,0 0,1", "0,0 0,0 0,0 0,0", "nan,0 1,0 1,1 0,1", "0,0 9,0 1,1 0,1", "a,b", "1"],
)
def test_corners_that_enclose_no_board_are_refused(corners, picture):
    with pytest.raises(PuzzleError, match="four corners") as refusal:
        look_at([picture], read_corners(corners))
    assert refusal.value.field == "corners"


@pytest.fixture(scope="module")
def picture():
    return photo(after())


def test_the_network_knows_every_tile_of_every_language():
    sets = (Ruleset.named(code, each).tiles for code in RULESETS for each in LANGUAGES.values() if each.tiles)
    assert {face for tiles in sets for face in tiles.faces} <= set(FACES)


def seen(cgp, **unclear):
    """What the network would say of a board, with other chances on the squares named, such as H8."""
    places = {face: at for at, face in enumerate(FACES)} | {"?": signs.BLANK, "": signs.EMPTY}
    chances = np.full((225, signs.EMPTY + 1), 1e-7)
    for square, tile in enumerate(Position.from_cgp(cgp).board):
        name = "ABCDEFGHIJKLMNO"[square % 15] + str(square // 15 + 1)
        for face, chance in unclear.get(name, {"?" if tile.islower() else tile: 1}).items():
            chances[square, places[face]] = chance
    return SeenPhoto(
        "scrabble", chances, np.ones((225, 3)), np.zeros(225, bool), chances[:0], b"", np.eye(4, 2), b""
    )


def asked(reading):
    return {doubt.square: doubt.message.code.partition(".")[2] for doubt in reading.doubts}


def test_a_blank_is_asked_about_if_several_letters_fit_or_none():
    several = read_photo(seen(after((111, "CaT", False))), BOOK)
    assert several.doubts[0].message == "The blank on H8 was taken for A. It could also be O or U."
    assert asked(read_photo(seen(after((111, "ZaZ", False))), BOOK))["H8"] == "blank_unknown"


def test_words_settle_an_unclear_letter_and_otherwise_it_is_a_doubt():
    board, unclear = after(QUIET), {"G8": {"F": 0.55, "E": 0.45}}
    assert (reading := read_photo(seen(board, **unclear), BOOK)).cgp == board
    assert asked(read_photo(seen(board, **unclear), Wordbook.build(["cat"]))) == {"G8": "could_be"}
    assert not reading.doubts


def test_a_faint_blank_is_a_tile_if_it_joins_a_word_up_and_none_if_it_stands_alone():
    board, faint = after((108, "QUiET", False)), {"?": 0.4, "": 0.6}
    assert read_photo(seen(board, F8=faint, B2={"?": 0.6, "": 0.4}), BOOK).cgp == board


def test_the_earlier_board_settles_a_tile_under_glare_and_a_blanks_letter():
    board, glare = after((111, "CuT", False)), {"I8": {"": 0.6, "I": 0.3, "T": 0.1}}
    assert read_photo(seen(board, **glare), BOOK).cgp != board
    helped = read_photo(seen(board, **glare), BOOK, Position.from_cgp(board).board)
    assert (helped.cgp, helped.doubts) == (board, ())


def test_the_earlier_board_does_not_overrule_a_clear_tile():
    earlier, now = (Position.from_cgp(after((111, word, False))).board for word in ("CAT", "COT"))
    assert read_photo(seen(Position(now).to_cgp()), BOOK, earlier).position.board == now


def test_a_group_of_tiles_that_is_joined_to_nothing_is_one_doubt_and_so_is_a_cut_off_edge():
    stray = seen(after(QUIET, (0, "CAT", False)))
    assert asked(read_photo(stray, BOOK)) == {"A1": "not_joined"}
    assert asked(read_photo(replace(stray, is_cut_off=np.arange(225) < 15), BOOK)) == {None: "edge_cut_off"}


@pytest.mark.slow
def test_corners_that_fit_no_grid_are_blamed():
    elsewhere = shares([(500, 300), (900, 330), (880, 640), (520, 600)])
    try:
        said = look_at([photo(GAME)], elsewhere).read(BOOK).doubts[0].message
    except UnreadPhotoError as refusal:
        said = refusal.message
    assert said.code == "screenshots.corners_off_grid"
