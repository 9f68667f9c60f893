"""Real players' screenshots, as they are and as a messaging app would pass them on."""

import io
import json

import pytest
from PIL import Image

from puzzlesite.languages.services import add_now
from solver.scrabble import Ruleset
from solver.scrabble.rules import read_premiums
from solver.screenshots import read_screenshots
from solver.wordlists.packaged import PACKAGES
from tests.pictures import shrunk

RULESETS = {"wordfeud": "wordfeud", "wwf": "words-with-friends", "crossplay": "crossplay"}
# In this picture the O of REMOVE has its value printed on it, and the T of EXIT has none.
MISLABELLED = {"wwf-04.png": {"...REMoVE......": "...REMOVE......", "...E.EGO......T": "...E.EGO......t"}}


def messaged(data, scale=0.6):
    return shrunk(Image.open(io.BytesIO(data)).convert("RGBA"), scale)


def cases_in(folder):
    return list(map(json.loads, (folder / "index.jsonl").read_text().splitlines()))


def is_right(case, reading):
    if reading.kind == "board":
        is_usual = read_premiums(reading.premiums) == Ruleset.named(reading.ruleset).premiums
        tiles = "".join(tile or "." for tile in reading.position.board), "".join(reading.position.rack)
        rows = (MISLABELLED.get(case["file"], {}).get(row, row) for row in case["rows"])
        wanted = "".join(rows), case["rack"], RULESETS[case["kind"]], case.get("standard_layout", True)
        scores = reading.scores and list(reading.scores)
        return (*tiles, reading.ruleset, is_usual) == wanted and scores == case.get("scores")
    if reading.kind == "grids":
        boards = [
            list(filter(None, rows)) for rows in zip(*(turn.colours for turn in reading.turns), strict=True)
        ]
        return ([turn.guess for turn in reading.turns], boards) == (case["guesses"], case["colours"])
    return (reading.letters.upper(), reading.centre.upper()) == (case["letters"], case["centre"])


@pytest.mark.parametrize("passed_on", [bytes, messaged])
def test_every_screenshot_is_read_exactly(reference, passed_on):
    folder = reference / "screenshots"
    cases = cases_in(folder)
    readings = (read_screenshots([passed_on((folder / case["file"]).read_bytes())]) for case in cases)
    assert cases
    assert [
        case["file"] for case, reading in zip(cases, readings, strict=True) if not is_right(case, reading)
    ] == []


def test_the_tiles_of_a_board_are_not_taken_for_earlier_guesses(reference):
    board, wordle = (
        (reference / name).read_bytes() for name in ("pictures/crossplay-04.png", "screenshots/wordle-01.png")
    )
    reading = read_screenshots([board, wordle])
    assert reading.turns == read_screenshots([wordle]).turns
    assert [doubt.message for doubt in reading.doubts] == [
        "Picture 1 is not part of this game, and was not used."
    ]


@pytest.mark.parametrize("scale", [None, 0.6, 0.4])
def test_crossplay_is_read_exactly_and_with_no_doubt(reference, scale):
    folder = reference / "pictures"
    cases = [case for case in cases_in(folder) if case["kind"] == "crossplay"]
    assert len(cases) == 4
    for case in cases:
        data = (folder / case["file"]).read_bytes()
        reading = read_screenshots([messaged(data, scale) if scale else data])
        assert (is_right(case, reading), reading.doubts) == (True, ()), case["file"]


def test_a_picture_read_again_lacks_the_play_that_was_saved_since(reference, api, alice):
    def read():
        with (reference / "screenshots" / "wwf-02.png").open("rb") as file:
            return api(alice).post("/api/v1/screenshots/", {"file": file}, format="multipart").json()

    first = read()
    asked = {"cgp": first["cgp"], "ruleset": first["ruleset"]}
    verdict = api().post("/api/v1/scrabble/verdicts/", asked | {"notation": "A3 BRAISES"}).json()
    api(alice).post("/api/v1/scrabble/games/", asked | {"name": "Gran", "cgp": verdict["cgp_after"]})
    again = read()
    assert (again["cgp"], again["saved_tiles"]) == (first["cgp"], verdict["play"]["tiles"])
    assert {doubt["square"] for doubt in again["doubts"]} >= again["saved_tiles"].keys()


def test_a_board_is_read_in_the_language_of_its_words(reference, api, add_dictionary):
    def read(name, **fields):
        with (reference / "screenshots" / name).open("rb") as file:
            reply = api().post("/api/v1/screenshots/", {"file": file, **fields}, format="multipart").json()
        return reply["dictionary"], " ".join(doubt["message"] for doubt in reply["doubts"])

    dutch_boards = [f"wordfeud-0{number}.png" for number in (2, 3, 5, 6)]
    for name in dutch_boards:
        dictionary, doubts = read(name)
        assert dictionary.startswith("english")
        assert ("a language that the site lacks" in doubts, "too many" in doubts) == (True, False)
    for language in ("dutch", "swedish"):
        if lack := PACKAGES[language].lack:
            pytest.skip(lack)
        add_dictionary(language, PACKAGES[language].read().wordbook.lexicon, language)
    for name, language in [*((name, "dutch") for name in dutch_boards), ("wordfeud-08.png", "swedish")]:
        dictionary, doubts = read(name)
        assert (dictionary, doubts.startswith(f"These words are {language.title()}")) == (language, True)
    dictionary, doubts = read("wordfeud-02.png", dictionary="english")
    assert (dictionary, doubts.startswith("These words look Dutch")) == ("english", True)
    for name in ("wwf-01.png", "wwf-07.png", "wordle-01.png", "octordle-01.jpg"):
        dictionary, doubts = read(name)
        assert (dictionary.startswith("english"), "hese words" in doubts) == (True, False)


def test_a_german_photo_whose_words_are_mostly_too_rare_for_our_list_is_still_german(reference, api, db):
    if lack := PACKAGES["german"].lack:
        pytest.skip(lack)
    add_now("german", lambda _done: None)
    with (reference / "pictures" / "photo-02.jpg").open("rb") as photo:
        read = api().post("/api/v1/screenshots/", {"file": photo}, format="multipart").json()
    assert (read["dictionary"], "Ö" in read["cgp"], read["scores"]) == ("german", True, None)
