import pytest
from axe_playwright_python.base import AXE_SCRIPT

FOR_GUESTS = [
    *("/", "/study/", "/clubs/", "/games/", "/scrabble/play/"),
    "/account/login/",
    "/account/signup/",
    "/account/password/reset/",
    "/octordle/openers/",
]
# Preloading would have axe copy stylesheets into inline styles, which the content security policy forbids.
AXE = {"resultTypes": ["violations"], "preload": False}
# A theme changes only colours, so the second needs only the rules that look at them.
THEMES = {"light": AXE, "dark": AXE | {"runOnly": ["color-contrast", "link-in-text-block"]}}
SERIOUS_FAULTS = """async (options) => (await axe.run(options)).violations
    .filter((fault) => ["serious", "critical"].includes(fault.impact))
    .map((fault) => `${fault.id} at ${fault.nodes[0].target}`)"""
OPEN_EVERY_STEP = "document.querySelectorAll('details').forEach((step) => (step.open = true))"
FAULTS_OF_LAYOUT = """() => {
    const all = (query) => [...document.querySelectorAll(query)].filter((each) => each.checkVisibility());
    const isCutOff = (menu) => {
        const whole = menu.cloneNode();
        whole.append(new Option(menu.selectedOptions[0]?.text));
        Object.assign(whole.style, { position: "absolute", width: "auto", minWidth: 0, maxWidth: "none" });
        menu.after(whole);
        const needed = whole.offsetWidth;
        whole.remove();
        return needed > menu.offsetWidth;
    };
    return [
        ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
        ...all("nav.tabs").filter((tabs) => tabs.scrollWidth > tabs.clientWidth).map(() => "tabs do not fit"),
        ...all(".controls button").filter((each) => each.scrollWidth > each.clientWidth)
            .map(() => "a label spills out of its button"),
        ...all("select").filter(isCutOff).map((menu) => `the menu ${menu.name} cuts off its choice`),
        // A nudge's steps look like buttons, and a board is its own heading.
        ...all("details:not(.step, .nudge *, .board > *)").map(() => "a fold of another style"),
    ];
}"""


def faults_of(page, path, ready="main"):
    """A breach of the content security policy fails the test through the `open_page` fixture."""
    assert "default-src 'self'" in page.goto(path).headers["content-security-policy"]
    page.locator(ready).first.wait_for()
    if page.locator("main li, main td").count() < 1000:  # Axe takes minutes over thousands of words.
        page.evaluate(OPEN_EVERY_STEP)
    page.evaluate(AXE_SCRIPT)
    faults = []
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        faults += [f"{theme}: {fault}" for fault in page.evaluate(SERIOUS_FAULTS, options)]
    page.evaluate(OPEN_EVERY_STEP)
    faults += page.evaluate(FAULTS_OF_LAYOUT)
    page.set_viewport_size({"width": 320, "height": 740})
    faults += [f"at 320 px: {fault}" for fault in page.evaluate(FAULTS_OF_LAYOUT)]
    page.set_viewport_size({"width": 360, "height": 740})
    return faults


@pytest.mark.parametrize("visitor", ["admin", "guest"])
def test_every_page_fits_a_phone_and_has_no_serious_fault_of_access(open_page, tour, visitor):
    page, paths = (open_page(tour.admin), tour.pages()) if visitor == "admin" else (open_page(), FOR_GUESTS)
    assert not {path: found for path in paths if (found := faults_of(page, path))}


def test_every_page_fits_a_phone_in_german_whose_words_are_the_longest(open_page, tour):
    page, faults = open_page(tour.admin, locale="de"), {}
    for path in tour.pages():
        page.goto(path)
        page.evaluate(OPEN_EVERY_STEP)
        if found := page.evaluate(FAULTS_OF_LAYOUT):
            faults[path] = found
    assert not faults


def test_text_that_is_faint_only_in_the_dark_would_be_noticed(page):
    faint = "main h1 { color: light-dark(#000, #222) !important }"
    page.route(
        "**/site.css", lambda route: route.fulfill(response=(css := route.fetch()), body=css.text() + faint)
    )
    assert [fault.partition(" at ")[0] for fault in faults_of(page, "/dictionaries/")] == [
        "dark: color-contrast"
    ]


def test_the_api_reference_loads_under_the_content_security_policy(page):
    assert not faults_of(page, "/api/v1/docs/", ready=".opblock")


def test_a_menu_that_cuts_off_its_choice_would_be_noticed(open_page, site_player):
    page = open_page(site_player)
    page.goto("/history/")
    page.evaluate(f"{OPEN_EVERY_STEP}; document.querySelector('select').style.width = '4rem'")
    assert page.evaluate(FAULTS_OF_LAYOUT) == ["the menu game cuts off its choice"]
