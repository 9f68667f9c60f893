"""Each daily puzzle played to its end on a phone. The answers come from an admin who gives up."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from solver.scrabble import Position
from solver.scrabble.placement import read_placement
from solver.scrabble.position import ENGLISH, square_name
from tests.browser.test_scrabble_games import tap_afresh

DAY = datetime.now(UTC).date() - timedelta(days=2)
MOVE_THE_LAST_TAP = """to => {
    const last = JSON.parse(sessionStorage.getItem("last-tap"));
    sessionStorage.setItem("last-tap", JSON.stringify({ ...last, ...to }));
}"""


def answers_to(admin, day, game):
    return admin.post(f"daily/{day}/{game}/reveal/").json()["answers"]


@pytest.fixture
def start(open_page, site_player, site_admin):
    def open_puzzle(game, day=DAY):
        page = open_page(site_player, has_touch=True, is_mobile=True)
        page.goto("/")
        page.get_by_role("link", name="Earlier days").tap()
        page.wait_for_url("**/daily/")
        # The day's link moves with the date, and a tap near the last one is dropped as a double tap.
        tap_afresh(page.locator(f"a[href='/daily/{day}/']"))
        page.wait_for_url(f"**/{day}/")
        tap_afresh(page.get_by_role("link", name=f"Play {game.title()}"))
        page.wait_for_url(f"**/{game}/")
        return page, answers_to(site_admin, day, game)

    return open_puzzle


def test_a_target_is_played_past_good_then_finished_and_drilled(start, site):
    page, answers = start("target")
    for letter in answers[0]:
        page.locator(".grid").get_by_role("button", name=letter, exact=True).first.tap()
    page.get_by_role("button", name="Enter").tap()
    expect(page.locator("#feedback")).to_contain_text(f"✓ {answers[0]}")

    field = page.get_by_label("Your word", exact=True)
    field.press_sequentially(site.guest.get(f"daily/{DAY}/").json()["target"]["letters"] + "\n")
    page.get_by_role("button", name="Report: that is a word!").tap()
    expect(page.get_by_text("Reported. Thank you.")).to_be_visible()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#hints tfoot td").last).to_have_text(str(len(answers) - 1))

    missed = min(answers[1:], key=len)
    field.press_sequentially("".join(f"{word}\n" for word in answers[1:] if word != missed))
    summary = page.get_by_role("heading", name=f"{len(answers) - 1} of {len(answers)} words: Excellent")
    expect(summary).to_be_visible()
    page.reload()
    expect(summary).to_be_visible()
    page.get_by_role("button", name="Finish, and see what I missed").tap()
    expect(page.locator(".clues dt")).to_have_text(missed)

    page.goto("/study/missed/")
    expect(page.get_by_role("link", name=missed, exact=True)).to_be_visible()


def test_a_letter_under_the_link_that_led_here_is_not_taken_for_half_of_a_double_tap(page):
    page.clock.set_fixed_time(datetime.now(UTC))
    page.goto(f"/daily/{DAY}/")
    page.get_by_role("link", name="Play Target").tap()
    tile = page.locator(".grid .tile").first
    box = tile.bounding_box()
    under_it = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate(MOVE_THE_LAST_TAP, under_it)
    tile.tap()
    expect(page.get_by_label("Your word", exact=True)).to_have_value(tile.text_content())


def test_no_letter_can_be_tapped_before_the_page_is_ready_to_take_it(page):
    page.route("**/play*.js", lambda script: (page.wait_for_timeout(1500), script.continue_()))
    page.goto(f"/daily/{DAY}/target/", wait_until="commit")
    tile = page.locator(".grid .tile").first
    tile.tap()
    expect(page.get_by_label("Your word", exact=True)).to_have_value(tile.text_content())


def test_words_typed_offline_outlast_a_reload_and_each_refusal_is_shown(start):
    page, answers = start("target", DAY - timedelta(days=1))
    address = page.url
    page.context.set_offline(True)
    page.get_by_label("Your word", exact=True).press_sequentially("qq\n")
    expect(page.locator("#feedback")).to_have_text("Not saved yet: qq")
    for word in answers[:2]:
        page.get_by_label("Your word", exact=True).fill(word)
        page.keyboard.press("Enter")
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(address)
    expect(page.get_by_role("heading", name=f"2 of {len(answers)} words")).to_be_visible()
    expect(page.locator("#feedback")).to_contain_text("qq: too short")
    assert page.evaluate("localStorage.length") == 0


def test_the_top_scrabble_score_is_laid_by_touch(start, site, site_admin):
    # The latest day whose answer needs a blank, which is the longer way to lay a tile.
    days = (DAY - timedelta(days=earlier) for earlier in range(300))
    day = next(day for day in days if not answers_to(site_admin, day, "scrabble")[0].isupper())
    page, answers = start("scrabble", day)
    page.get_by_label("Your play").fill("A1 QQ")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.locator("#feedback .refused")).to_be_visible()
    page.get_by_label("Your play").fill(answers[1])
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.get_by_text("2 tries left")).to_be_visible()

    position = Position.from_cgp(site.guest.get(f"daily/{day}/").json()["scrabble"]["cgp"])
    best = read_placement(answers[0], position.board, ENGLISH)
    for _tap in range(1 + best.down):
        page.locator(f"#{square_name(best.laid[0][0])}").tap()
    for _square, tile in best.laid:
        page.locator(f".rack-keys [data-face='{tile if tile.isupper() else '?'}']:enabled").first.tap()
        if tile.islower():
            page.locator(f".keypad [data-face='{tile.upper()}']").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.locator("#share")).to_contain_text("the top score")


def test_an_octordle_is_won_on_its_own_keyboard_and_reviewed(start):
    page, answers = start("octordle")
    for turn, word in enumerate(answers):
        expect(page.locator("#feedback")).to_have_text(f"{13 - turn} guesses left")
        for letter in word:
            page.locator(".key").filter(has_text=letter).tap()
        if turn == 1:
            expect(page.locator(".guess.next").first).to_have_text(word)
            expect(page.locator(".key").first.locator("i")).to_have_count(8)
        page.get_by_role("button", name="Guess", exact=True).tap()
    expect(page.locator("#share")).to_contain_text("8 of 8 by guess 8")
    expect(page.locator("#share")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Review my game")).to_be_visible()


def test_a_refused_guess_leaves_the_keys_where_they_are_and_giving_up_asks_first(page):
    page.goto(f"/daily/{DAY}/wordle/")
    key = page.locator(".key").first
    before = key.bounding_box()
    page.get_by_label("Your guess", exact=True).fill("xxxxx")
    page.get_by_role("button", name="Guess", exact=True).tap()
    expect(page.get_by_role("button", name="Report")).to_be_in_viewport()
    assert key.bounding_box() == before

    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Give up").press("Enter")
    page.reload()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Give up").press("Enter")
    expect(page.locator("#result")).to_be_visible()
