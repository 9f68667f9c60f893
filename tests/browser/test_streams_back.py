"""A page that listens can be kept in the back/forward cache, and catches up when it comes out."""

import pytest

from tests.browser.caching import browser  # noqa: F401
from tests.events import Game, news_of, watch


@pytest.fixture(scope="module")
def is_cached():
    return True


def test_a_page_hears_of_a_move_that_was_made_while_it_was_away(site, open_page):
    game = Game(site.user())
    page = watch(open_page(game.owner, bypass_csp=True), game)
    news_of(page, game.revision)
    page.goto("/help/games/")
    news_of(watch(page.context.new_page(), game), game.move())
    page.go_back(wait_until="commit")
    assert news_of(page, game.revision)["isFirst"]
    assert not news_of(page, game.move())["isFirst"]
