from playwright.sync_api import expect


def test_an_admin_settles_an_ambiguous_file_publishes_it_and_a_guest_finds_its_words(
    open_page, site_admin, page
):
    admin = open_page(site_admin)
    admin.goto("/dictionaries/new/upload/")
    file = {"name": "Bêtes.csv", "mimeType": "text/csv", "buffer": b"dog,chien\ncat,chat\nbird,oiseau\n"}
    admin.get_by_label("Word list").set_input_files(file)
    expect(admin.get_by_label("Short name")).to_have_value("betes")
    admin.get_by_label("Language", exact=True).select_option("french")
    upload = admin.get_by_role("button", name="Upload and preview")
    upload.click()
    expect(admin.get_by_role("alert")).to_contain_text("column option")

    admin.get_by_text("Options, for a file").click()
    admin.get_by_label("Column").fill("2")
    admin.get_by_label("Encoding").fill("unheard-of")
    upload.click()
    expect(admin.get_by_label("Encoding")).to_have_attribute("aria-invalid", "true")
    admin.get_by_label("Encoding").clear()
    upload.click()
    expect(admin.locator("#preview .words")).to_contain_text("oiseau")
    assert site_admin.get("dictionaries/betes/").status_code == 404
    admin.get_by_role("button", name="Publish").click()
    expect(admin.get_by_role("status")).to_have_text("Version 1 is live.")

    page.goto("/dictionaries/betes/")
    page.get_by_role("link", name="Search its words").click()
    expect(page.get_by_label("Pattern")).to_be_focused()
    page.keyboard.type("ch*n\n")
    page.get_by_role("link", name="chien").click()
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("chien")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_file_that_is_corrected_on_disk_is_asked_for_again_and_replaces_no_other_list(
    open_page, site_admin, tmp_path
):
    admin, file = open_page(site_admin), tmp_path / "english.txt"
    admin.goto("/dictionaries/new/upload/")
    file.write_text("cat\ndgo\n")
    admin.get_by_label("Word list").set_input_files(file)
    expect(admin.get_by_label("Short name")).to_have_value("english-2")
    upload, publish = (admin.get_by_role("button", name=name) for name in ("Upload and preview", "Publish"))
    upload.click()
    expect(publish).to_be_visible()

    file.write_text("cat\ndog\nemu\n")
    upload.click()
    expect(admin.get_by_role("alert")).to_contain_text("Choose it again")
    expect(publish).to_have_count(0)
    admin.get_by_label("Word list").set_input_files(file)
    upload.click()
    expect(admin.locator("#preview")).to_contain_text("Version 2 is a preview")
