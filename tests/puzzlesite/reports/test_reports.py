import pytest

from puzzlesite.dictionaries import lookup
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
    assert api(staff).post(f"{REPORTS}rulings/", ruling).json() == {"version": None}
    assert (live(staff)[0], Report.objects.count()) == (1, 2)
    assert api(staff).post(f"{REPORTS}rulings/", ruling).status_code == 400


def test_only_a_word_can_be_reported(api, alice):
    assert "is not a letter" in api(alice).post(REPORTS, {"word": "<script>"}).text
