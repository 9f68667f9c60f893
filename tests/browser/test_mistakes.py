from playwright.sync_api import expect

RECORD = "#player1 a Ann\n#player2 b Bo\n>a: AEINRST 8G AT +4 4\n>b: QUUVVWW - +0 0\n"
BAR = 50


def is_in_view(part):
    box = part.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= 740 - BAR


def test_a_mistake_in_a_review_is_tried_again_on_a_phone(open_page, site):
    player = site.user()
    review = player.finished(player.post("scrabble/reviews/", json={"text": RECORD}))["result"]
    phone = open_page(player, has_touch=True)
    phone.goto(review["url"])
    assert is_in_view(phone.get_by_role("img", name="total after each turn"))
    phone.get_by_role("button", name="Ann").tap()
    expect(phone.get_by_text("You played as Ann")).to_be_visible()
    # The link may now lie where the button did, and a quick second tap there would be dropped.
    phone.wait_for_timeout(600)
    phone.locator("#mistake-1").click()
    expect(phone.locator("#choice-1")).to_be_in_viewport()
    assert is_in_view(phone.locator(".board"))
    under_the_finger = phone.locator("#next-turn").bounding_box()
    phone.locator("#next-turn").click()
    expect(phone.get_by_text("Turn 2 of 2")).to_be_visible()
    expect(phone.locator(".htmx-settling")).to_have_count(0)
    assert phone.locator("#next-turn").bounding_box() == under_the_finger

    phone.goto("/study/mistakes/")
    phone.get_by_role("link", name="Start").click()
    play = phone.get_by_role("button", name="Play", exact=True)
    assert all(map(is_in_view, (phone.locator(".board"), play, phone.get_by_role("button", name="Show me"))))

    def lay(square, word):
        phone.locator(f"#{square}").tap()
        for face in word:
            phone.locator(f".rack-keys [data-face={face}]").tap()
        play.press("Enter")

    lay("H8", "TSR")
    expect(phone.locator("#feedback .refused")).to_contain_text("TSR")
    expect(phone.locator(".board .fresh")).to_have_count(3)
    (row, column), word = review["turns"][0]["best"].split()
    lay(column + row, word)
    expect(phone.get_by_role("heading", name="You found the best play")).to_be_in_viewport()
    expect(phone.locator(".board .fresh")).to_have_text(list(word))
    phone.get_by_role("link", name="8G AT").click()
    expect(phone.locator(".board .fresh")).to_have_text(list("AT"))
    phone.get_by_role("link", name="Done").click()
    expect(phone.get_by_role("heading", name="Nothing more to try today")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
