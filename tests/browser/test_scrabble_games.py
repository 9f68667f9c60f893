import re
import uuid

import pytest
from playwright.sync_api import expect

from puzzlesite.scrabble.examples import RECORD
from tests.solver.scrabble.game.games import THREE_PLAYERS

DEAL = """
from puzzlesite.scrabble.models import Game
game = Game.objects.get(pk={pk})
game.state["racks"] = [{rack!r}, "AEINRST"]
game.save()
"""
FITS_THE_SCREEN = (".scores", ".board", ".tray", ".controls")


@pytest.fixture
def player(site):
    return site.user()


@pytest.fixture
def phone(open_page, player):
    return open_page(player, has_touch=True, is_mobile=True, reduced_motion="reduce")


@pytest.fixture
def deal(site, player):
    """The address of a match in which the player holds this rack."""

    def deal_one(rack, level=1):
        match = player.post("scrabble/matches/", json={"level": level}).json()
        site.console(DEAL.format(pk=match["id"], rack=rack))
        return match["url"]

    return deal_one


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_afresh(control):
    """As if long after the last tap, which it would otherwise be the second half of."""
    control.page.evaluate("sessionStorage.removeItem('last-tap')")
    control.tap()


def on_the_rack(page, tile):
    return page.locator(".tray button:enabled").and_(button(page, "blank" if tile.islower() else tile)).first


def lay_by_touch(page, tiles):
    for square, tile in tiles.items():
        on_the_rack(page, tile).tap()
        page.locator(f"#{square}").tap()
        if tile.islower():
            tap_afresh(button(page.locator("#naming"), tile.upper()))
        expect(page.locator(f"#{square} .fresh")).to_have_text(tile)


@pytest.fixture
def keep(player):
    """The address of a kept game with these turns. Each is a notation, or the fields of its request."""

    def keep_one(*turns, opponents=("Gran",)):
        game = player.post("scrabble/games/new/", json={"opponents": opponents}).json()
        for number, turn in enumerate(turns):
            asked = turn if isinstance(turn, dict) else {"notation": turn}
            assert player.post(f"scrabble/games/{game['id']}/turns/", json={"turn": number, **asked}).ok
        return game["url"]

    return keep_one


def scores(page):
    return page.locator(".scores .seat b")


def middle_of(element):
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_finger(start, end):
    fingers = start.page.context.new_cdp_session(start.page)
    for kind, points in (("Start", [middle_of(start)]), ("Move", [middle_of(end)]), ("End", [])):
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def turns(page):
    return page.locator(".sheet tbody tr")


def test_a_whole_game_is_played_on_a_phone_by_touch_and_then_reviewed(phone, player):
    phone.goto("/scrabble/play/")
    phone.get_by_label("Expert").tap()
    button(phone, "Start").tap()
    phone.on("dialog", lambda question: question.accept())
    path = phone.locator("#turn").get_attribute("data-api")

    while not (game := player.get(path).json())["finished"]:
        for part in FITS_THE_SCREEN:
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
        best = player.post("scrabble/plays/", json={"cgp": game["cgp"], "limit": 1}).json()["plays"]
        if best:
            scored = player.get(f"{path}score/", params={"notation": best[0]["notation"]}).json()
            lay_by_touch(phone, scored["tiles"])
        tap_afresh(button(phone, f"Play {best[0]['score']}" if best else "Pass"))
        expect(turns(phone)).not_to_have_count(len(game["turns"]))
        expect(phone.locator(".htmx-settling")).to_have_count(0)

    expect(phone.locator(".scores b")).to_have_text([str(score) for score in game["scores"]])
    expect(phone.locator(".result h2")).to_have_text(
        {0: "You win", 1: "Expert wins", None: "A draw"}[game["winner"]]
    )
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    tap_afresh(button(phone, "Review the game"))
    expect(phone.locator("#turn-1")).to_be_visible()


def test_a_guest_plays_the_computer_and_keeps_the_game_by_signing_up(page):
    page.on("dialog", lambda question: question.accept())
    page.goto("/scrabble/play/")
    page.get_by_label("Master").tap()
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    tap_afresh(button(page, "Start"))
    for control in ("Hint", "Show the word"):
        tap_afresh(button(page, control))
        expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    tap_afresh(page.locator("#play"))
    expect(turns(page)).to_have_count(2)
    address, totals = page.url, scores(page).all_inner_texts()
    page.go_back()
    page.get_by_role("link", name="Your turn").tap()
    expect(scores(page)).to_have_text(totals)

    tap_afresh(button(page, "Resign"))
    tap_afresh(page.get_by_role("link", name="Sign up and keep it"))
    page.locator("[name=username]").fill(f"guest{uuid.uuid4().hex[:8]}")
    for name in ("password1", "password2"):
        page.locator(f"[name={name}]").fill("seven tiles on a rack")
    page.keyboard.press("Enter")
    page.wait_for_url(address)
    expect(scores(page)).to_have_text(totals)
    tap_afresh(button(page, "Review the game"))
    page.wait_for_url(re.compile(r"/reviews/\d+/"))
    page.goto("/games/")
    expect(page.locator(".game-rows li")).to_contain_text([f"Resigned at {'–'.join(totals)}"])


def test_nothing_moves_under_the_finger_after_a_turn(phone, keep, deal):
    def places():
        return [
            part.bounding_box() for part in phone.locator("#turn :is(.board, .controls, #pass, #hint)").all()
        ]

    def stays(control, then):
        control.scroll_into_view_if_needed()
        before = places(), control.bounding_box()
        tap_afresh(control)
        expect(then).to_be_visible()
        expect(phone.locator(".htmx-settling")).to_have_count(0)
        assert (places(), control.bounding_box()) == before

    phone.on("dialog", lambda question: question.accept())
    phone.goto(keep({"notation": "-", "rack": "ACTUVWW"}, "8G CAT"))
    phone.locator("#rulings summary").tap()
    stays(phone.locator("#withdraw"), turns(phone).nth(2))
    stays(phone.locator("#pass"), turns(phone).nth(3))
    stays(phone.locator("#pass"), turns(phone).nth(4))
    stays(phone.locator("#take-back"), phone.locator(".sheet tbody tr:nth-child(4):last-child"))
    phone.goto(deal("ACTUVWW"))
    stays(phone.locator("#hint"), button(phone, "Show the word"))
    stays(phone.locator("#pass"), turns(phone).nth(1))


def test_tiles_are_dragged_to_the_board_about_it_and_back(phone, deal):
    phone.goto(deal("ACTUVW?"))
    drag_by_finger(on_the_rack(phone, "A"), phone.locator("#H8"))
    drag_by_finger(on_the_rack(phone, "T"), phone.locator("#J9"))
    expect(phone.locator("#scored")).to_contain_text("in one row")
    drag_by_finger(phone.locator("#J9 .tile"), phone.locator("#I8"))
    expect(phone.locator("#scored")).to_have_text("AT · 4")
    drag_by_finger(on_the_rack(phone, "b"), phone.locator("#G8"))
    tap_afresh(button(phone.locator("#naming"), "B"))
    expect(phone.locator("#scored")).to_have_text("BAT · 4")
    drag_by_finger(phone.locator("#G8 .tile"), phone.locator(".tray button").first)
    expect(phone.locator(".tray button").first).to_have_accessible_name("blank")
    phone.reload()
    expect(phone.locator(".board .fresh")).to_have_text(["A", "T"])
    expect(phone.locator(".tray button").first).to_have_accessible_name("blank")


def test_a_word_is_typed_and_one_that_is_refused_costs_nothing(open_page, player, deal):
    page = open_page(player, width=1280)
    page.goto(deal("ACTUVWW"))
    page.keyboard.type("wavz")
    expect(page.locator(".board .fresh")).to_have_text(list("WAV"))
    page.keyboard.type("u\n")
    expect(page.locator("#news .errorlist")).to_contain_text("WAVU")
    expect(turns(page)).to_have_count(0)
    expect(page.locator(".htmx-settling")).to_have_count(0)
    page.keyboard.press("Backspace")
    expect(page.locator(".board .fresh")).to_have_text(list("WAV"))
    button(page, "Clear").click()
    page.keyboard.type("cat\n")
    expect(turns(page).last).to_contain_text("CAT")
    expect(turns(page)).to_have_count(2)


def test_a_hint_is_marked_and_a_swap_is_a_turn(phone, deal):
    phone.goto(deal("EIQUVZW"))
    button(phone, "Hint").tap()
    tap_afresh(button(phone, "Show the word"))
    expect(phone.locator(".board .fresh")).to_have_text(list("QUIZ"))
    button(phone, "Swap").tap()
    for tile in "VW":
        phone.locator(f"#swapping [value={tile}]").tap()
    tap_afresh(button(phone, "Swap these"))
    expect(turns(phone).last).to_contain_text("Swapped VW")
    expect(turns(phone).last).to_contain_text("hint")
    expect(phone.locator(".board .fresh")).to_have_count(0)


def test_the_master_thinks_and_a_second_tab_cannot_move_again(open_page, player, deal):
    address, tabs = deal("ACTUVWW", level=5), [open_page(player, width=1280) for _ in range(2)]
    for tab, word in zip(tabs, ("cat", "cut"), strict=True):
        tab.goto(address)
        tab.keyboard.type(word)
    first, second = tabs
    first.keyboard.press("Enter")
    expect(turns(first)).to_have_count(2)
    expect(first.locator(".thinking")).to_have_count(0)
    second.keyboard.press("Enter")
    expect(second.get_by_text("The game had moved on").first).to_be_visible()
    expect(turns(second).last).to_contain_text("CAT")


def test_a_paper_game_is_kept_corrected_and_found_on_the_front_page(phone):
    phone.goto("/games/")
    phone.get_by_role("link", name="Keep score at a table").tap()
    phone.get_by_label("Who are you playing?").fill("Gran")
    tap_afresh(button(phone, "Start"))
    phone.wait_for_url("**/games/*/")
    phone.locator("#G8").tap()
    for face in "COT":
        phone.locator(f".keypad [data-face={face}]").tap()
    tap_afresh(button(phone, "Add 10"))
    expect(turns(phone)).to_have_count(1)
    phone.locator("#notation").fill("8G COTS")
    tap_afresh(button(phone, "Add 6"))
    expect(phone.locator(".scores .seat b")).to_have_text(["10", "6"])

    phone.get_by_role("link", name="Correct COT", exact=True).tap()
    phone.locator("#notation").fill("8G Hat")
    expect(phone.locator("#scored")).to_have_text("HAT · 8 · small letters are blanks")
    phone.locator("#notation").fill("8G HAT")
    tap_afresh(button(phone, "Correct 12"))
    expect(phone.locator("#news")).to_contain_text("8G COTS, would become 8G HATS")
    phone.get_by_label("Change the later words too").tap()
    tap_afresh(button(phone, "Correct 12"))
    expect(turns(phone).first).to_contain_text("HATS")
    phone.goto("/")
    expect(phone.get_by_role("link", name="With Gran")).to_contain_text("12–7")


def test_a_game_for_three_ends_by_asking_who_holds_the_tiles_left(phone, keep):
    phone.goto(keep(*THREE_PLAYERS[:-1], opponents=["Bo", "Cy"]))
    phone.locator("#notation").fill(THREE_PLAYERS[-1])
    tap_afresh(phone.locator("#play"))
    expect(phone.get_by_role("heading", name="Who holds AAGIOQV?")).to_be_in_viewport()
    phone.get_by_label("You 3 tiles").fill("oqz")
    tap_afresh(button(phone, "Count the tiles"))
    expect(phone.locator(".errorlist")).to_contain_text("do not add up")
    expect(phone.get_by_label("You 3 tiles")).to_have_value("oqz")
    phone.get_by_label("You 3 tiles").fill("oqv")
    tap_afresh(button(phone, "Count the tiles"))
    expect(scores(phone)).to_have_text(["181", "247", "287"])
    expect(phone.locator(".result h2")).to_have_text("Cy wins")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    tap_afresh(phone.locator("#rulings summary"))
    tap_afresh(button(phone, "Challenged off"))
    expect(scores(phone)).to_have_text(["196", "252", "231"])
    expect(phone.locator("#notation")).to_be_visible()


def test_a_correction_saves_the_score_that_its_button_shows(phone, keep):
    address = keep({"notation": "8G CAT", "score": 27})
    phone.goto(f"{address}?correct=1")
    expect(button(phone, "Correct 27")).to_be_visible()
    phone.locator("#notation").fill("8G ZIT")
    tap_afresh(button(phone, "Correct 24"))
    expect(scores(phone)).to_have_text(["24", "0"])
    phone.goto(f"{address}?correct=1")
    phone.get_by_label("Score, if it differs").fill("32")
    tap_afresh(button(phone, "Correct 32"))
    expect(scores(phone)).to_have_text(["32", "0"])


def test_a_bonus_and_a_penalty_each_have_a_button_and_can_be_corrected(phone, keep):
    phone.goto(keep("8G CAT"))
    phone.locator("#rulings summary").tap()
    for opener, sender, then in (
        ("Challenge bonus", "Add the bonus", ["15", "0"]),
        ("Time penalty", "Take the points off", ["15", "-10"]),
    ):
        tap_afresh(button(phone, opener))
        tap_afresh(button(phone, sender))
        expect(scores(phone)).to_have_text(then)
        expect(phone.locator(".htmx-settling")).to_have_count(0)
    tap_afresh(phone.get_by_role("link", name="Correct Time penalty"))
    phone.get_by_label("Points", exact=True).fill("20")
    tap_afresh(button(phone, "Correct"))
    expect(scores(phone)).to_have_text(["15", "-20"])
    tap_afresh(phone.get_by_role("link", name="Correct Challenge bonus"))
    phone.wait_for_url("**correct=2*")
    tap_afresh(button(phone, "Remove it"))
    expect(scores(phone)).to_have_text(["10", "-20"])


def test_a_rack_that_was_just_typed_does_not_make_the_next_write_stale(open_page, player, keep):
    page = open_page(player, width=1280)
    page.goto(keep())
    page.get_by_label("Your rack").fill("actvvww")
    expect(page.locator(".tray button")).to_have_count(7)
    button(page, "Pass").click()
    expect(turns(page)).to_have_text([re.compile("Passed.*rack ACTVVWW", re.DOTALL)])


def test_a_record_is_imported_and_exported_again(phone, player):
    unfinished = RECORD.partition(">two: EILNNRR H1")[0]
    phone.goto("/games/import/")
    phone.locator("[name=text]").fill(unfinished)
    button(phone, "Import the game").tap()
    expect(turns(phone)).to_have_count(unfinished.count("\n>"))
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the game").tap()
    assert "EIOSTX? I2 EXOTIcS +80 80" in download.value.path().read_text()


def test_large_text_keeps_every_button_on_the_screen(phone, deal):
    phone.goto(deal("ACTUVWW"))
    phone.evaluate("document.documentElement.style.fontSize = '150%'")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert middle_of(phone.locator("#play"))["x"] < 330


def tap_twice(control):
    control.page.evaluate("sessionStorage.removeItem('last-tap')")
    spot = middle_of(control)
    control.page.touchscreen.tap(**spot)
    control.page.wait_for_timeout(200)
    control.page.touchscreen.tap(**spot)


@pytest.mark.parametrize(("square", "below", "height"), [("D3", "D4", 740), ("D14", "D15", 560)])
def test_a_square_stays_under_the_finger_for_a_second_tap(phone, keep, square, below, height):
    phone.set_viewport_size({"width": 360, "height": height})
    for address in ("/wordfeud/", keep()):
        phone.goto(address)
        tap_twice(phone.locator(f"#{square}"))
        for face in "AT":
            phone.locator(f".keypad [data-face={face}]").tap()
        expect(phone.locator(f"#{square} .tile, #{below} .tile")).to_have_text(["A", "T"])


def test_the_keypad_leaves_add_in_full_view(phone, keep):
    phone.goto(keep())
    phone.locator("#H8").tap()
    phone.locator(".keypad [data-face=A]").tap()
    add = phone.locator("#play").bounding_box()
    assert add["y"] + add["height"] <= phone.locator(".keypad").bounding_box()["y"]


def test_a_double_tap_counts_once(phone, keep, deal):
    phone.goto(keep())
    tap_twice(phone.locator("#pass"))
    expect(phone.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    expect(turns(phone)).to_have_count(1)
    phone.goto(deal("ACTUVWW"))
    tap_twice(button(phone, "Swap"))
    expect(phone.locator("#swapping")).to_be_visible()
    phone.goto("/wordfeud/?rack=retains")
    tap_twice(phone.locator("#show-best"))
    expect(phone.locator("#preview")).to_be_visible()


def test_large_text_leaves_the_players_names_whole(phone, keep):
    phone.set_viewport_size({"width": 320, "height": 740})
    phone.goto(keep(opponents=["Gran", "Dad"]))
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    cut = phone.locator(".seat span").evaluate_all(
        "all => all.map(name => name.scrollWidth > name.clientWidth)"
    )
    assert cut == [False] * 3


def test_a_shared_device_covers_the_tiles_again_after_back_and_after_each_turn(phone, player):
    phone.on("dialog", lambda question: question.accept())
    phone.goto(player.post("scrabble/matches/", json={"seats": [{"here": "Ann"}]}).json()["url"])
    for leave in (phone.reload, lambda: (phone.goto("/games/"), phone.go_back()), phone.locator("#pass").tap):
        tap_afresh(button(phone, "Show my tiles"))
        expect(phone.locator(".tray .tile")).to_have_count(7)
        phone.evaluate("sessionStorage.clear()")
        leave()
        expect(button(phone, "Show my tiles")).to_be_visible()
        expect(phone.locator(".tray .tile")).to_have_count(0)
