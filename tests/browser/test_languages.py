"""Playing in another language, on a phone of 360 px."""

import itertools
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from solver.wordlists.packaged import PACKAGES
from tests.browser.test_every_page import FAULTS_OF_LAYOUT, OPEN_EVERY_STEP
from tests.english import english_in

TEXTS = """() => [
    document.title,
    ...document.body.innerText.split(/[\\n\\t]/),
    ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
]"""
# Each has an i and no ı, so a capital I anywhere is wrong.
TURKISH = ["".join(letters) for letters in itertools.product("bdkmnst", "i", "lmnrst", "ei", "klmnprstz")]


@pytest.fixture(scope="module")
def site(new_site):
    with new_site(workers=1) as fresh:
        yield fresh


def require_translated(page, code):
    page.wait_for_load_state()
    expect(page.locator("html")).to_have_attribute("lang", code)
    page.evaluate(OPEN_EVERY_STEP)
    assert english_in(page.evaluate(TEXTS), code) == []
    assert page.evaluate(FAULTS_OF_LAYOUT) == []


def tap(control):
    control.page.evaluate("sessionStorage.removeItem('last-tap')")
    control.tap()


@pytest.mark.parametrize("language", PACKAGES)
def test_after_one_command_a_guest_plays_a_daily_puzzle_and_a_turn_with_no_english(site, open_page, language):
    if lack := PACKAGES[language].lack:
        pytest.skip(lack)
    site.manage("add_language", language, "--games", "10")
    code, day, other = PACKAGES[language].language.tag, datetime.now(UTC).date(), site.user()
    other.patch("me/", json={"language": language})
    [answer] = other.post(f"daily/{day}/wordle/reveal/").json()["answers"]

    page = open_page(locale=code, has_touch=True)
    page.goto("/")
    page.locator(".chooser select").select_option(language)
    with page.expect_navigation():
        tap(page.locator(".chooser button"))
    require_translated(page, code)

    page.goto(f"/daily/{day}/wordle/")
    require_translated(page, code)
    for letter in answer:
        tap(page.locator(".key").filter(has_text=re.compile(f"^{letter}")))
    tap(page.locator(".move button:not([data-erase])"))
    expect(page.locator("#share")).to_contain_text("1/6")
    require_translated(page, code)

    page.goto("/scrabble/play/")
    require_translated(page, code)
    tap(page.locator("button.start"))
    page.wait_for_url(re.compile(r"/games/\d+/"))
    match = "/api/v1/scrabble/matches/" + re.search(r"\d+(?=/$)", page.url)[0] + "/"
    before = page.request.get(match).json()
    assert before["dictionary"] == language
    plays = other.post("scrabble/plays/", json={"cgp": before["cgp"], "dictionary": language}).json()["plays"]
    play = next(each for each in plays if all(tile.isupper() for tile in each["tiles"].values()))
    for square, tile in play["tiles"].items():
        tap(page.locator(f".tray button:enabled[aria-label='{tile}']").first)
        tap(page.locator(f"#{square}"))
    tap(page.locator(".controls button:has(b)"))
    expect(page.locator(".scores .seat b").first).to_have_text(str(play["score"]))
    require_translated(page, code)


def test_the_footer_changes_the_language_of_any_page_and_says_who_translated_it(page):
    page.goto("/words/tools/judge/?words=cat")
    with page.expect_navigation():
        page.get_by_role("button", name="Deutsch").tap()
    expect(page.locator("#ruling h2")).to_contain_text("gültig")
    expect(page.locator(".page-languages p")).to_contain_text("Sprachmodell")
    page.goto("/study/")
    require_translated(page, "de")
    with page.expect_navigation():
        tap(page.get_by_role("button", name="English"))
    expect(page.locator("h1")).to_have_text("Study")


def test_a_turkish_i_keeps_its_dot_in_capitals_on_every_kind_of_page(site, open_page):
    staff, player, day = site.user(staff=True), site.user(), datetime.now(UTC).date()
    words = [*TURKISH, *(word + end for word in TURKISH for end in ("e", "ler"))]
    staff.upload("turkce", "\n".join(words).encode(), language="turkish")
    assert player.patch("me/", json={"language": "turkish"}).ok
    assert player.post(f"daily/{day}/wordle/guesses/", json={"word": "bilek"}).ok
    page = open_page(player)
    for path in (
        f"/daily/{day}/wordle/",
        "/words/?pattern=bile?",
        "/words/bilek/",
        "/words/tools/judge/?words=bilek",
        "/target/?letters=bilekmnst&centre=k&found=bilek",
        "/scrabble/?rack=bilek",
        "/octordle/review/?answers=bilek&guesses=bilem+bilek",
    ):
        page.goto(path)
        page.evaluate(OPEN_EVERY_STEP)
        shown = re.sub(r"\s", "", page.title() + page.inner_text("main"))
        assert ("BİLEK" in shown, "BILE" in shown) == (True, False), path
