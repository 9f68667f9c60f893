import pytest
from axe_playwright_python.sync_playwright import Axe

FOR_GUESTS = ["/", "/account/login/", "/account/signup/", "/account/password/reset/", "/octordle/openers/"]
# Preloading would have axe copy stylesheets into inline styles, which the content security policy forbids.
AXE = {"resultTypes": ["violations"], "preload": False}
OPEN_EVERY_STEP = "document.querySelectorAll('details').forEach((step) => (step.open = true))"


def faults_of(page, path, ready="main"):
    """A breach of the content security policy fails the test through the `open_page` fixture."""
    assert "default-src 'self'" in page.goto(path).headers["content-security-policy"]
    page.wait_for_selector(ready)
    if page.locator("main li, main td").count() < 1000:  # Axe takes minutes over thousands of words.
        page.evaluate(OPEN_EVERY_STEP)
    violations = Axe().run(page, options=AXE).response["violations"]
    faults = [
        (v["id"], v["nodes"][0]["target"]) for v in violations if v["impact"] in ("serious", "critical")
    ]
    page.evaluate(OPEN_EVERY_STEP)
    return faults + ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_page_fits_a_phone_and_has_no_serious_fault_of_access(open_page, tour, theme):
    visits = [(tour.admin, tour.pages()), (None, FOR_GUESTS)]
    faults = {}
    for user, paths in visits:
        page = open_page(user, color_scheme=theme)
        faults |= {path: found for path in paths if (found := faults_of(page, path))}
    assert not faults


def test_the_api_reference_loads_under_the_content_security_policy(page):
    assert not faults_of(page, "/api/v1/docs/", ready=".opblock")
