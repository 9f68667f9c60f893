"""Pages that only read, once the sign-in has ended. Those that write are walked in `writes/`."""

from playwright.sync_api import expect

from puzzlesite.scrabble.examples import RECORD
from tests.sites import PASSWORD


def sign_in_at_the_prompt(page):
    prompt = page.get_by_role("dialog", name="Sign in to carry on")
    prompt.get_by_label("Password").fill(PASSWORD)
    prompt.get_by_role("button", name="Sign in").click()


def test_a_reviews_next_turn_waits_for_the_sign_in(open_page, site_player):
    job = site_player.finished(site_player.post("scrabble/reviews/", json={"text": RECORD}))
    page = open_page(site_player)
    page.goto(f"/scrabble/reviews/{job['result']['entry']}/")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("Turn 1 of 12")).to_be_attached()
    sign_in_at_the_prompt(page)
    expect(page.get_by_text("Turn 2 of 12")).to_be_visible()


def test_the_monitor_keeps_its_figures_and_offers_to_sign_in(open_page, site_admin):
    page = open_page(site_admin)
    page.goto("/monitor/")
    page.context.clear_cookies(name="sessionid")
    page.locator("#trouble").get_by_role("button", name="Sign in").click()
    expect(page.get_by_text("Running jobs").first).to_be_attached()
    sign_in_at_the_prompt(page)
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_guest_who_signs_in_from_the_header_comes_back_to_their_board(open_page, site_player):
    page = open_page(width=1280)
    page.goto("/scrabble/board/")
    page.locator("#H8").click()
    page.keyboard.type("cat")
    page.wait_for_url(lambda url: "CAT" in url)
    page.locator("header").get_by_role("link", name="Sign in").click()
    page.locator("[name=login]").fill(site_player.name)
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator("#J8")).to_contain_text("T")


def test_a_second_prompt_to_sign_in_leaves_the_password_that_is_being_typed(page):
    prompt = "import('/static/core/prompts.js').then((prompts) => prompts.signIn())"
    page.goto("/solve/")
    page.evaluate(prompt)
    page.get_by_label("Password").fill("half typed")
    page.evaluate(prompt)
    expect(page.get_by_label("Password")).to_have_value("half typed")
