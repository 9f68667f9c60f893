import csv
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlesite.accounts.models import User
from puzzlesite.clubs import services, tables
from puzzlesite.history.models import Result
from puzzlesite.history.results import Mark
from tests.puzzlesite.daily import playing

DAY = date(2026, 3, 14)
WORDLE = "Wordle 1,729 %s/6"  # That day's.


def answers(user, game, day=DAY):
    return playing.attempt_at(user, day, game).answers


def standing(user, contest, day, score, marks=0):
    place = {"game": contest, "kind": "daily", "date": day, "contest": contest, "day": day}
    return Result(user=user, standing=score, marks=marks, **place)


def play(user, game, moves, day=DAY):
    for move in moves:
        playing.play(user, day, game, move)


def test_points_come_from_places_so_that_more_is_better(table, club, alice, bob, carol):
    services.join(carol, club.invitation)
    words, eight = answers(alice, "target"), answers(alice, "octordle")
    for user, found in ((alice, 1), (bob, 3), (carol, 3)):
        play(user, "target", words[:found])
    play(alice, "octordle", eight)
    play(bob, "octordle", ["fuzzy", *eight])
    overall = table()
    assert [(name, row["place"], row["points"]) for name, row in overall.items()] == [
        ("bob", 1, 4),
        ("alice", 2, 3),
        ("carol", 2, 3),
    ]
    assert overall["bob"]["scores"] == {"target": 3, "octordle": 44}
    assert list(table(puzzle="octordle")) == ["alice", "bob"]


def test_hints_give_ups_and_unfinished_play_are_marked(table, client, club, alice, bob):
    playing.hint(alice, DAY, "scrabble")
    playing.reveal(bob, DAY, "scrabble")
    play(bob, "octordle", answers(bob, "octordle"))
    marks = {name: (row["hinted"], row["gave_up"], row["in_play"]) for name, row in table().items()}
    assert marks == {"alice": (1, 0, 1), "bob": (0, 1, 0)}
    client.force_login(alice)
    for page in ("/", club.get_absolute_url()):
        shown = client.get(page).text
        assert '<td class="number">0<small>*…</small></td>' in shown
        assert '<td class="number">0<small>†</small></td>' in shown
        assert "† gave up" in shown
    week = client.get(club.get_absolute_url(), {"period": "week"}).text
    assert ("<small>took hints</small>" in week, "club points that it earned" in week) == (True, True)


def test_only_play_on_the_day_counts(table, alice, bob, set_clock):
    first, *later = answers(alice, "target")
    play(alice, "target", [first])
    set_clock("2026-03-15T00:01Z")
    for user in (alice, bob):
        play(user, "target", later)
    assert {name: row["scores"] for name, row in table(date=DAY).items()} == {"alice": {"target": 1}}


def test_members_in_sydney_and_los_angeles_share_a_days_table(table, alice, bob, set_clock):
    alice.time_zone, bob.time_zone = "Australia/Sydney", "America/Los_Angeles"
    for user, moment in ((alice, "2026-03-13T13:30Z"), (bob, "2026-03-15T06:30Z")):
        user.save()
        set_clock(moment)
        play(user, "target", answers(user, "target")[:1])
    assert list(table(date=DAY)) == ["alice", "bob"]
    assert table(date=DAY - timedelta(1)) == table(date=DAY + timedelta(1)) == {}


def test_deleting_and_replaying_replaces_nothing(api, table, alice):
    best = answers(alice, "scrabble")[0]
    playing.reveal(alice, DAY, "scrabble")
    before = table()
    assert api(alice).delete(f"/api/v1/history/{alice.entries.get().pk}/").status_code == 204
    assert api(alice).post(f"/api/v1/daily/{DAY}/scrabble/plays/", {"notation": best}).status_code == 400
    assert table() == before
    assert before["alice"]["gave_up"] == 1


def test_no_answer_is_shown_until_that_puzzle_is_finished(api, client, club, alice, bob):
    client.force_login(alice)
    games = {game: answers(bob, game) for game in ("target", "scrabble", "octordle")}
    # A short word could be part of any page.
    secrets = {
        "target": max(games["target"], key=len),
        "scrabble": games["scrabble"][0],
        "octordle": games["octordle"][0],
    }
    for game, secret in secrets.items():
        play(bob, game, [secret])

    def shown():
        views = [
            f"?period={period}&puzzle={game}" for period in tables.PERIODS for game in ("overall", *games)
        ]
        paths = [f"{start}{view}" for view in views for start in ("", "table/", "table/export/")]
        paths += [f"{DAY}/{game}/" for game in games]
        replies = [client.get(f"{root}/clubs/{club.pk}/{path}") for path in paths for root in ("", "/api/v1")]
        text = "".join(reply.text for reply in replies)
        return {game for game, word in secrets.items() if word.upper() in text or f'"{word}"' in text}

    assert shown() == set()
    playing.reveal(alice, DAY, "target")
    assert shown() == {"target"}
    playing.reveal(alice, DAY, "scrabble")
    assert shown() == {"target", "scrabble"}
    compared = api(alice).get(f"/api/v1/clubs/{club.pk}/{DAY}/scrabble/").json()["results"]
    assert [(each["username"], len(each["moves"])) for each in compared] == [("bob", 1), ("alice", 0)]


def test_the_last_result_pasted_on_its_day_counts_in_a_table_of_its_own(api, table, alice, bob):
    def paste(user, text):
        return api(user).post("/api/v1/octordle/shares/", {"text": text})

    paste(alice, WORDLE % 3)
    paste(bob, WORDLE % "X")
    bob.entries.all().delete()
    paste(bob, WORDLE % 1)
    paste(bob, "Wordle 1,728 1/6")
    paste(bob, "Daily Quordle 1510\n4️⃣5️⃣\n6️⃣7️⃣")
    paste(bob, "Daily Octordle #1510\n5️⃣6️⃣\n7️⃣8️⃣\n9️⃣🔟\n🕚🕛\nScore: 68")
    assert {name: row["scores"]["wordle"] for name, row in table(puzzle="wordle").items()} == {
        "alice": 3,
        "bob": 1,
    }
    assert table(puzzle="wordle", period="week")["bob"]["played"] == 1
    assert table(puzzle="quordle")["bob"]["scores"] == {"quordle": 22}
    assert table(puzzle="pasted-octordle")["bob"]["scores"] == {"pasted-octordle": 68}
    assert table() == {}


def test_a_name_stays_text_in_the_export_and_the_page(api, client, club, alice):
    services.amend(alice, club.pk, name="<b>Owls</b>")
    sly = User.objects.create_user("@sum<b>")
    services.join(sly, club.invitation)
    standing(sly, "scrabble", DAY, 31, Mark.HINTED).save()
    text = api(alice).get(f"/api/v1/clubs/{club.pk}/table/export/").content.decode("utf-8-sig")
    [row] = csv.DictReader(text.splitlines())
    assert (row["username"], row["scrabble"], row["target"], row["hinted"]) == ("'@sum<b>", "31", "", "1")
    client.force_login(alice)
    assert "<b>" not in client.get(club.get_absolute_url()).text


@pytest.mark.parametrize(
    "query", ["date=0001-01-01", "date=9999-12-31&period=week", "period=year", "puzzle=x"]
)
def test_a_table_that_cannot_be_is_refused(api, client, club, alice, query):
    assert api(alice).get(f"/api/v1/clubs/{club.pk}/table/?{query}").status_code == 400
    client.force_login(alice)
    assert "could not find that table" in client.get(f"/clubs/{club.pk}/?{query}").text


def test_a_month_of_1000_members_takes_no_more_queries_than_one_of_two(table, club):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            return len(table(period="month")), len(captured)

    _, few = queries()
    users = User.objects.bulk_create(User(username=f"member{number}") for number in range(998))
    club.memberships.bulk_create(club.memberships.model(club=club, user=user) for user in users)
    Result.objects.bulk_create(standing(user, "target", DAY, user.pk % 30) for user in users)
    assert queries() == (998, few)


DAYS = st.dates(date(2026, 2, 22), date(2026, 3, 4))
RESULTS = st.dictionaries(
    st.tuples(st.sampled_from(["alice", "bob"]), st.sampled_from(["target", "octordle"]), DAYS),
    st.integers(0, 2),
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(RESULTS, DAYS, st.sampled_from(tables.PERIODS))
def test_a_table_agrees_with_a_plain_count_across_a_short_months_end(club, alice, bob, results, day, period):
    Result.objects.all().delete()
    for (name, game, on), score in results.items():
        standing({"alice": alice, "bob": bob}[name], game, on, score).save()
    same = {"day": lambda on: on, "week": lambda on: on.isocalendar().week, "month": lambda on: on.month}[
        period
    ]
    expected = {}
    for (name, game, on), score in results.items():
        if same(on) == same(day):
            rivals = [other for (_, each, then), other in results.items() if (each, then) == (game, on)]
            no_better = sum(other >= score if game == "octordle" else other <= score for other in rivals)
            expected[name] = expected.get(name, 0) + no_better
    assert {row.username: row.points for row in tables.table(alice, club, day, period).results} == expected


def move_to(api, user, zone):
    assert api(user).patch("/api/v1/me/", {"time_zone": zone}).status_code == 200
    user.refresh_from_db()


def test_changing_time_zone_and_back_enters_nothing_in_a_day_that_has_ended(table, api, alice, set_clock):
    move_to(api, alice, "Europe/London")
    play(alice, "target", answers(alice, "target")[:1])
    before = table(date=DAY)
    set_clock("2026-03-15T03:00Z")
    move_to(api, alice, "America/Los_Angeles")
    play(alice, "target", answers(alice, "target")[1:3])
    play(alice, "scrabble", answers(alice, "scrabble")[:1])
    api(alice).post("/api/v1/octordle/shares/", {"text": WORDLE % 2})
    move_to(api, alice, "Europe/London")
    assert (table(date=DAY), table(date=DAY, puzzle="wordle")) == (before, {})


def test_a_new_account_that_names_a_western_zone_keeps_its_day(api, db, set_clock):
    set_clock("2026-03-15T03:00Z")
    dee = User.objects.create_user("dee", date_joined=timezone.now())
    move_to(api, dee, "America/Los_Angeles")
    play(dee, "scrabble", answers(dee, "scrabble")[:1])
    assert len(tables.table(dee, services.start(dee, "Larks"), DAY).results) == 1


def test_a_corrected_paste_replaces_the_days_result_until_midnight(club, api, alice, set_clock):
    def paste(guesses):
        api(alice).post("/api/v1/octordle/shares/", {"text": WORDLE % guesses})
        return [row.scores["wordle"] for row in tables.table(alice, club, DAY, puzzle="wordle").results]

    assert [paste(4), paste(3)] == [[4], [3]]
    alice.entries.all().delete()
    assert (paste(5), alice.results.count()) == ([5], 1)
    set_clock("2026-03-15T12:00Z")
    assert paste(2) == [5]


def test_a_first_visit_from_the_west_keeps_its_day(client, db, set_clock):
    dee = User.objects.create_user("dee", date_joined=timezone.now() - timedelta(days=9))
    set_clock("2026-03-15T03:00Z")
    client.force_login(dee)
    client.cookies["time_zone"] = "America/Los_Angeles"
    client.post(f"/daily/{DAY}/octordle/", {"move": "crane"})
    assert dee.results.get().day == DAY


def test_any_table_can_be_had_as_text(api, client, club, alice, bob):
    def text(**query):
        return api(alice).get(f"/api/v1/clubs/{club.pk}/table/text/", query).text.splitlines()

    standing(bob, "scrabble", DAY, 31, Mark.HINTED).save()
    for user, contest, score in (bob, "target", 9), (alice, "target", 5), (alice, "wordle", 4):
        standing(user, contest, DAY, score).save()
    assert text() == [
        "The Anagrammers",
        "All daily puzzles, Sat 14 Mar 2026",
        "1. bob: 3 points (Target 9, Scrabble 31*)",
        "2. alice: 1 point (Target 5)",
        "* took hints",
    ]
    assert text(puzzle="wordle")[2:] == ["1. alice: 1 point (Guesses 4)"]
    assert text(puzzle="wordle", period="week")[1:] == [
        "Pasted Wordle, 9 Mar – 15 Mar 2026",
        "1. alice: 1 point",
    ]
    assert text(puzzle="quordle", period="month")[2:] == ["Nobody in the club has played this yet."]
    client.force_login(alice)
    assert "\n".join(text()) in client.get(club.get_absolute_url()).text
