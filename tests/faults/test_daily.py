"""Requests that arrive at once, at a real site."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

pytestmark = pytest.mark.database


def days_ago(days):
    return datetime.now(UTC).date() - timedelta(days=days)


def at_once(request, arguments):
    with ThreadPoolExecutor(len(arguments)) as pool:
        return [reply.json() for reply in pool.map(request, arguments)]


def test_first_requests_at_once_make_one_puzzle(site):
    first, *others = at_once(site.guest.get, [f"daily/{days_ago(40)}/"] * 8)
    assert "letters" in first["target"]
    assert others == [first] * 7


def test_thirty_words_at_once_are_each_counted_once(site, site_admin, site_player):
    target = f"daily/{days_ago(41)}/target"
    words = site_admin.post(f"{target}/reveal/").json()["answers"][:15]
    marks = at_once(lambda word: site_player.post(f"{target}/words/", json={"word": word}), words * 2)
    assert sum(mark["accepted"] for mark in marks) == 15
    attempt = site_player.get(f"{target}/").json()
    assert sorted(move["word"] for move in attempt["moves"]) == sorted(words)
