"""Fixtures for a module that tests Back, once with the back/forward cache and once without."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import QUIET
from tests.servers import program


@pytest.fixture(scope="module", params=[True, False], ids=["cached", "loaded again"])
def is_cached(request):
    return request.param


@pytest.fixture(scope="module")
def browser(is_cached):
    """Playwright turns the cache off, and the headless shell has none."""
    chromium = program("chromium", "chromium-browser", "google-chrome")
    ignored = ["--disable-back-forward-cache"] if is_cached else []
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET, ignore_default_args=ignored)
