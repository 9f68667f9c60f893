"""The two built-in lists, here with a few words each."""

import pytest

from puzzlesite.dictionaries import books, revisions, twins, versions
from puzzlesite.dictionaries.models import Dictionary, Version
from solver.lexicon import Wordbook
from solver.wordlists import builtin

V1 = "/api/v1/"
BOTH = ENGLISH, GAMES = "english", "english-games"


@pytest.fixture
def release(db, monkeypatch):
    """Starts the site on a release whose lists have these words. As in 1.1.0, YAK is only in the larger."""

    def start(*words):
        monkeypatch.setattr(builtin, "english_source", lambda: " ".join(words).encode())
        lists = iter([[*words, "crane", "yak"], [*words, "crane"]])
        monkeypatch.setattr(builtin, "english", lambda: Wordbook.build(next(lists)))
        versions.load_built_in()
        twins.bring_in_step()

    return start


@pytest.fixture(autouse=True)
def _first_release(release):
    release("cat", "dog")


def live(slug):
    return Dictionary.objects.get(slug=slug).live


def having(word):
    return tuple(slug for slug in BOTH if word in books.wordbook(live(slug)).lexicon)


@pytest.fixture
def accept(admin):
    def report_and_accept(slug, word, missing):
        sent = admin.post(f"{V1}reports/", {"dictionary": slug, "word": word, "missing": missing}).json()
        ruling = admin.post(f"{V1}reports/rulings/", {"dictionary": slug, "words": [word], "accept": True})
        return sent["already_so"], ruling.json()["version"]

    return report_and_accept


@pytest.fixture
def publish(admin):
    return lambda slug, number: admin.post(f"{V1}dictionaries/{slug}/versions/{number}/publish/").json()


@pytest.mark.parametrize("slug", BOTH)
def test_an_accepted_word_is_valid_in_the_judge_and_in_scrabble(api, accept, slug):
    assert accept(slug, "emu", missing=True) == (False, 3)
    assert api().get(f"{V1}word-judge/?words=emu").json()["valid"]
    assert [each["word"] for each in api().get(f"{V1}scrabble/rack/?rack=emu").json()["words"]] == ["emu"]


@pytest.mark.parametrize("slug", BOTH)
def test_a_removed_word_leaves_both(admin, accept, slug):
    accept(slug, "cat", missing=False)
    admin.post(f"{V1}dictionaries/{slug}/versions/", {"add": ["emu"], "remove": ["yak"]})
    assert (having("cat"), having("yak"), having("emu")) == ((), (), BOTH)


def test_a_report_that_only_the_other_list_needs_is_granted_there(accept):
    assert (accept(ENGLISH, "yak", missing=True), having("yak")) == ((False, None), BOTH)
    assert accept(ENGLISH, "yak", missing=True) == (True, None)


@pytest.mark.parametrize("slug", BOTH)
def test_a_roll_back_is_undone_in_both_and_can_be_redone(publish, slug):
    revisions.revise(None, slug, add=["owl"])
    revisions.revise(None, slug, add=["emu"], remove=["cat"])
    publish(slug, 3)
    twins.bring_in_step()
    assert (having("owl"), having("emu"), having("cat")) == (BOTH, (), BOTH)
    publish(slug, 4)
    assert (having("emu"), having("cat")) == (BOTH, ())


def test_a_roll_back_leaves_each_list_the_words_that_it_came_with(publish):
    revisions.revise(None, GAMES, add=["yak"])
    publish(GAMES, 2)
    assert having("yak") == (ENGLISH,)
    revisions.revise(None, ENGLISH, remove=["yak"])
    publish(ENGLISH, 2)
    assert having("yak") == (ENGLISH,)


def test_an_upload_is_revised_alone_and_the_built_in_list_catches_up_when_it_is_back(add_dictionary, publish):
    add_dictionary(GAMES, ["cat", "hen"])
    revisions.revise(None, ENGLISH, add=["emu"])
    revisions.revise(None, GAMES, add=["owl"])
    assert (having("emu"), having("owl")) == ((ENGLISH,), (GAMES,))
    publish(GAMES, 2)
    assert (having("emu"), having("owl")) == (BOTH, ())


def test_lists_that_were_revised_apart_are_brought_in_step_once(release):
    revisions.revise(None, ENGLISH, add=["emu"], remove=["yak"], alone=True)
    revisions.revise(None, GAMES, add=["yak"], remove=["cat"], alone=True)
    release("cat", "dog")
    assert (having("emu"), having("cat"), having("yak")) == (BOTH, (), BOTH)
    in_step = list(map(live, BOTH))
    release("cat", "dog")
    assert list(map(live, BOTH)) == in_step


def test_a_revision_that_an_earlier_release_stored_whole_is_shared_too(release):
    old = revisions.revise(None, ENGLISH, add=["emu"], alone=True)
    Version.objects.filter(pk=old.pk).update(revises=None, **books.store(books.wordbook(old)))
    release("cat", "dog")
    assert having("emu") == BOTH


def test_a_new_release_waits_for_both_and_then_keeps_the_rulings(release, publish):
    revisions.revise(None, GAMES, add=["yak"])
    release("cat", "dog", "hen")
    assert having("hen") == ()
    revisions.revise(None, ENGLISH, remove=["dog"])
    assert publish(ENGLISH, 3)["live"]
    assert (having("hen"), having("yak"), having("dog")) == (BOTH, BOTH, ())
    publish(ENGLISH, 4)
    assert (having("hen"), having("yak"), having("dog")) == ((), BOTH, ())
