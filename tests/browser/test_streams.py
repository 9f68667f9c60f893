"""`static/core/live.js` hears of a game's revisions, whatever becomes of its connection."""

from contextlib import nullcontext

import pytest

from tests.caddy import Caddy
from tests.events import Game, news_of, watch

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def game(site):
    return Game(site.user())


@pytest.fixture
def page(open_page, game):
    return open_page(game.owner, bypass_csp=True)


@pytest.mark.parametrize("is_behind_caddy", [False, True], ids=["direct", "caddy"])
def test_a_page_hears_each_move_and_catches_up_after_a_restart(browser, site_on, tmp_path, is_behind_caddy):
    with (
        site_on(workers=0, NUM_PROXIES="1") as site,
        Caddy(tmp_path, site.port) if is_behind_caddy else nullcontext(site) as front,
        browser.new_context(base_url=front.url, ignore_https_errors=True, bypass_csp=True) as context,
    ):
        game = Game(site.user())
        context.add_cookies([{"name": "sessionid", "value": game.owner.session_id, "url": front.url}])
        page = watch(context.new_page(), game)
        assert news_of(page, game.revision)["isFirst"]
        assert not news_of(page, game.move())["isFirst"]
        page.evaluate("heard.length = 0")
        site.stop()
        site.start()
        assert news_of(page, game.revision)["isFirst"]
        assert not news_of(page, game.move())["isFirst"]


def test_a_page_goes_on_asking_after_a_proxys_errors(page, game):
    statuses = [502, 200, 429]
    page.clock.install()
    page.route("**/events/", lambda route: route.fulfill(status=statuses.pop(0), body="<p>Sorry"), times=3)
    watch(page, game).wait_for_function("lost.length === 3")
    assert page.evaluate("lost") == [502, None, 429]
    page.clock.fast_forward(15_000)
    assert news_of(page, game.revision)["isFirst"]


def test_a_page_catches_up_when_it_is_back_online(page, game):
    news_of(watch(page, game), game.revision)
    page.context.set_offline(True)
    page.wait_for_function("lost.length > 1")
    game.move()
    page.context.set_offline(False)
    assert news_of(page, game.revision)["isFirst"]


def test_a_page_that_has_heard_nothing_for_long_connects_again(page, game):
    """As after sleep, or on a connection that has died without a word."""
    page.clock.install()
    news_of(watch(page, game), game.revision)
    page.clock.fast_forward(60_000)
    page.wait_for_function("heard.length > 1")
    assert page.evaluate("[lost.length, heard[1].isFirst]") == [1, True]


def test_eight_tabs_leave_the_site_usable_and_all_hear_of_a_move(page, game):
    tabs = [page, *(page.context.new_page() for _tab in range(7))]
    for tab in tabs:
        news_of(watch(tab, game), game.revision)
    assert page.evaluate("fetch('/healthz', {signal: AbortSignal.timeout(20_000)}).then(reply => reply.ok)")
    game.move()
    assert [not news_of(tab, game.revision)["isFirst"] for tab in tabs] == [False] * 5 + [True] * 3
    assert [tab.evaluate("lost") for tab in tabs] == [[]] * 8


def test_a_tab_in_view_keeps_its_stream_however_many_are_hidden(page, game):
    news_of(watch(page, game), game.revision)
    for _tab in range(4):
        hidden = watch(page.context.new_page(), game)
        hidden.evaluate(HIDE, True)
        news_of(hidden, game.revision)
    assert not news_of(page, game.move())["isFirst"]
