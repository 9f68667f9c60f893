"""Playing in a language that the site has."""

from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from puzzlesite.clubs import services as clubs
from puzzlesite.clubs import tables
from puzzlesite.daily import ahead, puzzles
from puzzlesite.daily import services as daily
from puzzlesite.dictionaries import defaults
from puzzlesite.history.models import Entry
from puzzlesite.languages import services

WORDS = ["þ" + "".join(letters) for letters in product("áðeiks", repeat=4)]


@pytest.fixture(autouse=True)
def icelandic(add_dictionary):
    return add_dictionary("ordalisti", WORDS, "icelandic")


@pytest.fixture
def today():
    return timezone.now().date()


def solve(user, day, language=""):
    puzzle = daily.puzzle_on(user, day, "wordle", language)
    daily.play(user, puzzle, puzzle.data["answers"][0])
    return puzzle


def test_a_players_puzzles_practice_and_helpers_follow_their_language(api, alice, bob, today):
    client = api(alice)
    me = client.patch("/api/v1/me/", {"language": "icelandic"}).json()
    assert (me["language"], set(me["defaults"].values())) == ("icelandic", {"ordalisti"})
    assert client.post(f"/api/v1/daily/{today}/wordle/guesses/", {"word": "ÞÁÁÁÁ"}).status_code == 200
    assert client.post("/api/v1/practice/", {"game": "wordle"}).json()["puzzle"]["dictionary"] == "ordalisti"
    assert api(bob).post(f"/api/v1/daily/{today}/wordle/guesses/", {"word": "ÞÁÁÁÁ"}).status_code == 400
    assert client.get(f"/api/v1/daily/{today}/wordle/?language=usual").json()["moves"] == []


def test_a_language_that_the_site_lacks_is_refused_and_changes_nothing(api, alice, add_dictionary):
    add_dictionary("tiere", ["hund", "katze"], "german")
    reply = api(alice).patch("/api/v1/me/", {"language": "german", "time_zone": "Asia/Tokyo"})
    assert reply.status_code == 400
    assert "It has: english, icelandic." in reply.text
    alice.refresh_from_db()
    assert (alice.language, alice.time_zone) == ("", "")
    assert api().get("/api/v1/languages/").json() == {"languages": ["english", "icelandic"]}


def test_choosing_the_sites_own_language_gives_the_same_puzzle_as_everyone_else(alice, bob, today):
    services.choose(alice, "english")
    assert daily.puzzle_on(alice, today, "wordle") == daily.puzzle_on(bob, today, "wordle")
    assert defaults.in_force(alice) == defaults.in_force(bob)


def test_the_later_of_a_language_and_a_dictionary_wins(alice):
    defaults.choose(alice, words="english", target="ordalisti")
    services.choose(alice, "icelandic")
    assert set(defaults.in_force(alice).values()) == {"ordalisti"}
    assert defaults.choose(alice, words="english")["words"] == "english"


def test_a_hidden_language_gives_way_to_the_usual_one_but_a_started_puzzle_stays(alice, icelandic, today):
    services.choose(alice, "icelandic")
    started = solve(alice, today)
    icelandic.dictionary.hidden = True
    icelandic.dictionary.save()
    assert daily.puzzle_on(alice, today, "wordle") == started
    assert daily.puzzle_on(alice, today, "octordle").language == "english"


def test_each_language_of_a_day_has_its_own_entry_whose_link_leads_back_to_it(client, alice, today):
    usual = solve(alice, today)
    services.choose(alice, "icelandic")
    assert solve(alice, today) != usual
    assert Entry.objects.count() == 2
    client.force_login(alice)
    history = client.get("/history/").text
    for language, word in (("usual", usual.data["answers"][0]), ("icelandic", "þ")):
        address = f"/daily/{today}/wordle/?language={language}"
        assert address in history
        assert client.get(address).context["attempt"].answers[0].startswith(word)


def test_a_move_goes_to_the_puzzle_on_its_page_after_a_change_of_language_elsewhere(client, alice, today):
    client.force_login(alice)
    services.choose(alice, "icelandic")
    client.post(f"/daily/{today}/wordle/", {"move": "crane", "language": "usual"})
    assert [attempt.puzzle.language for attempt in alice.attempts.all()] == ["english"]


def test_a_guest_chooses_on_the_page_and_keeps_the_choice_on_signing_up(client, django_user_model, today):
    reply = client.post("/languages/choose/", {"language": "icelandic", "next": "//elsewhere.example/"})
    assert reply.url == "/"
    assert client.get(f"/daily/{today}/wordle/").context["attempt"].puzzle.language == "icelandic"
    assert client.get("/api/v1/words/þáááá/").json()["valid"]
    password = "a long enough phrase"
    client.post("/account/signup/", {"username": "dagny", "password1": password, "password2": password})
    assert django_user_model.objects.get(username="dagny").language == "icelandic"


def test_a_shared_link_leads_a_friend_to_the_same_puzzle(client, alice, bob, today):
    services.choose(alice, "icelandic")
    puzzle = solve(alice, today)
    client.force_login(alice)
    link = f"/play/{today}/wordle/?language=icelandic"
    assert link in client.get(f"/daily/{today}/wordle/").text
    client.force_login(bob)
    assert client.get(link, follow=True).context["attempt"].puzzle == puzzle


@pytest.mark.parametrize(("language", "ranked"), [("", "bob"), ("english", "bob"), ("icelandic", "alice")])
def test_a_club_ranks_only_the_puzzles_of_its_language(api, alice, bob, today, language, ranked):
    club = clubs.start(alice, "Both")
    clubs.join(bob, club.invitation)
    solve(alice, today, "icelandic")
    solve(bob, today)
    assert api(bob).patch(f"/api/v1/clubs/{club.pk}/", {"language": language}).status_code == 403
    assert (
        api(alice).patch(f"/api/v1/clubs/{club.pk}/", {"language": language}).json()["language"] == language
    )
    club.refresh_from_db()
    assert [row.username for row in tables.table(alice, club).results if row.points] == [ranked]


@pytest.mark.slow
def test_every_languages_puzzles_are_made_ahead(run_jobs, today):
    for _sweep in range(2):
        ahead.make_ahead()
        run_jobs()
    assert all(
        puzzles.all_made(today + timedelta(days=1), language) for language in ("", "english", "icelandic")
    )


def test_a_result_names_its_language_and_leads_to_practice_in_it(client, alice, today):
    puzzle = solve(alice, today, "icelandic")
    client.force_login(alice)
    assert f"Wordle (Icelandic), {today}" in client.get(puzzle.get_absolute_url()).text
    assert "Daily Wordle (Icelandic)" in client.get("/history/").text
    practice = client.post("/practice/wordle/", {"language": "icelandic"}, follow=True).context["attempt"]
    assert str(practice.puzzle) == "Wordle (Icelandic) practice"
    assert "Back to practice" not in client.get("/").text
