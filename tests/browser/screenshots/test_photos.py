"""A real board, photographed with a phone of 360 px."""

import re

from playwright.sync_api import expect

from tests.photos import AT_A_SLANT, NIGHT, QUIET, TRAIN, after, photo, shares


def give(page, label, picture):
    with page.expect_file_chooser() as chooser:
        tap(page.locator("label", has_text=label))
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture})


def tap(control):
    control.page.evaluate("sessionStorage.removeItem('last-tap')")
    control.tap()


def drag(page, ring, x, y):
    """To a place in the photo."""
    start, whole = ring.bounding_box(), page.locator(".corners img").bounding_box()
    page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    page.mouse.down()
    page.mouse.move(whole["x"] + x * whole["width"], whole["y"] + y * whole["height"], steps=3)
    page.mouse.up()


def test_a_photo_a_corner_dragged_a_doubt_settled_and_the_best_play(page):
    page.goto("/screenshots/")
    give(page, "Read a picture", photo(after(QUIET, TRAIN, (172, "NoT", False), rack="AEWXOBS")))
    expect(page.locator("#reading-title")).to_have_text("Read as Scrabble")
    page.wait_for_load_state()

    tap(page.get_by_role("button", name="Move the corners"))
    page.reload()
    expect(page.locator("dialog.corners")).to_be_hidden()
    tap(page.get_by_role("button", name="Move the corners"))
    expect(page.locator("dialog.corners")).to_be_in_viewport(ratio=1)
    before = page.locator(".photo").get_attribute("data-corners").split()
    x, y = map(float, before[0].split(","))
    drag(page, page.locator(".corner").first, x + 0.02, y + 0.02)
    moved = page.locator(".photo").get_attribute("data-corners").split()
    assert (moved[0] != before[0], moved[1:]) == (True, before[1:])
    with page.expect_navigation():
        tap(page.get_by_role("button", name="Read the board"))

    expect(page.locator(".doubtful")).to_have_id("I12")
    tap(page.get_by_role("button", name="The blank on I12 was taken for O"))
    page.keyboard.type("u")
    page.wait_for_url(re.compile("NuT"))
    expect(page.locator(".doubtful")).to_have_count(0)
    tap(page.get_by_role("button", name="Go to the best play"))
    expect(page.locator("#preview")).to_be_in_viewport(ratio=1)


def test_a_board_that_is_not_found_is_read_once_its_corners_are_marked(page):
    page.goto("/scrabble/board/")
    give(page, "Read a picture", photo(after(QUIET, TRAIN), premiums=False))
    expect(page.locator(".picker [role=alert]")).to_contain_text("all four corners in view")
    tap(page.get_by_role("button", name="Show us where the board is"))
    for ring, corner in zip(page.locator(".corner").all(), shares(AT_A_SLANT), strict=True):
        drag(page, ring, *corner)
    tap(page.get_by_role("button", name="Read the board"))
    page.wait_for_url(re.compile("QUIET"))
    expect(page.locator("#H12 .tile")).to_have_text("N")


def test_two_photos_add_turns_to_a_score_sheet_which_can_then_be_reviewed(site, open_page):
    player = site.user()
    game = player.post("scrabble/games/new/", json={"opponents": ["Gran"]}).json()
    page = open_page(player, has_touch=True)
    page.goto(game["url"])
    tap(page.locator(".scores label", has_text="Gran"))
    for plays, new_turns in (
        ([QUIET, TRAIN], ["Gran: 8D QUIET, 48 points", f"{player.name}: H8 TRAIN, 6 points"]),
        ([QUIET, TRAIN, NIGHT], ["Gran: 12H NIGHT, 18 points"]),
    ):
        give(page, "Add turns from a picture", photo(after(*plays)))
        expect(page.locator(".new-turns li")).to_have_text(new_turns)
        page.wait_for_load_state()
        tap(page.get_by_role("button", name="Add the new turns"))
        page.wait_for_url(re.compile("pictured"))
    expect(page.locator(".scores .seat b")).to_have_text(["6", "66"])
    assert player.patch(f"scrabble/games/{game['id']}/", json={"finished": True, "counting": "none"}).ok
    review = player.finished(player.post(f"scrabble/games/{game['id']}/review/"))["result"]
    assert [turn["played"] for turn in review["turns"]] == ["8D QUIET", "H8 TRAIN", "12H NIGHT"]
