"""The order of a page's writes. `writes/` tries each by itself."""

import pytest
from playwright.sync_api import expect

WRITE = """async (name) => {
    const { send } = await import("/static/core/http.js");
    window.answered ??= [];
    send(`/mock/${name}`, { method: "POST" }).then(({ status }) => answered.push(`${name} ${status}`));
}"""


def error(status, code):
    return lambda route: route.fulfill(status=status, json={"errors": [{"code": code, "detail": "Not yet."}]})


class Mock:
    """Answers writes with `replies` in turn, and then with 200s."""

    def __init__(self, page, *replies):
        self.page, self.replies, self.requests = page, list(replies), []
        page.route("**/mock/*", self._answer)
        page.goto("/help/")

    def _answer(self, route):
        self.requests.append(route.request)
        return self.replies.pop(0)(route) if self.replies else route.fulfill()

    def write(self, name):
        self.page.evaluate(WRITE, name)

    def answered(self, count):
        self.page.wait_for_function("(count) => answered.length >= count", arg=count)
        return self.page.evaluate("answered")


def test_a_write_whose_reply_was_lost_goes_again_with_its_key_before_the_next(page):
    mock = Mock(page, lambda route: route.abort())
    mock.write("first")
    page.get_by_role("button", name="Not now").tap()
    mock.write("second")
    assert mock.answered(2) == ["first 200", "second 200"]
    lost, again, second = (request.headers["idempotency-key"] for request in mock.requests)
    assert lost == again != second


@pytest.mark.parametrize("status", [401, 409, 429, 503])
def test_a_write_that_the_site_puts_off_holds_up_only_those_to_its_address(page, status):
    mock = Mock(page, error(status, "later"))
    mock.write("job?1")
    expect(page.locator("#trouble")).to_be_visible()
    mock.write("other")
    assert mock.answered(1) == ["other 200"]
    mock.write("job?2")
    assert mock.answered(3) == ["other 200", "job?1 200", "job?2 200"]
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_stale_write_is_refused_and_not_sent_again(page):
    mock = Mock(page, error(409, "stale"))
    mock.write("game?1")
    mock.write("game?2")
    assert mock.answered(2) == ["game?1 409", "game?2 200"]


@pytest.mark.parametrize("is_lost", [False, True])
def test_htmx_waits_for_a_scripts_write_and_sends_the_revision_that_it_gave(open_page, site, is_lost):
    user, held = site.user(), []
    page = open_page(user, width=1280)
    page.goto(user.post("scrabble/games/new/", json={"opponents": ["Mum"]}).json()["url"])
    page.route("**/api/v1/scrabble/games/*/", lambda route: held.append(route), times=1)
    page.get_by_label("Your rack").fill("actvvww")
    expect(page.locator(".tray button")).to_have_count(7)
    with page.expect_request(lambda request: request.method == "PATCH"):
        page.get_by_label("Your rack").blur()
    page.get_by_role("button", name="Pass").click()
    expect(page.locator(".htmx-request")).to_have_count(0)
    if is_lost:
        held.pop().abort()
        page.get_by_role("button", name="Try again").click()
    else:
        held.pop().continue_()
    expect(page.locator(".sheet tbody tr")).to_contain_text("Passed")
