"""The reader, on whole games that a browser draws in many styles, sizes and scroll positions."""

from dataclasses import replace
from random import Random

import pytest

from puzzlesite.scrabble.examples import POSITION
from solver.errors import PuzzleError
from solver.lexicon import LANGUAGES, Wordbook
from solver.scrabble import Position, Ruleset
from solver.scrabble.rules import CENTRE, read_premiums
from solver.screenshots import read_screenshots
from tests.browser.screenshots import apps

PHONE, SMALL_PHONE, LAPTOP = (390, 800, 3), (340, 620, 2), (1366, 768, 1)
ANSWERS = ["plumb", "crate", "jolly", "whisk", "quart", "dozen", "vixen", "foggy"]
GUESSES = ["crate", "solid", "bumph", "plumb", "wacky", "whisk", "jolly", "dozen", "foggy"]


@pytest.fixture
def show(browser):
    contexts = []

    def show_on(html, screen=PHONE):
        width, height, scale = screen
        contexts.append(
            browser.new_context(viewport={"width": width, "height": height}, device_scale_factor=scale)
        )
        page = contexts[-1].new_page()
        page.set_content(html)
        return page

    yield show_on
    for context in contexts:
        context.close()


def scrolled_through(page, step):
    """Screenshots from top to bottom, `step` of a screen apart."""
    height, seen = page.eval_on_selector("main", "main => [main.scrollHeight, main.clientHeight]")
    for top in range(0, height - seen + int(step * seen), int(step * seen)):
        page.eval_on_selector("main", "(main, top) => main.scrollTop = top", top)
        yield page.screenshot()


def boards_of(reading):
    return [[turn.colours[at] for turn in reading.turns if turn.colours[at]] for at in range(reading.boards)]


@pytest.mark.parametrize("screen", [PHONE, SMALL_PHONE, LAPTOP])
@pytest.mark.parametrize(
    ("style", "code", "rack"),
    list(
        zip(
            apps.BOARD_STYLES,
            ["crossplay", "scrabble", "scrabble", "words-with-friends"],
            ["QI?WOMJ", "?ETAIN?", "ZAG", "ILLICIT"],
            strict=True,
        )
    ),
)
def test_a_board_of_an_unknown_app_is_read(show, style, code, rack, screen):
    position = Position.from_cgp(POSITION).with_rack(rack)
    if rack.count("?") < 2:
        position = position.with_tiles([(CENTRE, position.board[CENTRE].lower())])
    page = show(apps.board_app(style, Ruleset.named(code), position, beside=screen == LAPTOP), screen)
    reading = read_screenshots([page.screenshot()])
    assert (reading.position.board, reading.position.rack) == (position.board, position.rack)
    assert reading.ruleset == code


def test_a_random_layout_is_read_from_its_labels(show):
    usual, position = Ruleset.named("wordfeud"), Position.from_cgp(POSITION)
    premiums = "".join(Random(1).sample(usual.premiums, len(usual.premiums)))
    page = show(apps.board_app("wood, values below", replace(usual, premiums=premiums), position))
    reading = read_screenshots([page.screenshot()])
    in_view = ["." if tile else premium for tile, premium in zip(position.board, premiums, strict=True)]
    assert (reading.ruleset, read_premiums(reading.premiums)) == ("wordfeud", "".join(in_view))


def test_an_empty_board_is_read_with_its_rack(show):
    position = Position().with_rack("RETAINS")
    page = show(apps.board_app("wood, values below", Ruleset.named("scrabble"), position))
    assert read_screenshots([page.screenshot()]).position == position


@pytest.mark.parametrize("style", apps.GRID_STYLES)
@pytest.mark.parametrize(
    ("screen", "across", "step", "turns"), [(PHONE, 2, 0.8, 9), (SMALL_PHONE, 2, 0.7, 6), (LAPTOP, 4, 0.6, 3)]
)
def test_an_octordle_is_put_together_from_its_screens(show, style, screen, across, step, turns):
    page = show(apps.grids_app(style, GUESSES[:turns], ANSWERS, across), screen)
    pictures = list(scrolled_through(page, step))
    reading = read_screenshots(pictures)
    assert len(pictures) > 1
    assert [turn.guess for turn in reading.turns] == GUESSES[:turns]
    assert boards_of(reading) == [apps.rows_of(GUESSES[:turns], answer) for answer in ANSWERS]


def test_pictures_in_the_wrong_order_give_the_same_boards(show):
    pictures = list(scrolled_through(show(apps.grids_app("dark", GUESSES, ANSWERS)), 0.6))
    assert read_screenshots(pictures[::-1]).turns == read_screenshots(pictures).turns


def test_boards_that_are_cut_off_are_left_out_and_mentioned(show):
    reading = read_screenshots([show(apps.grids_app("dark", GUESSES, ANSWERS), SMALL_PHONE).screenshot()])
    assert boards_of(reading) == [apps.rows_of(GUESSES, answer) for answer in ANSWERS[:2]]
    assert any("cut off" in doubt.message for doubt in reading.doubts)


@pytest.mark.parametrize("style", ["light", "slate", "high contrast"])
@pytest.mark.parametrize("guesses", [["dumpy"], ["dumpy", "solid"], ["solid", "dumpy"]])
def test_a_guess_that_is_only_typed_is_no_turn_but_an_all_grey_one_is(show, style, guesses):
    page = show(apps.grids_app(style, guesses, ["least"], across=1, typed="whisk"))
    assert [turn.guess for turn in read_screenshots([page.screenshot()]).turns] == guesses


@pytest.mark.parametrize("letters", ["tailnoc", "iqxwmjy", "rwdpaupne"])
@pytest.mark.parametrize(("screen", "dark"), [(PHONE, False), (SMALL_PHONE, True), (LAPTOP, False)])
def test_a_hive_or_a_wheel_is_read_clockwise(show, letters, screen, dark):
    reading = read_screenshots([show(apps.ring_app(letters, dark), screen).screenshot()])
    assert (reading.letters, reading.centre) == (letters, letters[0])


@pytest.mark.parametrize("tilt", [0, -6, 10, -12])
@pytest.mark.parametrize(("letters", "font"), [("wdparupne", apps.SERIF), ("zmiqigtly", apps.SANS)])
def test_a_tilted_and_shaded_print_of_a_target_is_read(show, letters, font, tilt):
    photograph = show(apps.printed_target(letters, tilt, font)).screenshot(type="jpeg", quality=70)
    reading = read_screenshots([photograph])
    assert (reading.letters, reading.centre) == (letters, letters[4])


@pytest.mark.parametrize(
    "html",
    [
        "<h1>NEWS OF THE DAY</h1>" + "<p>A long story, in which I say OK to Plan B. " * 60,
        "<table border=1 cellspacing=0>" + ("<tr>" + "<td width=18 height=20>" * 15) * 15,
        "<table border=1 cellspacing=0>" + ("<tr>" + "<td width=18 height=20>7" * 15) * 15,
        "<p style='font: 40px/2 sans-serif; word-spacing: 1em'>2 3 4<br>5 6 7<br>8 9 2",
        apps.grids_app("light", [], ["crate"], across=1),
        *(apps.word_search(columns) for columns in (5, 10)),
    ],
    ids=["text", "squared paper", "spreadsheet", "keypad", "keyboard", "narrow word search", "word search"],
)
def test_a_picture_of_something_else_gets_a_plain_message(show, html):
    with pytest.raises(PuzzleError, match="No puzzle was found"):
        read_screenshots([show(html).screenshot()])


@pytest.mark.parametrize(
    "language", [language for language in LANGUAGES.values() if language.tiles], ids=lambda each: each.code
)
def test_every_tile_of_every_language_is_read(show, language):
    book, rules = Wordbook.build(["a"], language), Ruleset.named("scrabble", language)
    faces = rules.tiles.faces
    position = Position().with_tiles(enumerate(faces, 6 * 15)).with_rack(faces[-7:])
    reading = read_screenshots(
        [show(apps.board_app("wood, values below", rules, position)).screenshot()], book
    )
    assert reading.position == position
