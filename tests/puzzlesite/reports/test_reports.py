import re

import pytest
from django.template.loader import render_to_string

from puzzlesite.dictionaries import lookup, revisions
from puzzlesite.dictionaries.models import Role
from puzzlesite.reports.models import Report

REPORTS = "/api/v1/reports/"


@pytest.fixture(autouse=True)
def _reported(api, add_dictionary, alice, bob):
    add_dictionary("club", ["cat", "dgo"])
    for user, word in ((alice, "Dog"), (alice, "dog"), (bob, "dog"), (bob, "dgo"), (bob, "emu")):
        assert api(user).post(REPORTS, {"word": word, "dictionary": "club"}).status_code == 201


def live(staff):
    version = lookup.choose(staff, Role.WORDS, "club")
    return version.number, list(lookup.wordbook(version).lexicon)


def test_admins_see_reports_by_how_many_players_made_them(api, staff):
    listed = api(staff).get(REPORTS).json()["results"]
    assert [(r["word"], r["missing"], r["count"]) for r in listed] == [
        ("dog", True, 2),
        ("dgo", False, 1),
        ("emu", True, 1),
    ]


def test_accepting_adds_and_removes_words_in_one_new_version(client, staff):
    client.force_login(staff)
    page = client.post(
        "/reports/", {"dictionary": "club", "words": ["dog", "dgo"], "accept": "on"}, follow=True
    )
    assert "version 2 is now live" in page.text
    assert live(staff) == (2, ["cat", "dog"])
    assert Report.objects.get().word == "emu"


def test_dismissing_changes_no_dictionary(api, staff):
    ruling = {"dictionary": "club", "words": ["dog"], "accept": False}
    assert api(staff).post(f"{REPORTS}rulings/", ruling).json() == {"version": None, "closed": 2}
    assert (live(staff)[0], Report.objects.count()) == (1, 2)
    assert api(staff).post(f"{REPORTS}rulings/", ruling).json() == {"version": None, "closed": 0}


def test_only_a_word_can_be_reported(api, alice):
    assert "is not a letter" in api(alice).post(REPORTS, {"word": "<script>"}).text


def asked_by(page):
    """What each of a page's buttons would send."""
    return re.findall(r'data-report="(.*?)" data-missing="(.*?)"', page.text)


@pytest.mark.parametrize(
    ("word", "missing", "stored", "already_so"),
    [
        ("c at", True, True, True),
        ("owl", True, True, False),
        ("owl", False, False, True),
        ("cat", None, False, False),
    ],
)
def test_a_report_asks_what_the_player_meant(api, alice, word, missing, stored, already_so):
    reply = api(alice).post(REPORTS, {"word": word, "dictionary": "club", "missing": missing}).json()
    assert (reply["missing"], reply["already_so"]) == (stored, already_so)
    assert alice.reports.get(word=reply["word"]).missing == stored


def test_a_form_that_leaves_out_what_is_meant_reports_an_unknown_word_as_missing(api, alice):
    assert api(alice).post(REPORTS, {"word": "zzyzx"}, format="multipart").json()["missing"] is True


@pytest.mark.parametrize(
    ("path", "buttons"),
    [
        ("cat/?", [("cat", "false")]),
        ("c%20at/?", [("c at", "true")]),
        ("c4t/?", []),
        ("tools/judge/?words=cat+dog&", [("cat", "false"), ("dog", "true")]),
    ],
)
def test_a_guest_has_a_button_that_says_what_it_asks(client, path, buttons):
    assert asked_by(client.get(f"/words/{path}dictionary=club")) == buttons


def test_an_older_version_says_that_a_word_has_since_been_accepted(client, staff):
    first = lookup.choose(staff, Role.WORDS, "club").pk
    revisions.revise(staff, "club", add=["dog"], remove=["dgo"])
    page = client.get("/words/tools/judge/?words=dog+dgo&dictionary=club@1")
    assert ("It is a word now" in page.text, "since been removed" in page.text, asked_by(page)) == (
        True,
        True,
        [],
    )
    refused = {"refusal": "No such word.", "attempt": {"puzzle": {"version": lookup.version_by_id(first)}}}
    dog, emu = (
        render_to_string("daily/_refusal.html", refused | {"reportable": w, "words_in": None})
        for w in ("dog", "emu")
    )
    assert ("DOG is a word, but" in dog, "No such word." in dog, "No such word." in emu) == (
        True,
        False,
        True,
    )


def test_opposite_reports_of_a_word_are_ruled_on_apart(api, client, alice, staff):
    api(alice).post(REPORTS, {"word": "dgo", "dictionary": "club", "missing": True})
    client.force_login(staff)
    assert "(already done)" in client.get("/reports/").text
    ruling = {"dictionary": "club", "accept": "on"}
    assert "cannot be both" in client.post("/reports/", ruling | {"words": ["add:dgo", "remove:dgo"]}).text
    client.post("/reports/", ruling | {"words": ["add:dgo"]})
    assert live(staff) == (1, ["cat", "dgo"])
    assert Report.objects.get(word="dgo").missing is False


def test_accepting_twice_is_no_error_and_makes_one_version(client, staff):
    client.force_login(staff)
    for said in ("version 2 is now live", "had already been closed"):
        page = client.post(
            "/reports/", {"dictionary": "club", "words": "add:dog", "accept": "on"}, follow=True
        )
        assert (said in page.text, bool(page.context["form"].errors)) == (True, False)
    assert live(staff)[0] == 2


def test_a_ruling_that_is_overtaken_by_its_twin_is_no_error(api, staff, monkeypatch):
    revise = revisions.revise
    monkeypatch.setattr(revisions, "revise", lambda *asked: revise(*asked) and revise(*asked))
    reply = api(staff).post(f"{REPORTS}rulings/", {"dictionary": "club", "words": ["dog"], "accept": True})
    assert (reply.status_code, live(staff)) == (200, (2, ["cat", "dgo", "dog"]))


def test_a_refused_ruling_says_why_and_closes_nothing(api, client, alice, staff):
    api(alice).post(REPORTS, {"word": "cat", "dictionary": "club"})
    client.force_login(staff)
    page = client.post(
        "/reports/", {"dictionary": "club", "words": ["remove:cat", "remove:dgo"], "accept": "on"}
    )
    assert "must keep at least one word" in page.text
    assert 'value="remove:cat" checked' in page.text
    assert Report.objects.count() == 5
