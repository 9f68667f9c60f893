"""Advice for the game in the player's hand."""

from playwright.sync_api import expect

EMPTY = "/".join(["15"] * 15)


def test_a_previewed_play_is_refused_and_then_allowed_again(open_page, site):
    page = open_page(site.user(), width=1280)
    page.goto(f"/scrabble/board/?cgp={EMPTY} QUACK/ 0/0 0")
    page.get_by_label("Always show answers").check()
    best = page.locator("[data-do=preview]").first
    best.click()
    page.get_by_text("My game refused a word").click()
    expect(page.get_by_label("The word", exact=True)).to_have_value("QUACK")
    page.get_by_role("button", name="Leave this word out").click()
    expect(best).not_to_contain_text("QUACK")
    page.locator("#refused summary").click()
    page.get_by_role("button", name="Allow again").click()
    expect(best).to_contain_text("QUACK")


def test_a_share_text_pasted_into_the_box_colours_the_rows(page):
    page.goto("/octordle/?boards=1&guesses=crane+moist")
    page.get_by_label("Type the colours").fill("Wordle 1,234 X/6 ⬛️⬛️🟨⬛️⬛️ 🟩⬛️⬛️⬛️⬛️")
    expect(page.locator(".tile.wrong-place")).to_have_text("a")
    expect(page.locator(".tile.right-place")).to_have_text("m")


def test_a_whole_games_squares_skip_the_rows_that_are_coloured_already(page):
    page.goto("/octordle/?boards=1&guesses=crane+moist&colours=09")
    page.get_by_label("Type the colours").fill("⬛️⬛️🟨⬛️⬛️ 🟩⬛️⬛️⬛️⬛️")
    expect(page.locator(".new :is(.right-place, .wrong-place)")).to_have_text(["m"])


def test_the_two_turkish_is_are_typed_on_the_board_and_shown_apart(open_page, site):
    site.user(staff=True).upload("turkce", "kız\niz\nılık\nilik\n".encode(), language="turkish")
    page = open_page(width=1280)
    page.goto("/scrabble/board/?dictionary=turkce")
    page.locator("#H8").click()
    page.keyboard.type("iI?i")
    expect(page.locator(".board .tile")).to_have_text(["İ", "I", "İ"], use_inner_text=True)
    expect(page.locator(".board .blank")).to_have_count(1)
    page.goto("/words/?dictionary=turkce&pattern=?l?k")
    expect(page.locator("#found .words a")).to_have_text(["ILIK", "İLİK"], use_inner_text=True)


def test_a_guest_accepts_a_word_on_their_board_with_one_tap(page):
    rows = ["15"] * 7 + ["7ZZQ5"] + ["15"] * 7
    page.goto(f"/scrabble/board/?cgp={'/'.join(rows)} AEINRST/ 0/0 0")
    page.get_by_role("button", name="My game accepts zzq").tap()
    expect(page.get_by_text("We can now suggest “zzq”")).to_be_visible()
    expect(page.get_by_role("button", name="My game accepts zzq")).to_have_count(0)
    expect(page.locator("#J8")).to_contain_text("Q")
