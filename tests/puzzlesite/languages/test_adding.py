"""Adding a language from the packages on this machine."""

import io
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from puzzlesite.daily import puzzles
from puzzlesite.daily.attempts import GAMES
from puzzlesite.dictionaries import lookup, revisions
from puzzlesite.dictionaries.models import Role
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.models import LeaveValues
from solver.wordlists import packaged

# A base form, one of its forms, and a name.
KNOWN = {
    "german": ("blume", "blumen", "angela"),
    "dutch": ("brood", "broden", "amsterdam"),
    "french": ("plage", "plages", "toulouse"),
    "spanish": ("brazo", "brazos", "zaragoza"),
    "swedish": ("uggla", "ugglan", "göteborg"),
    "icelandic": ("stóll", "stólum", "reykjavík"),
}


def require(language):
    if lack := packaged.PACKAGES[language].lack:
        pytest.skip(lack)


@pytest.mark.slow
@pytest.mark.parametrize("language", KNOWN)
def test_one_command_gives_a_language_its_words_puzzles_and_computer(api, alice, language):
    require(language)
    call_command("add_language", language, "--games", "10", stdout=(said := io.StringIO()), verbosity=0)
    assert f"Version 1 of {language}" in said.getvalue()
    assert packaged.PACKAGES[language].licence in said.getvalue()
    book, (base, form, name) = lookup.wordbook(lookup.site_default(Role.WORDS, language)), KNOWN[language]
    assert len(book.lexicon) > (2_000_000 if language == "icelandic" else 200_000)
    assert base in book.answer_words(5)
    assert book.entry(form).inflected
    assert name not in book.lexicon
    assert LeaveValues.objects.get().dictionary.slug == language
    today = timezone.now().date()
    assert {puzzles.puzzle_of(today, game, language).language for game in GAMES} == {language}
    month = [puzzles.puzzle_of(today - timedelta(days), "octordle", language) for days in range(30)]
    answers = book.entries([word for puzzle in month for word in puzzle.data["answers"]])
    assert all(entry.zipf >= 2.6 and not entry.base and not entry.offensive for entry in answers)
    client = api(alice)
    client.patch("/api/v1/me/", {"language": language})
    assert client.post("/api/v1/scrabble/matches/", {"level": 1}).json()["dictionary"] == language


@pytest.fixture
def small_french(monkeypatch, tmp_path):
    (tmp_path / "fr_FR.dic").write_text("2\nplage/S\nlampe/S\n")
    (tmp_path / "fr_FR.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
    monkeypatch.setenv("DICPATH", str(tmp_path))


@pytest.mark.slow
@pytest.mark.usefixtures("small_french")
def test_staff_add_a_language_with_a_button_and_their_corrections_are_not_replaced(client, staff, run_jobs):
    client.force_login(staff)
    first, again = (client.post("/languages/add/", {"language": "french"}).url for _tap in range(2))
    assert first == again
    run_jobs(1)
    assert "Dicollecte" in client.get(first).text
    assert "MPL 2.0" in client.get("/dictionaries/french/").text
    Job.objects.get(kind="scrabble-leaves").delete()
    revisions.revise(staff, "french", add=["ordi"])
    client.post("/languages/add/", {"language": "french"})
    run_jobs(1)
    assert "ordi" in lookup.wordbook(lookup.choose(staff, Role.WORDS, "french")).lexicon


def test_a_missing_package_is_named_by_the_command_the_page_and_the_api(api, client, staff, monkeypatch):
    monkeypatch.setattr(packaged, "HUNSPELL_FOLDERS", ())
    with pytest.raises(CommandError, match="apt-get install hunspell-sv"):
        call_command("add_language", "swedish", verbosity=0)
    client.force_login(staff)
    assert "apt-get install hunspell-sv" in client.get("/languages/add/").text
    reply = api(staff).post("/api/v1/languages/", {"language": "swedish"})
    assert (reply.status_code, "hunspell-sv" in reply.text) == (400, True)
