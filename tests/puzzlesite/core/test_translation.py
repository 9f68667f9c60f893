"""With a stand-in catalogue, messages come out in the request's language."""

import json

import polib
import pytest
from django.template.loader import render_to_string
from django.utils import translation

from puzzlesite.dictionaries import imports
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.kinds import KINDS, JobKind, plain
from puzzlesite.octordle.reviews import services as reviews
from solver.errors import PuzzleError
from solver.messages.scrabble import Say
from solver.target import Refusal
from tests.solver.scrabble.boards import WORDS, cgp

GERMAN = {"Accept-Language": "de"}
RECORD = "#player1 a A\n#player2 b B\n#lexicon small\n>a: AEINRST 8G RAIN +9 9\n"
CATALOGUE = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "The centre letter, {centre}, is not in the grid."
msgstr "{centre} fehlt im Gitter."

msgid "too short"
msgstr "zu kurz"

msgid "The operation {name} is not known, and was ignored."
msgstr "{name} ist unbekannt."

msgid "Line {line}: {problem}"
msgstr "Zeile {line}: {problem}"

msgid "{play} scores {score}, but the record gives it {recorded}."
msgstr "{play} bringt {score}, nicht {recorded}."

msgid "{guess} is not in the word lists. Check its spelling."
msgstr "{guess} steht in keiner Liste."

msgid "A word a line"
msgstr "Ein Wort pro Zeile"

msgid "The rack has {count:,} tile; the most is {most}."
msgid_plural "The rack has {count:,} tiles; the most is {most}."
msgstr[0] "{count:,} Stein."
msgstr[1] "{count:,} Steine."
"""


@pytest.fixture(autouse=True)
def german(settings, tmp_path):
    folder = tmp_path / "stand-in" / "de" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    polib.pofile(CATALOGUE).save_as_mofile(folder / "django.mo")
    settings.LOCALE_PATHS = [tmp_path / "stand-in"]
    yield
    translation.deactivate()


@pytest.fixture
def small(add_dictionary):
    return add_dictionary("small", [*WORDS, "crane", "slate"])


def test_an_error_is_translated_on_a_form_and_in_the_api_and_keeps_its_codes(api, client, small):
    query = {"letters": "WDPARUPNE", "centre": "Z", "dictionary": "small"}
    assert "Z fehlt im Gitter." in client.get("/target/", query, headers=GERMAN).text
    assert api().get("/api/v1/target/solve/", query, headers=GERMAN).json()["errors"] == [
        {
            "code": "invalid",
            "detail": "Z fehlt im Gitter.",
            "attr": "centre",
        }
    ]


def test_a_warning_is_translated(api, small):
    body = {"cgp": cgp(racks="AEINRST/", rest="0/0 0 zz 1;"), "dictionary": "small"}
    assert api().post("/api/v1/scrabble/plays/", body, headers=GERMAN).json()["warnings"] == [
        "“zz” ist unbekannt."
    ]


def test_plurals_and_numbers_follow_the_language():
    with translation.override("de"):
        worded = [str(Say.rack_too_long(count=count, most=7)) for count in (1, 1234)]
        assert worded == ["1 Stein.", "1.234 Steine."]


def test_a_refusal_is_worded_for_a_page_and_stays_a_code_in_json():
    with translation.override("de"):
        assert (f"{Refusal.TOO_SHORT}", json.dumps(Refusal.TOO_SHORT)) == ("zu kurz", '"too short"')


def test_a_scrabble_review_that_was_stored_earlier_is_translated(api, alice, client, run_jobs, small):
    job = api(alice).post("/api/v1/scrabble/reviews/", {"text": RECORD})["Location"]
    run_jobs()
    client.force_login(alice)
    page, warning = alice.entries.get().get_absolute_url(), "Zeile 4: 8G RAIN bringt 8, nicht 9."
    assert warning in client.get(page, headers=GERMAN).text
    assert api(alice).get(job, headers=GERMAN).json()["result"]["warnings"] == [warning]
    assert "Line 4: 8G RAIN scores 8, but the record gives it 9." in client.get(page).text


def test_an_octordle_review_is_stored_as_facts_whatever_language_it_was_made_in(api, alice, small):
    with translation.override("de"):
        reviewed = reviews.review(alice, ["crane"], ["xxxxx", "crane"], "small", "small")
        entry = f"/api/v1/history/{reviews.remember_review(alice, reviewed).pk}/"
    assert "XXXXX steht in keiner Liste." in api(alice).get(entry, headers=GERMAN).text
    assert "XXXXX is not in the word lists." in api(alice).get(entry).text


def test_an_imports_report_is_translated(db):
    made = imports.import_now(b"cat\ndog\n", imports.plan("pets", language="other"), lambda _done: None)
    made.refresh_from_db()
    with translation.override("de"):
        assert "Ein Wort pro Zeile" in render_to_string(
            "dictionaries/_report.html", {"version": made, "report": made.report}
        )


def test_a_jobs_error_is_translated(api, alice, client, run_jobs, monkeypatch):
    def refuse(_params):
        raise PuzzleError("rack", Say.rack_too_long(count=9, most=7))

    kind = JobKind("refusing", plain(refuse), lambda _job: "Refusing", "")
    monkeypatch.setitem(KINDS, kind.name, kind)
    job = jobs.start(alice, kind, {})
    run_jobs()
    client.force_login(alice)
    assert "9 Steine." in client.get(job.get_absolute_url(), headers=GERMAN).text
    assert api(alice).get(f"/api/v1/jobs/{job.pk}/", headers=GERMAN).json()["error"] == "9 Steine."
