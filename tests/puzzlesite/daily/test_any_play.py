"""Guest play, signing in, moves, hints, deleting, time zones and midnight, beside a plain record of them."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from puzzlesite.clubs import services as clubs
from puzzlesite.daily import puzzles
from puzzlesite.history.stats import Streaks
from solver.target import Targets

START = datetime(2026, 3, 14, 20, tzinfo=UTC)
DAY = timedelta(days=1)
DAYS = [START.date() + later * DAY for later in range(-2, 4)]
ZONES = ["UTC", "Pacific/Auckland", "America/Los_Angeles"]
API = "/api/v1/"


@dataclass
class Played:
    """What the rules say of one player's Target."""

    begun_on: date
    words: set = field(default_factory=set)
    hinted: bool = False
    revealed: bool = False
    deleted: bool = False
    as_guest: bool = False
    done_on: date | None = None
    at_midnight: int | None = None


class AnyPlay(RuleBasedStateMachine):
    def __init__(self, user, set_clock, answers):
        super().__init__()
        self.user, self.set_clock, self.answers = user, set_clock, answers
        self.before = transaction.savepoint()
        self.now, self.zone, self.reached = START, "UTC", date.min
        self.set_clock(START.isoformat())
        self.club = clubs.start(user, "Owls")
        self.account, self.guest = Client(), Client()
        self.account.force_login(user)
        self.own, self.guests = {}, {}

    def teardown(self):
        transaction.savepoint_rollback(self.before)

    def today(self, as_guest=False):
        return self.now.astimezone(ZoneInfo("UTC" if as_guest else self.zone)).date()

    def is_done(self, day, played):
        return len(played.words) >= Targets.of(len(self.answers[day])).good

    def settle(self, day, played, as_guest):
        today = self.today(as_guest)
        if self.is_done(day, played) and not played.done_on:
            played.done_on = day if played.begun_on <= day and today <= day + DAY else today
        if max(today, date.min if as_guest else self.reached) <= day:
            played.at_midnight = len(played.words)

    @rule(
        as_guest=st.booleans(),
        back=st.integers(0, 1),
        act=st.sampled_from([0, 1, 2, "all", "hint", "reveal"]),
    )
    def act(self, as_guest, back, act):
        day = self.today(as_guest) - back * DAY
        client, record = (self.guest, self.guests) if as_guest else (self.account, self.own)
        played = record.setdefault(day, Played(self.today(as_guest), as_guest=as_guest))
        if played.revealed or (act == "hint" and len(played.words) == len(self.answers[day])):
            return
        words = self.answers[day] if act == "all" else [self.answers[day][act]] if act in range(3) else []
        for asked in [{"move": word} for word in words] or [{act: ""}]:
            assert client.post(f"/daily/{day}/target/", asked).status_code in (200, 302)
        if words and played.words.issuperset(words):
            return
        played.words |= set(words)
        played.deleted &= not words
        played.hinted |= act == "hint"
        played.revealed |= act == "reveal"
        self.settle(day, played, as_guest)

    @precondition(lambda self: self.guests)
    @rule()
    def sign_in(self):
        self.guest.force_login(self.user)
        for day, guests in self.guests.items():
            own = self.own.setdefault(day, guests)
            adds = guests.words - own.words or guests.hinted > own.hinted or guests.revealed > own.revealed
            if own is not guests and not adds:
                continue
            own.words, own.begun_on = own.words | guests.words, min(own.begun_on, guests.begun_on)
            own.hinted, own.revealed = own.hinted or guests.hinted, own.revealed or guests.revealed
            own.deleted, own.as_guest = False, True
            own.done_on = min(filter(None, (own.done_on, guests.done_on)), default=None)
            standings = [each.at_midnight for each in (own, guests) if each.at_midnight is not None]
            own.at_midnight = max(standings, default=None)
            self.settle(day, own, as_guest=False)
        self.guest, self.guests = Client(), {}

    @precondition(lambda self: any(not played.deleted for played in self.own.values()))
    @rule()
    def delete(self):
        entry = self.account.get(f"{API}history/").json()["results"][0]
        assert self.account.delete(f"{API}history/{entry['id']}/").status_code == 204
        self.own[date.fromisoformat(entry["date"])].deleted = True

    @rule(zone=st.sampled_from(ZONES))
    def move(self, zone):
        if zone != self.zone:
            self.reached, self.zone = max(self.reached, self.today()), zone
        assert self.account.patch(f"{API}me/", {"time_zone": zone}, "application/json").status_code == 200

    @precondition(lambda self: self.now < START + DAY)
    @rule(hours=st.sampled_from([5, 13]))
    def wait(self, hours):
        self.now += timedelta(hours=hours)
        self.set_clock(self.now.isoformat())

    @property
    def listed(self):
        return {day: played for day, played in self.own.items() if not played.deleted}

    @invariant()
    def no_accepted_move_is_lost_and_the_export_has_them_all(self):
        export = self.account.get(f"{API}history/export/").json()
        stored = [entry | entry["data"] for entry in export["entries"]] + export["other_attempts"]
        found = {each["date"]: {move["word"] for move in each["moves"]} for each in stored}
        assert found == {str(day): played.words for day, played in self.own.items()}
        for day, played in self.guests.items():
            moves = self.guest.get(f"{API}daily/{day}/target/").json()["moves"]
            assert {move["word"] for move in moves} == played.words

    @invariant()
    def history_and_statistics_have_what_is_not_deleted(self):
        entries = self.account.get(f"{API}history/").json()["results"]
        assert {entry["date"]: (entry["score"], entry["hinted"], entry["done_on"]) for entry in entries} == {
            str(day): (len(played.words), played.hinted, played.done_on and str(played.done_on))
            for day, played in self.listed.items()
        }
        stats = self.account.get(f"{API}history/stats/").json()
        streaks = Streaks.of(
            [day for day, played in self.listed.items() if played.done_on == day], self.today()
        )
        assert stats["streaks"] == vars(streaks)
        ended = [played for played in self.listed.values() if played.done_on or played.revealed]
        assert sum(series["overall"]["count"] for series in stats["results"]) == len(ended)

    @invariant()
    def the_front_page_says_done_only_of_what_is_listed(self):
        played = self.listed.get(self.today())
        assert (">Done<" in self.account.get("/").text) == bool(played and played.done_on)

    @invariant()
    def the_table_has_play_as_it_stood_at_midnight(self):
        for day, played in self.own.items():
            rows = self.account.get(f"{API}clubs/{self.club.pk}/table/?date={day}").json()["results"]
            expected = [] if played.at_midnight is None else [played.at_midnight]
            assert [row["scores"]["target"] for row in rows] == expected


@pytest.mark.slow
def test_every_page_shows_what_its_rules_say_after_any_play(alice, set_clock):
    alice.time_zone = "UTC"
    alice.save()
    type(alice).objects.update(day_reached=None)
    set_clock(START.isoformat())
    answers = {day: puzzles.puzzle_of(day, "target").data["common"] for day in DAYS}
    for day in DAYS[1:]:
        puzzles.puzzle_of(day, "scrabble"), puzzles.puzzle_of(day, "octordle")
    options = settings(max_examples=12, stateful_step_count=14)
    run_state_machine_as_test(
        lambda: AnyPlay(type(alice).objects.get(), set_clock, answers), settings=options
    )
