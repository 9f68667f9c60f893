from playwright.sync_api import expect


def test_a_member_who_is_named_follows_the_sheet_and_the_club_gets_its_result(site, open_page):
    keeper, member = site.user(), site.user()
    club = keeper.post("clubs/", json={"name": "Tuesdays"}).json()
    member.post("clubs/join/", json={"invitation": club["invitation"]})
    game = keeper.post("scrabble/games/new/", json={"opponents": ["Mum"]}).json()
    keeping, watching = open_page(keeper), open_page(member)
    keeping.on("dialog", lambda dialog: dialog.accept())
    keeping.goto(game["url"])
    keeping.get_by_text("Name a member of your clubs").click()
    keeping.get_by_label("Which member are they?").select_option(member.name)
    keeping.get_by_role("button", name="Name them").click()
    expect(keeping.get_by_text(f"{member.name} can see this sheet.")).to_be_visible()

    watching.goto("/games/")
    watching.get_by_role("link", name=f"With {keeper.name}").click()
    path = f"scrabble/games/{game['id']}/"
    keeper.post(f"{path}turns/", json={"turn": 0, "notation": "8G CAT"})
    expect(watching.locator("#news")).to_contain_text("CAT")
    keeper.patch(path, json={"finished": True, "counting": "none"})
    expect(watching.locator("#news")).to_contain_text(f"{keeper.name} wins")

    watching.goto(f"/clubs/{club['id']}/games/")
    watching.get_by_role("link", name=f"{keeper.name} won").click()
    expect(watching.locator(".board .tile")).to_have_count(3)
