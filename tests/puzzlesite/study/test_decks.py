from datetime import date
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzlesite.accounts.services import close_account
from puzzlesite.reports import own_words
from puzzlesite.study import missed, shelves, views
from puzzlesite.study.decks import services
from puzzlesite.study.models import Deck, MissedWord, Quiz
from solver.lexicon import Entry

DECKS = "/api/v1/decks/"
SMALL = {"dictionary": "small"}


@pytest.fixture(autouse=True)
def version(add_dictionary, set_clock):
    set_clock("2026-03-14T12:00Z")
    return add_dictionary(
        "small", ["stare", "tears", "rates", Entry("aster", offensive=True), "begin", "cat"]
    )


@pytest.fixture
def make(own):
    return lambda name, text="": own.post(DECKS, {"name": name, "text": text, **SMALL}, format="json").json()


def contents(user):
    return {str(deck): sorted(word.word for word in deck.words.all()) for deck in user.decks.all()}


def runs(user):
    return dict(user.missed_words.values_list("word", "run"))


def refusal(reply):
    [error] = reply["errors"] if isinstance(reply, dict) else reply.json()["errors"]
    return error["attr"], error["detail"]


def test_a_pasted_list_becomes_a_deck_and_what_was_not_added_is_named(alice, make):
    own_words.refuse(alice, "rates", "small")
    made = make("  My   fives ", "STARE, tears\nstrae, aster, rates, begin")
    assert (made["name"], made["words"], made["added"]) == ("My fives", 3, 2)
    assert (made["unknown"], made["left_out"]) == (["strae"], ["aster", "rates"])
    assert contents(alice) == {"My fives": ["begin", "stare", "tears"]}


def test_the_page_names_unknown_words_as_text(page):
    shown = page.post("/study/decks/new/", {"name": "<b>", "text": "cat do<i>g", **SMALL}, follow=True).text
    assert "Added 1 word to “&lt;b&gt;”" in shown
    assert "1 word was not added, because it is not in the dictionary “small”" in shown
    assert ("do&lt;i&gt;g" in shown, "<i>" in shown, "<b>" in shown) == (True, False, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_gives_the_same_deck_however_it_was_saved(own, alice, encoding):
    saved = "\t STARE·#\tds\ta long look\r\ns\t·CAT \ts\ta pet\r\n".encode(encoding)
    reply = own.post(
        DECKS, {"name": "Saved", "file": SimpleUploadedFile("a.txt", saved), **SMALL}, "multipart"
    )
    assert (reply.status_code, contents(alice)) == (201, {"Saved": ["cat", "stare"]})


@pytest.mark.parametrize(
    ("sent", "field", "reason"),
    [
        ({"text": "zzz yyy"}, "text", "begins with “zzz”"),
        ({"text": "aster"}, "non_field_errors", "may offend"),
        ({"text": "123"}, "text", "begins with “123”"),
        ({"text": "?!"}, "text", "no words"),
        ({"file": b"\x89PNG\r\n\x1a\n" + bytes(range(256))}, "file", "Save the words as plain text"),
        ({"file": b"cat\n" * 5001}, "file", "5,000 words"),
        ({"file": b"cat", "text": "cat"}, "text", "Either paste"),
        ({"name": "words i MISSED"}, "name", "is taken"),
        ({"name": "a" * 61}, "name", "60"),
        ({"name": "\u200b"}, "name", "Give the deck a name"),
    ],
)
def test_a_refusal_names_its_cause_and_makes_no_deck(own, alice, sent, field, reason):
    sent = {name: SimpleUploadedFile("a", it) if name == "file" else it for name, it in sent.items()}
    attr, detail = refusal(own.post(DECKS, {"name": "New", **SMALL} | sent, "multipart"))
    assert (attr, reason in detail, contents(alice)) == (field, True, {})


@pytest.mark.parametrize(
    ("limit", "most", "reason"),
    [("MOST_DECKS", 1, "up to 1 decks"), ("MOST_KEPT", 2, "room for 1 more"), ("MOST_IN_A_DECK", 2, "add 3")],
)
def test_a_limit_refuses_the_whole_list(alice, make, monkeypatch, limit, most, reason):
    monkeypatch.setattr(services, limit, most)
    make("First", "cat")
    assert reason in refusal(make("Second", "cat stare begin"))[1]
    assert (contents(alice), runs(alice)) == ({"First": ["cat"]}, {"cat": 0})


def test_a_card_has_one_schedule_and_outlasts_all_but_its_last_deck(own, alice, version, make):
    first = make("First", "stare cat")["id"]
    card = own.get(f"{DECKS}{first}/drill/").json()["card"]
    own.post(f"/api/v1/history/missed/{card['id']}/drill/", {"answers": ["stare tears rates"]}, format="json")
    second, third = make("Second", "tears begin")["id"], make("Third", "tears")["id"]
    assert [deck["due"] for deck in own.get(DECKS).json()["results"]] == [1, 1, 0]

    own.delete(f"{DECKS}{first}/")
    own.delete(f"{DECKS}{second}/words/TEARS/")
    assert (contents(alice), runs(alice)) == (
        {"Second": ["begin"], "Third": ["tears"]},
        {"tears": 1, "begin": 0},
    )
    own.delete(f"{DECKS}{third}/")
    assert runs(alice) == {"begin": 0}


def test_a_decks_card_is_due_when_its_anagram_is_missed_in_a_game(own, alice, version, make):
    deck = make("Fives", "stare")["id"]
    alice.missed_words.update(run=3, due_on=date(2026, 4, 1))
    missed.add(alice, "target", version, ["begin", "tears"])
    queue = own.get(f"{DECKS}{deck}/drill/").json()
    assert (queue["due"], queue["card"]["letters"], queue["card"]["run"]) == (1, "aerst", 0)
    assert contents(alice) == {"Words I missed": ["begin", "tears"], "Fives": ["stare"]}


def test_the_drill_of_a_deck_keeps_to_it_and_then_offers_the_rest(page, alice, version, make):
    missed.add(alice, "target", version, ["begin"])
    query = f"?deck={make('Pets', 'cat')['id']}"
    action = f"/study/drill/{alice.missed_words.get(word='cat').pk}/{query}"
    assert f'action="{action}"' in page.get(f"/study/drill/{query}").text
    assert f'href="/study/drill/{query}"' in page.post(action, {"answer": "cat"}).text
    assert "Drill 1 card from your other decks" in page.get(f"/study/drill/{query}").text


def test_a_deck_is_renamed_and_added_to_and_lists_its_words(own, make):
    make("Taken")
    path = f"{DECKS}{make('Old', 'cat')['id']}/"
    assert refusal(own.patch(path, {"name": "TAKEN"}))[0] == "name"
    assert [own.patch(path, {"name": name}).json()["name"] for name in ("New", "new")] == ["New", "new"]
    replies = [
        own.post(f"{path}words/", {"text": "cat stare tears", **SMALL}).json() for _sending in range(2)
    ]
    assert [reply["words"] for reply in replies] == [2, 0]
    assert [own.get(path).json()[count] for count in ("words", "cards", "due")] == [3, 2, 2]
    assert [row["word"] for row in own.get(f"{path}words/").json()["results"]] == ["cat", "stare", "tears"]


def test_only_games_fill_the_missed_words_which_come_back_after_being_emptied(own, alice, version):
    missed.add(alice, "target", version, ["stare"])
    path = f"{DECKS}{alice.decks.get().pk}/"
    assert "Only games" in refusal(own.post(f"{path}words/", {"text": "cat", **SMALL}))[1]
    assert "cannot be renamed" in refusal(own.patch(path, {"name": "Mine"}))[1]
    own.delete(path)
    missed.add(alice, "target", version, ["cat"])
    assert (contents(alice), runs(alice)) == ({"Words I missed": ["cat"]}, {"cat": 0})


def test_the_finder_adds_to_a_new_deck_or_to_one_of_the_players_own(api, own, alice, bob):
    deck = own.post("/api/v1/word-drill/", {"pattern": "*s", "name": "In S", **SMALL}).json()["deck"]
    own.post("/api/v1/words/cat/drill/", {"deck": deck, **SMALL})
    own.post("/api/v1/words/begin/drill/", SMALL)
    assert refusal(api(bob).post("/api/v1/words/stare/drill/", {"deck": deck, **SMALL}))[0] == "deck"
    assert contents(alice) == {"Words I added": ["begin"], "In S": ["cat", "rates", "tears"]}
    own.delete("/api/v1/history/missed/chosen/")
    assert contents(alice) == {"In S": ["cat", "rates", "tears"]}


def test_the_finder_keeps_a_refused_name_beside_its_reason(page, make):
    make("Pets")
    shown = page.post("/words/cat/drill/?dictionary=small", {"name": "pets"}).text
    assert ('value="pets"' in shown, "is taken" in shown, 'to-deck" open' in shown) == (True, True, True)


def test_removing_a_word_comes_back_to_the_same_part_of_the_list(page, alice, make):
    path = f"/study/decks/{make('Pets', 'cat begin')['id']}/"
    assert page.post(f"{path}words/cat/remove/?page=2", {"above": 7}).url == f"{path}?page=2#row-7"
    assert contents(alice) == {"Pets": ["begin"]}


def test_a_removed_word_is_named_once(page, make):
    path = f"/study/decks/{make('Pets', 'cat begin')['id']}/words/cat/remove/"
    said = ['Removed <span class="word">cat<' in page.post(path, follow=True).text for _time in range(2)]
    assert said == [True, False]


def test_a_deck_says_when_anagrams_share_a_card_and_back_never_shows_an_old_copy(page, make):
    shared, apart = (
        page.get(f"/study/decks/{make(text, text)['id']}/") for text in ("stare tears", "cat begin")
    )
    assert ("share one card" in shared.text, "share one card" in apart.text) == (True, False)
    assert 'data-confirm="Delete “cat begin”?' in apart.text
    assert all("no-store" in reply["Cache-Control"] for reply in (apart, page.get("/study/")))


def test_a_deck_that_another_tab_deleted_is_no_error(page, own, make):
    deck = make("Gone", "cat")["id"]
    own.delete(f"{DECKS}{deck}/")
    for path in ("", "rename/", "delete/", "words/cat/remove/"):
        assert page.post(f"/study/decks/{deck}/{path}").url == "/study/"
    assert "No card is due" in page.get(f"/study/drill/?deck={deck}").text


def test_words_from_before_decks_open_whole_with_their_progress(alice, bob, version):
    for user, word, game in [(alice, "cat", "finder"), (alice, "stare", "target"), (bob, "begin", "finder")]:
        [row] = missed.new_rows(user, game, version, [word])
        row.run = 3
        row.save()
    before = list(MissedWord.objects.values())
    migration = import_module("puzzlesite.study.migrations.0003_words_into_decks")
    migration.fill_decks(apps, SimpleNamespace(connection=connection))
    assert contents(alice) == {"Words I missed": ["stare"], "Words I added": ["cat"]}
    assert (contents(bob), list(MissedWord.objects.values())) == ({"Words I added": ["begin"]}, before)


def test_the_export_and_closing_an_account_cover_decks_and_quizzes(own, alice, make):
    own.post("/api/v1/quizzes/", {"source": make("Pets", "cat")["id"]})
    make("Empty")
    export = own.get("/api/v1/history/export/").json()
    assert [(deck["title"], deck["words"]) for deck in export["decks"]] == [("Pets", ["cat"]), ("Empty", [])]
    assert [quiz["title"] for quiz in export["quizzes"]] == ["Pets"]
    assert "Empty" in own.get("/api/v1/history/export/?as=csv").text
    close_account(alice)
    assert [model.objects.count() for model in (Deck, Deck.words.through, MissedWord, Quiz)] == [0] * 4


# The section's home


def test_a_guest_sees_what_there_is_to_study_and_a_player_what_is_due(client, alice, make, monkeypatch):
    monkeypatch.setattr(
        views, "SHELVES", [shelves.Shelf("Riddles", "Try again.", "/riddles/", lambda user: 7)]
    )
    make("Pets", "cat begin")
    guest = client.get("/study/").text
    assert all(text in guest for text in ("Timed quiz", "Riddles", "You need an account", "/study/drill/"))
    client.force_login(alice)
    player = client.get("/study/").text
    assert [(text in guest, text in player) for text in ("2 cards are due", "Pets", "7 due")] == [
        (False, True)
    ] * 3


def test_the_home_takes_no_more_queries_for_more_decks(page, make):
    def queries(*names):
        for name in names:
            make(name, "cat stare")
        page.get("/study/")
        with CaptureQueriesContext(connection) as made:
            page.get("/study/")
        return len(made)

    assert queries("a") == queries("b", "c", "d")


def test_bookmarks_of_the_drill_and_the_missed_words_still_lead_there(page):
    assert [page.get(f"/history/missed/{path}").url for path in ("", "drill/")] == [
        "/study/missed/",
        "/study/drill/",
    ]
