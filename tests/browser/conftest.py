import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import program

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=30_000)


# For each module, because the ORM refuses to run while Playwright's event loop does.
@pytest.fixture(scope="module")
def browser():
    # The shell has no windows or menus to draw, and takes half the time.
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def open_page(browser, site):
    """Opens a page, signed in as `user` if given. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_one(user=None, width=360, timezone_id="UTC", **options):
        context = browser.new_context(
            base_url=site.url, viewport={"width": width, "height": 740}, timezone_id=timezone_id, **options
        )
        contexts.append(context)
        if user:
            context.add_cookies([{"name": "sessionid", "value": user.session_id, "url": site.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    """A guest on a 360 px phone."""
    return open_page(has_touch=True)
