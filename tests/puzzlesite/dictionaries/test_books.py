"""What a version costs to keep, and how it is opened again."""

import os
import shutil

import pytest
from django.db.models import Sum
from django.db.models.functions import Length

from puzzlesite.dictionaries import books, cache, lookup, revisions
from puzzlesite.dictionaries.models import Chunk
from puzzlesite.history import missed
from solver.lexicon import Entry


@pytest.fixture(autouse=True)
def _own_cache(db, settings, tmp_path):
    settings.CACHE_DIR = tmp_path / "cache"


@pytest.fixture
def restart(monkeypatch):
    """As another process, with nothing open. Gives the versions that it goes on to load."""
    loaded, load = [], books._load

    def forget():
        monkeypatch.setattr(books, "_open", type(books._open)())
        monkeypatch.setattr(books, "_load", lambda version: loaded.append(version) or load(version))
        return loaded

    return forget


def stored_bytes():
    return Chunk.objects.aggregate(total=Sum(Length("data")))["total"]


def test_a_revision_stores_only_its_words(add_dictionary):
    add_dictionary("club", ["cat", "dog"])
    before = stored_bytes()
    revisions.revise(None, "club", add=["emu"])
    assert stored_bytes() - before < 20


def test_every_revision_is_made_again_just_as_it_was(add_dictionary, settings, restart):
    add_dictionary("club", [Entry("cat", definition="a pet"), "dog"])
    changes = [(["emu"], []), ([], ["cat"]), (["cat", "owl"], ["emu"]), ([], ["owl"]), (["emu"], ["dog"])]
    made = [revisions.revise(None, "club", *change) for change in changes]
    files = [cache.path(version.glossary).read_bytes() for version in made]
    shutil.rmtree(settings.CACHE_DIR)
    restart()
    again = [lookup.wordbook(version) for version in made]
    assert [" ".join(book.lexicon) for book in again] == [
        "cat dog emu",
        "dog emu",
        "cat dog owl",
        "cat dog",
        "cat emu",
    ]
    assert [book.glossary.to_bytes() for book in again] == files
    assert again[-1].entry("cat").definition == "a pet"


def test_a_dictionary_answers_though_its_cache_cannot_be_written(add_dictionary, settings, restart, api):
    settings.CACHE_DIR.write_text("A file, where a folder should be.")
    add_dictionary("club", ["cat"])
    revisions.revise(None, "club", add=["dog"])
    restart()
    assert api().get("/api/v1/words/dog/?dictionary=club").json()["dictionaries"]["club"]


@pytest.mark.parametrize("damage", [b"", b"PUZZLSTE and then nonsense"])
def test_a_damaged_copy_is_replaced(add_dictionary, restart, damage):
    version = add_dictionary("club", ["cat"])
    cache.path(version.lexicon).write_bytes(damage)
    restart()
    assert lookup.wordbook(version).lexicon.to_bytes() == cache.path(version.lexicon).read_bytes()


def test_the_cache_keeps_live_files_and_the_newest_others(add_dictionary, monkeypatch):
    live = add_dictionary("club", ["cat"])
    monkeypatch.setattr(cache, "SPARE_BYTES", 10)
    for moment, name in enumerate([live.lexicon, "old", "newer", "newest"]):
        cache.path(name).write_bytes(b"12345")
        os.utime(cache.path(name), (moment, moment))
    cache.trim()
    assert {file.name for file in cache.path("").iterdir()} == {
        live.lexicon,
        live.glossary,
        "newer",
        "newest",
    }


def test_a_words_page_opens_each_of_many_dictionaries_once(add_dictionary, restart, api):
    for number in range(1, 41):
        add_dictionary(f"club{number}", ["a" * number])
    loaded = restart()
    for _visit in range(2):
        assert len(api().get("/api/v1/words/cat/").json()["dictionaries"]) == 42
    assert len(loaded) == 41  # The built-in list has two slugs.


def test_missed_words_of_many_versions_are_exported_from_the_live_one_alone(
    add_dictionary, alice, restart, api
):
    missed.add(
        alice, "target", add_dictionary("club", [Entry("cat", definition="a pet"), "dog"]), ["cat", "dog"]
    )
    for word in ("emu", "owl", "hen", "yak"):
        missed.add(alice, "target", revisions.revise(None, "club", add=[word]), [word])
    revisions.revise(None, "club", remove=["dog"])
    loaded = restart()
    exported = api(alice).get("/api/v1/history/export/").json()["missed_words"]
    assert (len(exported), exported[0]["definition"], exported[1]["left_out"]) == (6, "a pet", True)
    assert [version.number for version in loaded] == [6]
