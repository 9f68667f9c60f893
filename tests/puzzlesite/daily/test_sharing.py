import html
import re
from datetime import date

import pytest
from django.contrib.staticfiles import finders

from tests.puzzlesite.daily import playing

DAY = date(2026, 3, 14)


def shared(page):
    return html.unescape(re.sub("<.*?>", "", re.search(r'id="share">(.*?)</p>', page.text, re.S)[1]))


def unfurled(page):
    return dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.text))


def test_a_page_shares_the_apis_text_and_a_link(api, client, alice, set_clock):
    set_clock("2026-03-14T12:00Z")
    attempt = playing.attempt_at(alice, DAY, "target")
    for word in sorted(attempt.answers, key=len)[: attempt.targets.good]:
        playing.play(alice, DAY, "target", word)
    client.force_login(alice)
    heading = f"Puzzlesite Target, {DAY}\n{attempt.targets.good} of {len(attempt.answers)} words: Good\n"
    assert (
        shared(client.get(f"/daily/{DAY}/target/"))
        == f"{heading}⭐⭐⬜\nhttp://testserver/play/{DAY}/target/"
    )
    assert api(alice).get(f"/api/v1/daily/{DAY}/target/").json()["share_text"] == f"{heading}⭐⭐⬜"


@pytest.mark.parametrize(("linked", "opened"), [("2026-03-13", "2026-03-13"), ("2026-03-15", "2026-03-14")])
def test_a_shared_link_unfurls_even_where_its_day_has_not_begun(db, client, set_clock, linked, opened):
    set_clock("2026-03-14T12:00Z")
    card = unfurled(client.get(f"/play/{linked}/octordle/", follow=True))
    assert (card["title"], card["image"]) == (
        f"Octordle, {opened}",
        "http://testserver/static/core/icons/octordle.png",
    )


@pytest.mark.parametrize("path", ["/", "/target/", "/scrabble/board/", "/octordle/review/"])
def test_each_games_picture_exists(db, client, path):
    assert finders.find(unfurled(client.get(path))["image"].partition("/static/")[2])


def test_the_target_helper_shares_no_word_even_if_the_letters_spell_one(db, client):
    text = shared(client.get("/target/?letters=unwrapped&centre=r&found=wrap+prune"))
    assert "I have 2 of" in text
    assert not re.search("wrap|prune", text.replace(" ", ""), re.I)
    link = client.get(text.splitlines()[-1])
    assert link.context["solved"].solution.grid.centre == "r"
    assert link.context["solved"].found == []


def test_a_review_shares_its_figures_and_no_word(db, client):
    page = client.get("/octordle/review/?boards=2&answers=cider+moist&guesses=crane+moist+cider")
    review, text = page.context["reviewed"].review, shared(page)
    assert f"Skill {review.skill}" in text
    assert set(re.findall("[a-z]+", text.lower())).isdisjoint(review.guesses)
