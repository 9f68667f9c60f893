import pytest
from playwright.sync_api import expect

CLUB = "/words/tools/judge/club/"


@pytest.fixture
def club(page):
    """Its clock moves only when told to."""
    page.clock.install(time=0)
    page.goto(CLUB)
    page.clock.pause_at(3600)
    expect(page.get_by_label("Every word")).to_be_focused()
    return page


def test_a_ruling_is_on_the_whole_play_and_clears_itself(club):
    verdict = club.locator("#verdict")
    club.keyboard.type("quiz axx\n")
    expect(verdict.locator("*")).to_have_text(["✗ The play is not valid", "quiz axx"])
    expect(club.get_by_label("Every word")).to_have_value("")
    club.clock.run_for(5900)
    expect(verdict).not_to_be_empty()
    club.clock.run_for(200)
    expect(verdict).to_be_empty()
    expect(club).to_have_url(CLUB)


def test_a_second_enter_leaves_the_ruling_and_the_next_play_clears_it(club):
    verdict = club.locator("#verdict")
    club.keyboard.type("quiz ax\n")
    expect(verdict).to_contain_text("The play is valid")
    club.keyboard.press("Enter")
    expect(verdict).to_contain_text("The play is valid")
    club.keyboard.type("z")
    expect(verdict).to_be_empty()
    club.clock.run_for(10_000)
    expect(club.get_by_label("Every word")).to_have_value("z")


def test_a_refusal_keeps_the_words_and_back_does_not(club):
    words = " ".join(f"a{first}{second}" for first in "abcdefgh" for second in "abcdefgh")
    club.get_by_label("Every word").fill(words)
    club.keyboard.press("Enter")
    expect(club.locator("#problem")).to_contain_text("50")
    expect(club.get_by_label("Every word")).to_have_value(words)
    club.get_by_role("link", name="Leave club mode").tap()
    expect(club.get_by_role("link", name="Club mode", exact=True)).to_be_visible()
    club.go_back()
    expect(club.get_by_label("Every word")).to_have_value("")


def test_it_fills_the_screen_and_is_ready_for_typing(club):
    button = club.get_by_role("button", name="Full screen")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")
    assert club.evaluate("document.fullscreenElement === document.documentElement")
    expect(club.get_by_label("Every word")).to_be_focused()


def test_it_rules_as_the_site_does_with_the_network_off_after_a_reload(browser, new_site):
    plays = ["quiz ax", "QUIZ, axx", "Café zzz", "café;ŒUVRE", "qui", "constructor", "þú"]
    with new_site() as site:
        admin = site.user(staff=True)
        for slug in ("open", "licensed"):
            admin.upload(slug, "þú\nÆði\nöl\n".encode(), language="icelandic", capitalised="keep")
        assert admin.patch("dictionaries/open/", json={"offline": True}).json()["offline"]
        rulings = {play: admin.get("word-judge/", params={"words": play}).json() for play in plays}
        context = browser.new_context(base_url=site.url)
        page = context.new_page()
        page.goto(CLUB)
        for slug, said in (
            ("licensed", "only while you are online"),
            ("open", "can now"),
            ("english", "can now"),
        ):
            page.get_by_label("Dictionary").select_option(slug)
            expect(page.locator("#readiness")).to_contain_text(said)
    context.set_offline(True)
    page.reload()
    expect(page.locator("#readiness")).to_contain_text("can now")

    def judge(play):
        page.get_by_label("Every word").fill(play)
        page.get_by_label("Every word").press("Enter")
        return page.locator("#verdict > *")

    for play, ruling in rulings.items():
        said = "✓ The play is valid" if ruling["valid"] else "✗ The play is not valid"
        expect(judge(play)).to_have_text([said, " ".join(ruling["words"])])
    judge("'quiz'")
    expect(page.locator("#problem")).to_contain_text("With no connection")
    page.get_by_label("Dictionary").select_option("open")
    page.reload()
    expect(page.locator("#readiness")).to_contain_text("can now")
    expect(judge("ÞÚ ÆÐI ÖL")).to_have_text(["✓ The play is valid", "þú æði öl"])
    context.close()
