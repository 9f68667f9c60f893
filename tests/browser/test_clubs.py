from playwright.sync_api import expect

from tests.sites import PASSWORD
from tests.tour.clubs import chat_on


def test_a_guest_plays_signs_up_by_invitation_and_is_in_the_clubs_table(browser, new_site):
    with new_site(PUZZLESITE_SIGNUP="invitation") as site:
        owner = site.user(staff=True)
        club = owner.post("clubs/", json={"name": "The Anagrammers"}).json()
        day = owner.get("daily/").json()["date"]
        best = owner.post(f"daily/{day}/scrabble/reveal/").json()["answers"][0]
        phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "timezone_id": "UTC"}
        page = browser.new_context(base_url=site.url, **phone).new_page()

        page.goto("/")
        page.get_by_role("link", name="Play Scrabble").tap()
        page.get_by_label("Your play").fill(best)
        page.get_by_role("button", name="Play", exact=True).tap()
        expect(page.locator("#share")).to_contain_text("the top score")
        page.goto("/account/signup/")
        expect(page.get_by_role("heading", name="By invitation only")).to_be_visible()

        page.goto(club["invitation_url"])
        page.get_by_role("link", name="Sign up and join").tap()
        page.get_by_label("Username").fill("newcomer")
        for field in ("password1", "password2"):
            page.locator(f"[name={field}]").fill(PASSWORD)
        page.get_by_role("button", name="Sign up").tap()
        expect(page).to_have_url(f"/clubs/{club['id']}/")
        expect(page.locator("tbody tr").first).to_contain_text("newcomerplayed as a guest")
        page.get_by_role("main").get_by_role("link", name="Scrabble").last.tap()
        expect(page.locator(".rivals")).to_contain_text(best)
        page.goto("/")
        expect(page.get_by_text("1-day streak")).to_be_visible()
        expect(page.locator("tr.own")).to_contain_text("newcomer")
        page.context.close()


def test_an_owner_pastes_a_long_chat_matches_a_name_and_copies_the_table(site, open_page):
    owner = site.user()
    club = owner.post("clubs/", json={"name": "Owls"}).json()["id"]
    page = open_page(owner, permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"/clubs/{club}/")
    page.get_by_role("link", name="Group chat").click()
    past_a_forms_limit = ("14/03/2025, 09:00 - Sam: " + "ha " * 5000 + "\n") * 80
    chat = chat_on("2025-03-14", Mum=3, Sam=4) + past_a_forms_limit
    page.get_by_label("Or paste its messages").evaluate("(box, chat) => { box.value = chat; }", chat)
    page.get_by_role("button", name="Add the results").click()
    expect(page.get_by_text("2 results were added.")).to_be_visible()
    page.get_by_role("combobox", name="Mum").select_option(label=owner.name)
    page.get_by_role("button", name="Save the names").click()
    expect(page.get_by_text("The names are saved")).to_be_visible()
    page.get_by_role("link", name="Pasted Wordle").click()
    page.get_by_text("Copy this table as text").click()
    page.get_by_role("button", name="Copy the table").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Owls\nPasted Wordle, March 2025\n1. {owner.name}: 2 points\n2. Sam: 1 point"


def test_large_text_on_a_phone_breaks_no_name_and_hides_no_tab(site, open_page):
    owner = site.user()
    club = owner.post("clubs/", json={"name": "Owls"}).json()["id"]
    owner.post(f"clubs/{club}/chat/", json={"text": chat_on("2025-03-14", Margaret=3, Bartholomew=7)})
    page = open_page(owner)
    page.goto(f"/clubs/{club}/?puzzle=wordle&date=2025-03-14")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    lines = """cell => {
        const name = new Range();
        name.selectNode(cell.firstChild);
        return name.getClientRects().length;
    }"""
    assert [cell.evaluate(lines) for cell in page.locator("tbody th").all()] == [1, 1]
    for whole in "html", ".title .tabs":
        assert page.locator(whole).evaluate("box => box.scrollWidth <= box.clientWidth")
