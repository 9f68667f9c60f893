"""Nothing that a player can get during a game depends on the other racks or the bag.

Each game is played twice, with the same moves in sight. The second time, after every turn, whatever the
player cannot see is swapped with the bag's tiles. All that they get must be the same, to the letter.
"""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from random import Random

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.core.management.color import no_style
from django.db import connection, transaction
from django.test import Client

from puzzlesite.history.models import Entry
from puzzlesite.jobs.models import Job
from puzzlesite.scrabble.games.services import stored, uptime
from puzzlesite.scrabble.models import Game as Row
from puzzlesite.scrabble.models import Seat
from solver.scrabble.game import Kind, dealing
from solver.scrabble.tiles import write
from tests.puzzlesite.scrabble.tables import MATCHES, new_guest, send, signed_in
from tests.tour.routing import own_routes

pytestmark = pytest.mark.slow

TERMS = {"clock": {"days": 1}, "challenges": "five-point", "allow_hints": True}
LISTS = [
    "/",
    "/games/",
    "/history/",
    "/jobs/",
    "/api/v1/games/",
    "/api/v1/history/",
    "/api/v1/history/export/",
    "/api/v1/history/export/?as=csv",
    "/api/v1/jobs/",
    MATCHES,
]
# Times, and what is random for each game or page.
CHANCE = re.compile(
    r"\d{4}-\d\d-\d\d[T ][\d:.+]+Z?|<time.*?</time>|<tr title=.*?>|csrfmiddlewaretoken\" value=\"\w+"
    r"|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\bnow\b|\w+\s(second|minute)s? ago"
)


def opening(seats):
    """Each player exchanges, and has a phony challenged off. Then a word is challenged in vain."""
    return ["exchange"] * seats + ["phony", "challenge"] * seats + ["play", "challenge"]


class Sitting:
    """One playing of a game, and all that one seat gets. At a shared device, that is whoever picks it up."""

    def __init__(self, clients, watched, run_jobs, earlier=None):
        self.clients, self.watched, self.run_jobs, self.earlier = clients, watched, run_jobs, earlier
        self.is_shared, self.client = watched is None, clients[watched or 0]
        self.moves, self.racks, self.got, self.random = [], [], [], Random(0)
        # With a phony on the board, and with each player to move. Otherwise only the game is fetched.
        self.full_searches = [len(clients) + 1, *range(10, 10 + len(clients))]

    def play(self, turns=None):
        """Nothing of it is kept, so that the next has the same ids."""
        with transaction.atomic(), pytest.MonkeyPatch.context() as patch:
            with connection.cursor() as cursor:
                for sql in connection.ops.sequence_reset_sql(no_style(), [Entry, Seat]):
                    cursor.execute(sql)
            for name in ("deal", "move", "challenge"):
                patch.setattr(dealing, name, self.swapping(getattr(dealing, name)))
            self.sit_down()
            while not self.read().game.awaits_acceptance and len(self.moves) != turns:
                self.look(at_all=len(self.moves) in self.full_searches)
                self.take_turn()
            self.look(at_all=True)
            self.turns = self.read().game.entered
            transaction.set_rollback(True)
        return self

    def swapping(self, deal):
        def deal_and_swap(game, *arguments):
            deal(game, *arguments)
            if self.earlier:
                self.swap(game)
            self.racks.append(game.racks)

        return deal_and_swap

    def swap(self, game):
        """The mover is left with only those of their tiles that they are about to play."""
        true, (_verb, _notation, needed) = (
            self.earlier.racks[len(self.racks)],
            self.next_move(len(self.racks)),
        )
        for seat, rack in enumerate(true):
            game.hold(seat, rack if seat == self.watched else needed if seat == game.mover else ())
        bag = sorted(game.tiles_unseen().elements())
        self.random.shuffle(bag)
        for seat, rack in enumerate(true):
            game.hold(
                seat, [*game.racks[seat], *(bag.pop() for _ in range(len(rack) - len(game.racks[seat])))]
            )

    def next_move(self, place):
        return self.earlier.moves[place] if place < len(self.earlier.moves) else ("", "", ())

    def read(self, number=0):
        return stored.view_for(Seat(game_id=self.row.pk, number=number))

    def sit_down(self):
        host, *others = self.clients
        seats = [{"here": ""} if self.is_shared else "open"] * len(others)
        self.row = Row.objects.get(pk=send(host, seats=seats, **TERMS).json()["id"])
        self.path, self.url = f"{MATCHES}{self.row.pk}/", self.row.get_absolute_url()
        for client in [] if self.is_shared else others:
            self.look_at_the_invitation()
            self.note(send(client, "join/", invitation=self.row.invitation, allow_hints=True), client)
        self.note(self.client.patch(self.path, {"email": True}, content_type="application/json"))

    def choose(self, view):
        script = opening(len(self.clients))
        wish = script[len(self.moves)] if len(self.moves) < len(script) else "play"
        rack, plays = view.game.racks[view.game.mover], view.engine.finder.plays(view.game.position())
        if wish == "exchange":
            return "moves", f"-{write(rack[:5])}", ()
        if self.earlier:
            return self.next_move(len(self.moves))
        if wish == "challenge":
            return "challenge", "", ()
        if wish == "phony":
            tiles = sorted(set(rack) - {"?"}, reverse=True)[:4]
            return "moves", f"8H {write(tiles)}", tiles
        notation = plays[0].notation if plays else "-"
        return "moves", notation, replace(view.game).play(notation).used

    def take_turn(self):
        """By the page and by the API in turn. A shared device's API gives the mover's tiles, as it says."""
        view = self.read()
        end, notation, _needed = move = self.choose(view)
        self.moves.append(move)
        client, asked = self.clients[view.game.mover], {"notation": notation, "revision": view.row.revision}
        if self.is_shared or len(self.moves) % 3:
            reply = client.post(self.url, asked | {"do": "play" if notation else "dispute"}, follow=True)
        else:
            asked = {name: value for name, value in asked.items() if value}
            reply = client.post(f"{self.path}{end}/", asked, content_type="application/json")
        assert self.read().turn > view.turn, reply.text
        self.note(reply, client)

    # What the player gets

    def note(self, reply, client=None):
        if client in (None, self.client):
            text = b"".join(reply.streaming_content).decode() if reply.streaming else reply.text
            self.keep(f"{reply.request['PATH_INFO']} {reply.status_code}", text)

    def keep(self, what, text):
        text = CHANCE.sub("", text.replace(self.row.invitation, ""))
        self.got.append((f"{what.replace(self.row.invitation, '')} after {len(self.moves)} moves", text))

    def look_at_the_invitation(self):
        for client in (self.client, Client()):
            self.note(client.get(self.row.invitation_path))
            self.note(client.get(f"{MATCHES}join/", {"invitation": self.row.invitation}))

    def addresses(self):
        """Every route of a game or an entry, so that a new one is searched too."""
        entry = self.read(self.watched or 0).seat.entry_id or self.row.pk
        for route in own_routes():
            if re.fullmatch(r"(api/v1/)?(scrabble/(games|matches)|history)/<int:pk>/[a-z/]*", route.pattern):
                yield "/" + route.pattern.replace(
                    "<int:pk>", str(entry if "history" in route.pattern else self.row.pk)
                )
        yield from LISTS
        yield from (f"/api/v1/jobs/{job.pk}/" for job in Job.objects.order_by("-created_at")[:1])
        yield from (f"{self.path}score/?notation=8H+QUIZ&seat={seat}" for seat in range(len(self.clients)))

    def look(self, at_all):
        self.run_jobs()
        while mail.outbox:
            self.keep("mail", (letter := mail.outbox.pop()).subject + letter.body)
        for address in self.addresses() if at_all else (self.url, self.path):
            if not (self.is_shared and address.partition("?")[0] in (self.path, f"{self.path}score/")):
                self.note(self.client.get(address))
        if at_all:
            self.look_at_the_invitation()
            self.keep(
                "jobs", json.dumps(list(Job.objects.order_by("created_at").values_list("params", "result")))
            )
        if at_all and not self.is_shared:
            self.try_writes()

    def try_writes(self):
        """A hint, and refusals."""
        self.note(self.client.post(self.url, {"do": "pass", "revision": 0}))
        for end, asked in {
            "hints": {},
            "review": {},
            "moves": {"notation": "-ZZ", "turn": self.read().turn},
        }.items():
            self.note(self.client.post(f"{self.path}{end}/", asked, content_type="application/json"))

    # What it must not hold

    def secrets(self):
        """Whole racks and exchanges. Once the bag is empty, anyone can work out the last racks."""
        others = [turn for turn in self.turns if turn.seat != self.watched]
        racks = [turn.rack for turn in others if turn.after.bag and turn.kind in (Kind.PLAY, Kind.EXCHANGE)]
        return {
            write(tiles) for tiles in [*racks, *(turn.used for turn in others if turn.kind == Kind.EXCHANGE)]
        }

    def spelled_out(self):
        """The replies that have a secret, as text or as a list of tiles."""
        secret = re.compile(
            "|".join(r"(?:&quot;|[\", ])*".join(map(re.escape, each)) for each in self.secrets())
        )
        return [what for what, text in self.got if secret.search(text)]


@pytest.fixture
def twice(alice, bob, run_jobs, settings, monkeypatch):
    """Gives the two sittings, for seats that are Alice's, Bob's and a guest's."""
    monkeypatch.setattr(uptime, "now", lambda: 0)
    settings.SENDS_MAIL, bob.email = True, "bob@example.org"
    bob.save()
    EmailAddress.objects.create(user=bob, email=bob.email, verified=True)

    def play(seats, watched, turns=None):
        host = signed_in(alice)
        clients = [host] * seats if watched is None else [host, signed_in(bob), new_guest()][:seats]
        first = Sitting(clients, watched, run_jobs).play(turns)
        return first, Sitting(clients, watched, run_jobs, first).play(turns)

    return play


def differences(first, second):
    """By reply, the first words that differ."""
    return {
        what: next(pair for pair in zip_longest(text.split(), other.split()) if pair[0] != pair[1])
        for (what, text), (_what, other) in zip(first.got, second.got, strict=True)
        if text != other
    }


@pytest.mark.parametrize(
    ("seats", "watched"),
    [(2, 1), (3, 2), (2, None)],
    ids=["a user of two", "a guest of three", "a shared device"],
)
def test_nothing_that_a_player_gets_tells_of_another_rack_or_the_bag(twice, seats, watched):
    first, second = twice(seats, watched)
    kinds = Counter(turn.kind for turn in first.turns)
    assert (kinds[Kind.EXCHANGE], kinds[Kind.WITHDRAWAL], kinds[Kind.CHALLENGE]) == (seats, seats, 1)
    assert len(first.secrets() - second.secrets()) > 10
    assert any(what.startswith("mail") for what, _text in first.got) == (watched == 1)
    assert first.spelled_out() == []
    assert differences(first, second) == {}


def test_a_view_that_shows_the_whole_game_is_found_out(twice, monkeypatch):
    monkeypatch.setattr(stored.View, "shown", property(lambda view: view.game))
    first, second = twice(2, 1, turns=2)
    for found in (first.spelled_out(), differences(first, second)):
        for place in (first.url, first.path, f"{first.path}export/", "/api/v1/history/export/"):
            assert f"{place} 200 after 2 moves" in found


def test_so_is_one_that_only_counts_the_bags_tiles(twice, monkeypatch):
    monkeypatch.setattr(stored.View, "unseen", property(lambda view: dict(view.game.tiles_unseen())))
    first, second = twice(2, 1, turns=2)
    assert first.spelled_out() == []
    assert f"{first.path} 200 after 2 moves" in differences(first, second)
