"""Every control that writes, on every page of the tour. A new page's are found and tried with no change here,
unless they need something typed: the tour's stops say what.
"""

from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from urllib.parse import urlsplit

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from tests.browser.writes.stage import Stage
from tests.sites import PASSWORD
from tests.tour.routing import own_routes

SENDS_A_FORM = "form:is([method=post], [hx-post]) button:not([type=button])"
CONTROLS = f"main :is({SENDS_A_FORM}, button[hx-post], [data-report])"
DESCRIBE = """(controls) => controls.map((control) => ({
    label: control.firstChild.textContent.trim(),
    url: control.getAttribute("hx-post") ?? control.dataset.url ?? control.getAttribute("formaction")
        ?? control.form.getAttribute("hx-post") ?? control.form.getAttribute("action") ?? location.pathname,
    usable: control.checkVisibility() && !control.disabled,
}))"""
OPEN_EVERY_STEP = "document.querySelectorAll('details').forEach((step) => (step.open = true))"
TYPED = """[...document.querySelectorAll("main :is(input, textarea, select):not([type=hidden])")]
    .map((field) => field.type === "checkbox" ? field.checked : field.value)"""
BUSY = "form[aria-busy=true], .htmx-request"
FAULTS = "#trouble, dialog, main :is(.errorlist li, .notice.error)"
# After these there is no sign-in to go back to.
SIGNS_OUT = {"account_logout", "accounts:close"}


@dataclass(frozen=True)
class Write:
    page: str
    number: int
    label: str
    route: str

    def __str__(self):
        return f"{self.label} on {self.page}"


@pytest.fixture(scope="module")
def stage(site_on):
    with site_on(DJANGO_SETTINGS_MODULE="tests.browser.writes.settings") as site:
        yield Stage(site)


@pytest.fixture(scope="module")
def site(stage):
    return stage.site


@pytest.fixture(scope="module")
def writes(stage, browser):
    found = {}
    context = browser.new_context(base_url=stage.site.url, timezone_id="UTC")
    context.add_cookies([{"name": "sessionid", "value": stage.admin.session_id, "url": stage.site.url}])
    page = context.new_page()
    for path in stage.pages:
        page.goto(path)
        page.evaluate(OPEN_EVERY_STEP)
        for number, control in enumerate(page.locator(CONTROLS).evaluate_all(DESCRIBE)):
            route = resolve(urlsplit(control["url"]).path).view_name
            if control["usable"]:
                write = Write(path, number, control["label"], route)
                found.setdefault((resolve(urlsplit(path).path).func, route, write.label), write)
    context.close()
    return list(found.values())


class Walker:
    """One phone, on which each write is made ready in turn."""

    def __init__(self, stage, page):
        self.stage, self.page, self.posts = stage, page, []
        page.on("dialog", lambda question: question.accept())
        # The page's own note to history is not the player's write.
        page.route("**/api/v1/history/", lambda route: route.fulfill(status=201, json={}))
        # A live game would show a write whose reply is lost, and leave nothing to try again.
        page.route("**/events/", lambda route: route.abort())
        page.on("request", self._note)

    def _note(self, request):
        if (
            request.method == "POST"
            and not request.url.endswith("/api/v1/history/")
            and "/login/" not in request.url
        ):
            self.posts.append(request)

    def prepare(self, write):
        self.page.goto("about:blank")
        self.stage.reset()
        cookie = {"name": "sessionid", "value": self.stage.admin.session_id, "url": self.stage.site.url}
        self.page.context.add_cookies([cookie])
        self.page.goto(write.page)
        self.page.evaluate(f"sessionStorage.clear(); {OPEN_EVERY_STEP}")
        control = self.page.locator(CONTROLS).nth(write.number)
        form = control.locator("xpath=ancestor::form")
        for start, values in self.stage.typed.items():
            for name, value in values.items() if write.page.startswith(start) else ():
                selector = name if name.startswith("#") else f"[name={name}]"
                fields = form.locator(f"{selector}:not(button):visible").all()
                for field, each in zip(fields, value if isinstance(value, list) else [value], strict=False):
                    fill(field, each)
        self.page.evaluate(f"sessionStorage.clear(); {OPEN_EVERY_STEP}")
        self.posts.clear()
        self.complaints = self.page.locator(FAULTS).locator("visible=true").all_text_contents()
        return control

    @contextmanager
    def answered(self):
        with self.page.expect_response(lambda reply: reply.request in self.posts) as reply:
            yield
        reply.value.finished()
        self.settle()

    def settle(self):
        expect(self.page.locator(BUSY)).to_have_count(0)
        self.page.wait_for_load_state()

    def expect_faults(self, count):
        """Not counting what the page complained of before the write."""
        faults = self.page.locator(FAULTS).locator("visible=true")
        for text in self.complaints:
            faults = faults.filter(has_not_text=text)
        expect(faults).to_have_count(count)


def fill(field, value):
    if isinstance(value, bytes):
        field.set_input_files({"name": "pets.txt", "mimeType": "text/plain", "buffer": value})
    elif value is True:
        field.check()
    elif field.evaluate("(field) => field.tagName") == "SELECT":
        field.select_option(value)
    else:
        field.fill(value)


@pytest.fixture
def walker(stage, open_page):
    return Walker(stage, open_page(stage.admin, has_touch=True))


def test_every_route_that_only_takes_writes_is_walked(stage, writes):
    pages = [route for route in own_routes() if not route.name.startswith("api:")]
    only_writes = {r.name for r in pages if stage.admin.browse("GET", stage.tour.path(r)).status_code == 405}
    assert only_writes <= {write.route for write in writes}
    assert len(writes) > len(only_writes) > 10


def test_a_doubled_tap_writes_once_and_ends_well(stage, writes, walker, subtests):
    page = walker.page
    # With the clock stopped the second tap is quick enough, yet can wait for the page that the first brings.
    page.clock.set_fixed_time(datetime.now(UTC))
    for write in writes:
        with subtests.test(str(write)):
            control, before = walker.prepare(write), stage.stored()
            control.scroll_into_view_if_needed()
            box = control.bounding_box()
            spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            with walker.answered():
                page.touchscreen.tap(*spot)
            done, address = stage.stored(), page.url
            page.touchscreen.tap(*spot)
            walker.settle()
            assert done != before or write.route in SIGNS_OUT
            assert (len(walker.posts), stage.stored() ^ done, page.url) == (1, set(), address)
            walker.expect_faults(0)


def test_a_write_outlasts_an_ended_sign_in_and_then_a_lost_reply(stage, writes, walker, subtests):
    page = walker.page

    losing = []

    def lose_the_reply(route):
        # A page may poll the address that it posts to.
        if route.request.method != "POST":
            return route.fallback()
        losing.clear()
        route.fetch(max_redirects=0)
        return route.abort()

    page.route(lambda url: url in losing, lose_the_reply)

    for write in (write for write in writes if write.route not in SIGNS_OUT):
        with subtests.test(str(write)):
            control = walker.prepare(write)
            before, typed = stage.stored(), page.evaluate(TYPED)
            stage.run("DELETE FROM django_session")
            control.tap()
            prompt = page.get_by_role("dialog", name="Sign in to carry on")
            prompt.get_by_label("Password").fill(PASSWORD)
            assert (page.evaluate(TYPED), stage.stored() ^ before) == (typed, set())

            [refused] = walker.posts
            losing.append(refused.url)
            prompt.get_by_role("button", name="Sign in").tap()
            retry = page.locator("#trouble").get_by_role("button", name="Try again")
            expect(retry).to_be_visible()
            done = stage.stored()
            assert (page.evaluate(TYPED), done != before) == (typed, True)

            page.evaluate("sessionStorage.clear()")
            with walker.answered():
                retry.tap()
            assert stage.stored() ^ done == set()
            # A key that was never seen cannot be shown again, and the page says so.
            walker.expect_faults(int(write.route == "accounts:tokens"))


SIDES = pytest.mark.parametrize(
    ("zone", "utc_hour", "days_ahead"),
    # Evening in New York, on UTC's next day; and morning in Sydney, on UTC's day before.
    [("America/New_York", 26, 0), ("Australia/Sydney", 21, 1)],
)


@pytest.fixture
def abroad(stage, open_page, zone, utc_hour, days_ahead):
    """A browser that has never seen the site, and the date where it is."""
    moment = datetime.combine(stage.day, time.min, UTC) + timedelta(hours=utc_hour)
    stage.reset()
    stage.stop_clock(moment)
    page = open_page(timezone_id=zone)
    page.clock.set_fixed_time(moment)
    return page, stage.day + timedelta(days=days_ahead)


@SIDES
def test_a_first_visit_to_a_page_with_a_write_is_on_the_players_own_date(stage, writes, abroad):
    page, today = abroad
    for path in dict.fromkeys(write.page for write in writes):
        page.goto("about:blank")  # A live game would load itself again on losing its sign-in.
        stage.run("UPDATE accounts_user SET time_zone = ''")
        page.context.clear_cookies()
        page.context.add_cookies(
            [{"name": "sessionid", "value": stage.admin.session_id, "url": stage.site.url}]
        )
        page.goto(path, wait_until="commit")
        expect(page.locator(f"html[data-day='{today}']").locator(CONTROLS).first, path).to_be_attached()
        page.wait_for_load_state()


@SIDES
def test_a_newcomer_signs_up_plays_their_own_today_and_earns_a_streak(stage, abroad):
    page, today = abroad
    page.goto("/", wait_until="commit")
    expect(page.locator(".crumb")).to_have_text(f"{today:%A} {today.day} {today:%B %Y}")
    page.get_by_role("link", name="Play Scrabble").click()
    page.locator("header").get_by_role("link", name="Sign in").click()
    page.locator("main").get_by_role("link", name="sign up").click()
    page.get_by_label("Username").fill("newcomer")
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").dblclick()
    expect(page).to_have_url(f"/daily/{today}/scrabble/")
    stage.admin.patch("me/", json={"time_zone": "Australia/Sydney"})
    page.get_by_label("Your play").fill(
        stage.admin.post(f"daily/{today}/scrabble/reveal/").json()["answers"][0]
    )
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#share")).to_be_in_viewport()
    page.goto("/")
    expect(page.get_by_text("1-day streak")).to_be_visible()
